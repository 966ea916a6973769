import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tr } from '../language';
import { Button } from './Button';

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={wide ? 'wide' : ''} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <div class="dialog-close">
        <Button kind="quiet" icon={X} label={tr('Закрыть', 'Close')} act={() => dialog.current?.close()} />
      </div>
    </dialog>
  );
}
