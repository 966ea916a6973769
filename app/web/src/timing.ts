// Keeping what comes later in step with what the user does.

import { effect, untracked } from '@preact/signals';
import { Abandoned, report } from './notices';

/** Calls `action` now, and whenever one of the signals changes. */
export function whenChanged(signals: { readonly value: unknown }[], action: () => void): void {
  effect(() => {
    signals.forEach((source) => source.value);
    untracked(action);
  });
}

/** Passes a promise's value on, unless the turn has ended by the time it comes. */
export type InTurn = <Value>(promise: Promise<Value>) => Promise<Value>;

/** Hands out turns. Taking a new one abandons whatever waits in the last. */
export class Turns {
  private latest = 0;

  take(): InTurn {
    const turn = ++this.latest;
    return async (promise) => {
      const value = await promise;
      if (turn !== this.latest) throw new Abandoned();
      return value;
    };
  }

  end(): void {
    ++this.latest;
  }
}

/** Runs jobs one after another, in the order given. A failure is reported and holds up nobody. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add(job: () => Promise<unknown>): void {
    this.last = this.last.then(job).catch(report);
  }
}
