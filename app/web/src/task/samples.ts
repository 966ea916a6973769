// «12 полей»: the program on several sample fields of the task, played side by side.

import { computed, signal } from '@preact/signals';
import type { Problem, TaskView, Trial } from '../core/protocol';
import { valuesOf } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { Playback } from '../run/playback';
import { beginRecording, extended, lastStep, type Recording } from '../run/recording';
import { Turns } from '../timing';

/** A longer run is shown this far, and then its result. */
const FRAMES_ON_A_FIELD = 1_500;

export interface Attempt {
  recording: Recording;
  trial: Trial;
}

export class Samples extends Playback {
  /** Whether they take the place of the one large field. */
  readonly isShown = signal(false);
  readonly fields = signal<TaskView[]>([]);
  /** One for each field, once the program has been run. */
  readonly attempts = signal<Attempt[] | null>(null);
  readonly compileErrors = signal<Problem[]>([]);

  readonly range = computed(() => {
    const lengths = this.attempts.value?.map(({ recording }) => lastStep(recording));
    return lengths ? { first: 0, last: Math.max(0, ...lengths), complete: true } : null;
  });

  private readonly runs = new Turns();

  constructor(lesson: Lesson) {
    super(lesson);
    lesson.lifetime.watch([lesson.program], () => this.reset());
    lesson.lifetime.watch([this.isShown], () => {
      this.reset();
      if (!this.isShown.value) return;
      lesson.run.reset();
      this.play();
    });
  }

  async enlarge(view: TaskView): Promise<void> {
    await this.lesson.visitValues(valuesOf(view));
    this.isShown.value = false;
    this.lesson.run.play();
  }

  protected async begin(): Promise<boolean> {
    const { core, judge, task } = this.lesson;
    if (!task) return false;
    const inTurn = this.runs.take();
    // The fields are kept even if this run is abandoned: they do not depend on the program.
    if (this.fields.value.length === 0)
      await inTurn(core.call('task.spread', { task }).then((fields) => (this.fields.value = fields)));
    const answer = { ...this.lesson.answer(), task };
    const results: Attempt[] = [];
    for (const view of this.fields.value) {
      const { errors } = await inTurn(
        judge.call('run.start', { ...answer, field: view.field, seed: 1, input: view.input }),
      );
      this.compileErrors.value = errors;
      if (errors.length > 0) return false;
      const batch = await inTurn(judge.call('run.advance', { by: FRAMES_ON_A_FIELD }));
      const trial = await inTurn(judge.call('task.try', { ...answer, values: valuesOf(view) }));
      results.push({ recording: extended(beginRecording(view.field), batch), trial });
    }
    this.attempts.value = results;
    return true;
  }

  protected extend(): Promise<boolean> {
    return Promise.resolve(false);
  }

  protected pausesAt(): boolean {
    return false;
  }

  protected discard(): void {
    this.runs.end();
    this.attempts.value = null;
    this.compileErrors.value = [];
  }
}
