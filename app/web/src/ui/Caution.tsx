import type { ComponentChildren } from 'preact';
import { Sign, type Tone } from './Sign';

interface Props {
  title: string;
  text?: string;
  tone?: Tone;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** A message that stays for as long as it is true. */
export function Caution({ title, text, tone = 'warning', children }: Props) {
  return (
    <div class={`card caution tone-${tone}`} role={tone === 'warning' ? 'alert' : 'status'}>
      <Sign tone={tone} />
      <div class="caution-words">
        <strong>{title}</strong>
        {text && <p>{text}</p>}
      </div>
      {children}
    </div>
  );
}
