// The run of the open program on the open field.

import { computed, signal } from '@preact/signals';
import { core, judge } from '../core/client';
import type { Batch, Problem, Trial, WalkRule } from '../core/protocol';
import { openCount, program, stage, task, taskView, valuesOf, walker } from '../lesson/work';
import { attempt } from '../notices';
import { Turns, whenChanged } from '../timing';
import { Playback } from './playback';
import { beginRecording, canGoOn, extended, lastStep, momentAt, nextLineAt, type Recording } from './recording';

const FRAMES_AT_ONCE = 1_000;

const WALK_COMMANDS: Record<WalkRule, string> = {
  bug: 'пройти жуком',
  right: 'пройти правой рукой',
  left: 'пройти левой рукой',
};

const recording = signal<Recording | null>(null);
const runs = new Turns();
let inThisRun = runs.take();

/** Lines of the program. */
export const breakpoints = signal<ReadonlySet<number>>(new Set());
/** Why the last attempt to run came to nothing. */
export const compileErrors = signal<Problem[]>([]);
/** Whether the run did what the task asks on this field; known a moment after the run's end. */
export const trial = signal<Trial | null>(null);
/** The run is the chosen walker's, not the program's, so its lines mean nothing to the editor. */
export const showsWalker = signal(false);
let walkerIsNext = false;

async function receive(batch: Promise<Batch>): Promise<void> {
  const inTurn = inThisRun;
  const fresh = await inTurn(batch);
  if (recording.value) recording.value = extended(recording.value, fresh);
  if (fresh.outcome && task.value && taskView.value) {
    const request = { program: program.value, task: task.value, values: valuesOf(taskView.value) };
    attempt(inTurn(judge.call('task.try', request)).then((result) => (trial.value = result)));
  }
}

export const run = new Playback({
  range: computed(() => {
    const current = recording.value;
    return current && { first: current.first, last: lastStep(current), complete: current.outcome !== null };
  }),

  async begin() {
    const rule = walkerIsNext ? walker.value : null;
    walkerIsNext = false;
    const text = rule ? `использовать Лабиринт\nалг\nнач\n${WALK_COMMANDS[rule]}\nкон\n` : program.value;
    const { field } = stage.value;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { errors } = await inThisRun(core.call('run.start', { program: text, task: task.value, field, seed }));
    compileErrors.value = errors;
    if (errors.length > 0) return false;
    showsWalker.value = rule !== null;
    recording.value = beginRecording(field);
    await receive(core.call('run.advance', { by: FRAMES_AT_ONCE }));
    return true;
  },

  async extend(hurry) {
    if (!recording.value || !canGoOn(recording.value)) return false;
    // A short run is recorded in full even in a hurry, so that every step of it shows its variables.
    const leaps = hurry && lastStep(recording.value) >= 10 * FRAMES_AT_ONCE;
    await receive(core.call('run.advance', { by: leaps ? 'leap' : FRAMES_AT_ONCE }));
    return true;
  },

  pausesAt(step) {
    const current = recording.value;
    if (!current || showsWalker.value) return false;
    return current.frames[step - current.first]?.pause ?? breakpoints.value.has(nextLineAt(current, step));
  },

  discard() {
    inThisRun = runs.take();
    recording.value = null;
    compileErrors.value = [];
    trial.value = null;
    showsWalker.value = false;
  },
});

export const moment = computed(() => recording.value && momentAt(recording.value, run.step.value));

export function playWalker(): void {
  run.reset();
  walkerIsNext = true;
  run.play();
}

/** Answers a `ввод` with one line, or with the end of the input. */
export async function giveInput(line: string | null): Promise<void> {
  if (!recording.value?.awaitsInput) return;
  recording.value = { ...recording.value, awaitsInput: false };
  await receive(core.call('run.feed', { text: line === null ? null : line + '\n' }));
  run.play();
}

whenChanged([program, stage, walker, openCount], () => {
  run.reset();
});
