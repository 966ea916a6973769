import { Check, CircleHelp, Contrast, Info, TriangleAlert, X } from 'lucide-preact';

export type Tone = 'good' | 'partial' | 'bad' | 'open' | 'warning' | 'plain';

const ICONS = { good: Check, partial: Contrast, bad: X, open: CircleHelp, warning: TriangleAlert, plain: Info };

/** A shape for each tone, so that meaning never rests on colour alone. */
export function Sign({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return (
    <span class={`sign tone-${tone}`}>
      <Icon aria-hidden />
    </span>
  );
}
