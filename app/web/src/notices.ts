// Messages that belong to no one panel: a file that would not open, a link that is damaged.

import { signal } from '@preact/signals';
import type { Problem, Text } from './core/protocol';

/** Something that the user must be told, in words ready for them. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message.en);
  }

  /** For the few refusals that the page words itself. */
  static of(message: Text, hint: Text = { ru: '', en: '' }, file = ''): Refusal {
    return new Refusal({ code: '', file, line: 0, column: 0, length: 0, message, hint });
  }
}

/** The user has moved on, so nobody needs the answer or an excuse. */
export class Abandoned extends Error {}

export function unexpected(): Refusal {
  return Refusal.of(
    { ru: 'Клетка не справилась с этим действием.', en: 'Kletka could not do that.' },
    { ru: 'Ваша работа цела. Попробуйте ещё раз.', en: 'Your work is intact. Please try again.' },
  );
}

/** If it gives a promise that fails, the user is told. */
export type Action = () => unknown;

export class Notices {
  readonly shown = signal<Problem | null>(null);

  report(error: unknown): void {
    if (error instanceof Abandoned) return;
    if (!(error instanceof Refusal)) console.error(error);
    this.shown.value = (error instanceof Refusal ? error : unexpected()).problem;
  }

  /** Reports the failure of something that nobody waits for. */
  attempt(outcome: unknown): void {
    Promise.resolve(outcome).catch((error: unknown) => this.report(error));
  }

  dismiss(): void {
    this.shown.value = null;
  }
}
