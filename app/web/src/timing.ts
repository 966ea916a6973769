// Keeping what comes later in step with what the user does.

import { effect, untracked } from '@preact/signals';
import type { Caller } from './core/client';
import { Abandoned, type Notices } from './notices';

/** Owns effects and calls to the core, and ends them all together. */
export class Lifetime {
  private readonly endings: (() => void)[] = [];
  private hasEnded = false;

  /** Calls `action` now, and whenever one of the signals changes. */
  watch(signals: { readonly value: unknown }[], action: () => void): void {
    this.onEnd(
      effect(() => {
        signals.forEach((source) => source.value);
        untracked(action);
      }),
    );
  }

  /** The same, but not now. */
  onChange(signals: { readonly value: unknown }[], action: () => void): void {
    let hasBegun = false;
    this.watch(signals, () => {
      if (hasBegun) action();
      hasBegun = true;
    });
  }

  /** After the end, no call is sent through the result, and those under way fail as Abandoned. */
  guard(core: Caller): Caller {
    const abandonIfEnded = () => {
      if (this.hasEnded) throw new Abandoned();
    };
    return {
      async call(name, request, attachments) {
        abandonIfEnded();
        return core.call(name, request, attachments).finally(abandonIfEnded);
      },
    };
  }

  onEnd(action: () => void): void {
    this.endings.push(action);
  }

  end(): void {
    this.hasEnded = true;
    for (const action of this.endings.splice(0)) action();
  }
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

  constructor(private readonly notices: Notices) {}

  add(job: () => Promise<unknown>): void {
    this.last = this.last.then(job).catch((error: unknown) => this.notices.report(error));
  }

  /** Settles as the job does, so its failure is the caller's to report. */
  run(job: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => this.add(() => job().then(resolve, reject)));
  }
}
