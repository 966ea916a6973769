// Moving through a run in time: play, pause, step both ways. One plays a single run, another the dozen fields.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Abandoned, attempt } from '../notices';
import { preference } from '../preference';
import { type InTurn, Queue, Turns } from '../timing';

/** Steps a second at each notch of the speed slider. */
export const SPEEDS = [1, 2, 4, 8, 16, 40, 150, 1_000, 10_000];
const TICKS_A_SECOND = 50;

export const speed = preference('speed', 3, (value) => typeof value === 'number' && value in SPEEDS);
const stepsASecond = computed(() => SPEEDS[speed.value] ?? 1);

/** What a Playback plays. */
export interface Reel {
  /** The steps that can be shown; null before a run is begun. */
  range: ReadonlySignal<{ first: number; last: number; complete: boolean } | null>;
  /** False if the program cannot be run. */
  begin(): Promise<boolean>;
  /** Adds steps to the range, passing over many if in a `hurry`. False if there are none to add just now. */
  extend(hurry: boolean): Promise<boolean>;
  /** Whether playing pauses once this step is shown. */
  pausesAt(step: number): boolean;
  discard(): void;
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Playback {
  readonly step = signal(0);
  readonly mode = signal<'paused' | 'playing' | 'hurrying'>('paused');
  /** How long the Robot's move to its new cell should take. */
  readonly glideMilliseconds = computed(() =>
    this.mode.value === 'paused' ? 180 : Math.min(420, 1000 / stepsASecond.value),
  );

  private readonly turns = new Turns();
  /** Single steps wait for each other, so that none of a quick series is lost. */
  private readonly stepping = new Queue();

  constructor(private readonly reel: Reel) {}

  get range(): Reel['range'] {
    return this.reel.range;
  }

  get isAtEnd(): boolean {
    const range = this.range.value;
    return range !== null && range.complete && this.step.value >= range.last;
  }

  /** From where it stands, or from the start if the run is over. */
  play(): void {
    attempt(
      this.perform('playing', async (inTurn) => {
        const isFresh = this.range.value === null || this.isAtEnd;
        if (isFresh && (!(await this.begin(inTurn)) || this.reel.pausesAt(0))) return;
        while (await this.forward(inTurn, Math.ceil(stepsASecond.value / TICKS_A_SECOND))) {
          await inTurn(sleep(1000 / Math.min(stepsASecond.value, TICKS_A_SECOND)));
        }
      }),
    );
  }

  pause(): void {
    this.turns.end();
    this.mode.value = 'paused';
  }

  toggle(): void {
    if (this.mode.value === 'paused') this.play();
    else this.pause();
  }

  stepForward(): void {
    this.stepping.add(() =>
      this.perform('paused', async (inTurn) => {
        if (this.range.value ?? (await this.begin(inTurn))) await this.forward(inTurn, 1);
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
      if (!(this.range.value ?? (await this.begin(inTurn)))) return;
      do this.step.value = this.range.value?.last ?? 0;
      while (await inTurn(this.reel.extend(true)));
    });
  }

  reset(): void {
    this.pause();
    this.reel.discard();
    this.step.value = 0;
  }

  private async perform(mode: typeof this.mode.value, action: (inTurn: InTurn) => Promise<void>): Promise<void> {
    const inTurn = this.turns.take();
    this.mode.value = mode;
    try {
      await inTurn(action(inTurn));
      this.pause();
    } catch (error) {
      if (!(error instanceof Abandoned)) this.reset();
      throw error;
    }
  }

  private begin(inTurn: InTurn): Promise<boolean> {
    this.reel.discard();
    this.step.value = 0;
    return inTurn(this.reel.begin());
  }

  /** False if playing must stop here. */
  private async forward(inTurn: InTurn, steps: number): Promise<boolean> {
    if (this.step.value >= (this.range.value?.last ?? 0) && !(await inTurn(this.reel.extend(false)))) return false;
    const { first = 0, last = 0 } = this.range.value ?? {};
    const target = Math.min(Math.max(this.step.value, first - 1) + steps, last);
    let step = Math.min(Math.max(this.step.value + 1, first), target);
    while (step < target && !this.reel.pausesAt(step)) ++step;
    this.step.value = step;
    return !this.reel.pausesAt(step) && !this.isAtEnd;
  }
}
