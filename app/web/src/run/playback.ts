// Moving through a run in time: play, pause, step both ways. One plays a single run, another the task's sample fields.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Lesson } from '../lesson/lesson';
import { Abandoned } from '../notices';
import { type InTurn, Queue, Turns } from '../timing';

/** Steps a second at each notch of the speed slider. */
export const SPEEDS = [1, 2, 4, 8, 16, 40, 150, 1_000, 10_000];
const TICKS_A_SECOND = 50;

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export abstract class Playback {
  /** The steps that can be shown; null before a run is begun. */
  abstract readonly range: ReadonlySignal<{ first: number; last: number; complete: boolean } | null>;
  readonly step = signal(0);
  readonly mode = signal<'paused' | 'playing' | 'hurrying'>('paused');
  /** How long the Robot's move to its new cell should take. */
  readonly glideMilliseconds = computed(() =>
    this.mode.value === 'paused' ? 180 : Math.min(420, 1000 / this.stepsASecond),
  );

  /** How the user last moved forward. */
  private pace: typeof this.mode.value = 'playing';
  private isUnderWay = false;
  private readonly turns = new Turns();
  /** Single steps wait for each other, so that none of a quick series is lost. */
  private readonly stepping: Queue;

  constructor(protected readonly lesson: Lesson) {
    this.stepping = new Queue(lesson.app.notices);
    lesson.lifetime.onEnd(() => this.reset());
  }

  /** False if the program cannot be run. */
  protected abstract begin(): Promise<boolean>;
  /** Adds steps to the range, passing over many if in a `hurry`. False if there are none to add just now. */
  protected abstract extend(hurry: boolean): Promise<boolean>;
  /** Whether playing pauses once this step is shown. */
  protected abstract pausesAt(step: number): boolean;
  protected abstract discard(): void;

  private get stepsASecond(): number {
    return SPEEDS[this.lesson.app.speed.value] ?? 1;
  }

  /** From the press on, though the core may not have answered yet. */
  get isBegun(): boolean {
    return this.isUnderWay || this.range.value !== null;
  }

  get isAtEnd(): boolean {
    const range = this.range.value;
    return range !== null && range.complete && this.step.value >= range.last;
  }

  /** From where it stands, or from the start if the run is over. */
  play(): void {
    this.lesson.app.notices.attempt(
      this.perform('playing', async (inTurn) => {
        const isFresh = this.range.value === null || this.isAtEnd;
        if (isFresh && (!(await this.restart(inTurn)) || this.pausesAt(0))) return;
        while (await this.forward(inTurn, Math.ceil(this.stepsASecond / TICKS_A_SECOND))) {
          await inTurn(sleep(1000 / Math.min(this.stepsASecond, TICKS_A_SECOND)));
        }
      }),
    );
  }

  pause(): void {
    this.turns.end();
    this.isUnderWay = false;
    this.mode.value = 'paused';
  }

  toggle(): void {
    if (this.mode.value === 'paused') this.play();
    else this.pause();
  }

  stepForward(): void {
    this.stepping.add(() =>
      this.perform('paused', async (inTurn) => {
        if (this.range.value ?? (await this.restart(inTurn))) await this.forward(inTurn, 1);
      }),
    );
  }

  stepBack(): void {
    this.seek(this.step.value - 1);
  }

  seek(step: number): void {
    this.pause();
    const range = this.range.value;
    if (range) this.step.value = Math.max(range.first, Math.min(step, range.last));
  }

  /** At the machine's own speed, past breakpoints. It can be paused like any other playing. */
  toEnd(): Promise<void> {
    return this.perform('hurrying', async (inTurn) => {
      if (!(this.range.value ?? (await this.restart(inTurn)))) return;
      do this.step.value = this.range.value?.last ?? 0;
      while (await inTurn(this.extend(true)));
    });
  }

  reset(): void {
    this.pause();
    this.discard();
    this.step.value = 0;
  }

  /** After a wait for input: one step, playing, or on to the end. */
  protected goOnAsBefore(): void {
    if (this.pace === 'paused') this.stepForward();
    else if (this.pace === 'playing') this.play();
    else this.lesson.app.notices.attempt(this.toEnd());
  }

  private async perform(mode: typeof this.mode.value, action: (inTurn: InTurn) => Promise<void>): Promise<void> {
    const inTurn = this.turns.take();
    this.mode.value = this.pace = mode;
    this.isUnderWay = true;
    try {
      await inTurn(action(inTurn));
      this.pause();
    } catch (error) {
      if (!(error instanceof Abandoned)) this.reset();
      throw error;
    }
  }

  private restart(inTurn: InTurn): Promise<boolean> {
    this.discard();
    this.step.value = 0;
    return inTurn(this.begin());
  }

  /** False if playing must stop here. */
  private async forward(inTurn: InTurn, steps: number): Promise<boolean> {
    if (this.step.value >= (this.range.value?.last ?? 0) && !(await inTurn(this.extend(false)))) return false;
    const { first = 0, last = 0 } = this.range.value ?? {};
    const target = Math.min(Math.max(this.step.value, first - 1) + steps, last);
    let step = Math.min(Math.max(this.step.value + 1, first), target);
    while (step < target && !this.pausesAt(step)) ++step;
    this.step.value = step;
    return !this.pausesAt(step) && !this.isAtEnd;
  }
}
