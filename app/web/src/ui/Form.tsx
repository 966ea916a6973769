import { Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app';
import type { Problem } from '../core/protocol';
import { say } from '../language';
import { type Action, Refusal } from '../notices';
import { Button } from './Button';
import { Caution } from './Caution';

/** What stands in the form's field of this name. */
export type Fields = (name: string) => string;

interface Props {
  /** The words on its button. */
  action: string;
  submit: (field: Fields) => unknown;
  disabled?: boolean;
  /** Stands beside the button. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A refusal is shown in the form itself, since a dialog hides the page's notice. */
export function Form({ action, submit, disabled, aside, children }: Props) {
  const { notices } = useApp();
  const [refused, setRefused] = useState<Problem | null>(null);
  function onSubmit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    setRefused(null);
    Promise.resolve(submit((name) => ((data.get(name) as string | null) ?? '').trim())).catch((error: unknown) => {
      if (error instanceof Refusal) setRefused(error.problem);
      else notices.report(error);
    });
  }
  return (
    <form class="form" onSubmit={onSubmit}>
      {children}
      {refused && <Caution title={say(refused.message)} text={say(refused.hint)} />}
      <div class="row form-buttons">
        <button class="button primary" disabled={disabled}>
          {action}
        </button>
        {aside}
      </div>
    </form>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function DeleteButton({ label, question, act }: { label: string; question: string; act: Action }) {
  return (
    <Button kind="quiet" icon={Trash2} act={() => confirm(question) && act()}>
      {label}
    </Button>
  );
}
