// What the executors other than the Robot look like at the step that is shown.

import { signal } from '@preact/signals';
import type { ExecutorPicture } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';

export class ExecutorPictures {
  /** Empty for a program that uses none of them. */
  readonly shown = signal<ExecutorPicture[]>([]);
  private isAsking = false;
  private isStale = false;

  constructor(private readonly lesson: Lesson) {
    lesson.lifetime.watch([lesson.program, lesson.run.moment], () => lesson.app.notices.attempt(this.refresh()));
  }

  /** One call at a time; whatever changes meanwhile is caught up with afterwards. */
  private async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (this.takeStale()) {
        const pictures = await this.ask();
        if (pictures) this.shown.value = pictures;
        else this.isStale = true;
      }
    } finally {
      this.isAsking = false;
    }
  }

  private takeStale(): boolean {
    const was = this.isStale;
    this.isStale = false;
    return was;
  }

  private async ask(): Promise<ExecutorPicture[] | null> {
    const { core, run } = this.lesson;
    const [script, moment] = [run.script.value, run.moment.value];
    if (!script || !moment) return (await core.call('program.executors', this.lesson.answer())).pictures;
    if (this.shown.value.length === 0) return [];
    return core.call('run.draw', { ...script, statement: moment.frame.statement });
  }
}
