import { Check, X } from 'lucide-preact';
import type { Standing } from '../core/protocol';

export type Tone = 'good' | 'partial' | 'bad' | 'open' | 'warning' | 'plain';

export const STANDING_TONES: Record<Standing, Tone> = {
  right: 'good',
  partial: 'partial',
  wrong: 'bad',
  human: 'open',
};

const SHAPES = { good: Check, partial: '½', bad: X, open: '?', warning: '!', plain: '…' } as const;

/** A shape for each tone, so that meaning never rests on colour alone. */
export function Sign({ tone }: { tone: Tone }) {
  const Shape = SHAPES[tone];
  return (
    <span class={`sign tone-${tone}`} aria-hidden>
      {typeof Shape === 'string' ? <b>{Shape}</b> : <Shape />}
    </span>
  );
}
