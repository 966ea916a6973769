// The run of the open program on the open field.

import { batch, computed, signal } from '@preact/signals';
import type { Batch, Problem, Trial } from '../core/protocol';
import { valuesOf } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';
import { Playback } from './playback';
import { beginRecording, canGoOn, extended, lastStep, linesAheadAt, momentAt, type Recording } from './recording';

const FRAMES_AT_ONCE = 1_000;

export class Run extends Playback {
  readonly recording = signal<Recording | null>(null);
  private readonly runs = new Turns();
  private inThisRun = this.runs.take();
  private walkerIsNext = false;
  /** For each line, the line at which a breakpoint on it stops. */
  private readonly stops = signal<number[]>([]);

  /** Lines of the program. */
  readonly breakpoints = signal<ReadonlySet<number>>(new Set());
  /** Why the last attempt to run came to nothing. */
  readonly compileErrors = signal<Problem[]>([]);
  /** Whether the run did what the task asks on this field; known a moment after the run's end. */
  readonly trial = signal<Trial | null>(null);
  /** The run is the chosen walker's, not the program's, so its lines mean nothing to the editor. */
  readonly showsWalker = signal(false);

  private readonly stopLines = computed(
    () => new Set([...this.breakpoints.value].flatMap((line) => this.stops.value[line] ?? [])),
  );

  readonly moment = computed(() => this.recording.value && momentAt(this.recording.value, this.step.value));
  readonly range = computed(() => {
    const current = this.recording.value;
    return current && { first: current.first, last: lastStep(current), complete: current.outcome !== null };
  });

  constructor(lesson: Lesson) {
    super(lesson);
    lesson.lifetime.watch([lesson.program, lesson.stage, lesson.walker, lesson.asksForInput], () => this.reset());
  }

  playWalker(): void {
    this.reset();
    this.walkerIsNext = true;
    this.play();
  }

  /** Answers a `ввод` with one line, or with the end of the input. */
  async giveInput(line: string | null): Promise<void> {
    if (!this.recording.value?.awaitsInput) return;
    this.recording.value = { ...this.recording.value, awaitsInput: false };
    const text = line === null ? null : line + '\n';
    await this.receive(this.lesson.core.call('run.feed', { text }));
    this.goOnAsBefore();
  }

  protected async begin(): Promise<boolean> {
    const { core, program, stage, walker } = this.lesson;
    const rule = this.walkerIsNext ? walker.value : null;
    this.walkerIsNext = false;
    const text = rule ? this.lesson.walking.program(rule) : program.value;
    const { field } = stage.value;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const run = { ...this.lesson.answer(text), field, seed, ...this.lesson.testInput.value };
    const { errors, stops } = await this.inThisRun(core.call('run.start', run));
    this.compileErrors.value = errors;
    if (errors.length > 0) return false;
    this.showsWalker.value = rule !== null;
    this.stops.value = stops;
    this.recording.value = beginRecording(field);
    await this.receive(core.call('run.advance', { by: FRAMES_AT_ONCE }));
    return true;
  }

  protected async extend(hurry: boolean): Promise<boolean> {
    const current = this.recording.value;
    if (!current || !canGoOn(current)) return false;
    // A short run is recorded in full even in a hurry, so that every step of it shows its variables.
    const leaps = hurry && lastStep(current) >= 10 * FRAMES_AT_ONCE;
    await this.receive(this.lesson.core.call('run.advance', { by: leaps ? 'leap' : FRAMES_AT_ONCE }));
    return true;
  }

  protected pausesAt(step: number): boolean {
    const current = this.recording.value;
    if (!current || this.showsWalker.value) return false;
    const isAtBreakpoint = linesAheadAt(current, step).some((line) => this.stopLines.value.has(line));
    return current.frames[step - current.first]?.pause ?? isAtBreakpoint;
  }

  protected discard(): void {
    this.inThisRun = this.runs.take();
    this.recording.value = null;
    this.compileErrors.value = [];
    this.trial.value = null;
    this.showsWalker.value = false;
  }

  /** A leap that ends after a pause has forgotten the step that was shown, so its own last one is. */
  private take(recording: Recording): void {
    batch(() => {
      this.recording.value = recording;
      if (this.step.value < recording.first) this.step.value = lastStep(recording);
    });
  }

  private async receive(reply: Promise<Batch>): Promise<void> {
    const { app, judge, rules, task, taskView } = this.lesson;
    const inTurn = this.inThisRun;
    const fresh = await inTurn(reply);
    if (this.recording.value) this.take(extended(this.recording.value, fresh));
    if (fresh.outcome && rules.checking && task && taskView.value && !this.lesson.asksForInput.value) {
      const request = { ...this.lesson.answer(), task, values: valuesOf(taskView.value) };
      app.notices.attempt(inTurn(judge.call('task.try', request)).then((result) => (this.trial.value = result)));
    }
  }
}
