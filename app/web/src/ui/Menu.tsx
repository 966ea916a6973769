import type { LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app';
import type { Action } from '../notices';

export interface MenuItem {
  label: string;
  note?: string;
  act: Action;
}

interface Props {
  icon: LucideIcon;
  label: string;
  iconOnly?: boolean;
  kind?: 'quiet' | 'plain';
  items: (MenuItem | false | null)[];
}

export function Menu({ icon: Icon, label, iconOnly, kind = 'quiet', items }: Props) {
  const { notices } = useApp();
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...(root.current?.querySelectorAll('button') ?? [])];

  useLayoutEffect(() => {
    if (isOpen) buttons()[1]?.focus();
  }, [isOpen]);

  function close(): void {
    buttons()[0]?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isOpen || !['Escape', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    const entries = buttons().slice(1);
    const next = entries.indexOf(event.target as HTMLButtonElement) + (event.key === 'ArrowDown' ? 1 : -1);
    if (event.key === 'Escape') close();
    else entries.at(next % entries.length)?.focus();
  }

  function onFocusOut(event: FocusEvent): void {
    if (!root.current?.contains(event.relatedTarget as Node | null)) setOpen(false);
  }

  return (
    <div class="menu" ref={root} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <button
        class={`button ${kind}`}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon aria-hidden />
        {!iconOnly && <span>{label}</span>}
      </button>
      {isOpen && (
        <div class="menu-list" role="menu" aria-label={label}>
          {items.map(
            (item) =>
              item && (
                <button
                  key={item.label}
                  role="menuitem"
                  onClick={() => {
                    close();
                    notices.attempt(item.act());
                  }}
                >
                  {item.label}
                  {item.note && <small>{item.note}</small>}
                </button>
              ),
          )}
        </div>
      )}
    </div>
  );
}
