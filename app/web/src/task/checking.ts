// «Проверить»: the verdict on the whole family, and the way to its failing field.

import { computed, signal } from '@preact/signals';
import type { ShownFailure, Verdict } from '../core/protocol';
import { valuesOf } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';

export class Check {
  readonly verdict = signal<Verdict | null>(null);
  readonly isRunning = signal(false);
  readonly isAccepted = computed(() => this.verdict.value?.view.tone === 'good');

  /** The verdict's failure on the field that is shown, if it has one there. */
  readonly failureHere = computed(() => {
    const view = this.lesson.taskView.value;
    const shown = view && !this.lesson.asksForInput.value && valuesOf(view).join();
    return this.verdict.value?.view.failures.find((failure) => failure.values.join() === shown) ?? null;
  });

  private readonly checks = new Turns();

  constructor(private readonly lesson: Lesson) {
    lesson.lifetime.watch([lesson.program], () => this.cancel());
    lesson.lifetime.onEnd(() => this.cancel());
  }

  async start(): Promise<void> {
    const { judge, rules, run, samples, task } = this.lesson;
    if (!task || !rules.checking || this.isRunning.value) return;
    const inTurn = this.checks.take();
    run.reset();
    samples.isShown.value = false;
    this.verdict.value = null;
    this.isRunning.value = true;
    const result = await inTurn(
      judge.call('task.verify', { ...this.lesson.answer(), task }).finally(() => (this.isRunning.value = false)),
    );
    this.verdict.value = result;
    this.lesson.rememberPoints(result.points);
    const [smallest] = result.view.failures;
    if (smallest) await this.showFailure(smallest);
  }

  cancel(): void {
    this.checks.end();
    if (this.isRunning.value) this.lesson.app.judge.interrupt();
    this.verdict.value = null;
  }

  /** Loads the failing field and shows how the run ends there. */
  async showFailure(failure: ShownFailure): Promise<void> {
    this.lesson.samples.isShown.value = false;
    await this.lesson.visitValues(failure.values);
    await this.lesson.run.toEnd();
  }
}
