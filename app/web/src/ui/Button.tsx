import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useApp } from '../app';
import type { Action } from '../notices';

interface Props {
  act: Action;
  kind?: 'plain' | 'primary' | 'accent' | 'quiet' | 'link';
  icon?: LucideIcon;
  /** The name of a button that has no text, or a longer one. */
  label?: string;
  /** Shown in the tooltip. */
  keys?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** It removes a line of a list, and so ignores the second click of a double one, which would remove the next. */
  removes?: boolean;
  children?: ComponentChildren;
}

export function Button({ act, kind = 'plain', icon: Icon, label, keys, pressed, disabled, removes, children }: Props) {
  const { notices } = useApp();
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      aria-pressed={pressed}
      title={[label, keys].filter(Boolean).join('  ·  ') || undefined}
      disabled={disabled}
      onClick={({ detail }) => {
        if (!removes || detail < 2) notices.attempt(act());
      }}
    >
      {Icon && <Icon aria-hidden />}
      {children && <span>{children}</span>}
    </button>
  );
}
