// The program on a dozen fields of the task at once, all in step.

import { computed, signal } from '@preact/signals';
import { core, judge } from '../core/client';
import type { Problem, TaskFile, TaskView, Trial } from '../core/protocol';
import { chooseValues, openCount, program, task, valuesOf } from '../lesson/work';
import { attempt } from '../notices';
import { Playback } from '../run/playback';
import { beginRecording, extended, lastStep, type Recording } from '../run/recording';
import { run } from '../run/run';
import { Turns, whenChanged } from '../timing';
import { showsDozen } from '../view';

/** A longer run is shown this far, and then its result. */
const FRAMES_ON_A_FIELD = 1_500;

export interface Attempt {
  recording: Recording;
  trial: Trial;
}

export const dozenFields = signal<TaskView[]>([]);
/** One for each field, once the program has been run. */
export const attempts = signal<Attempt[] | null>(null);
export const dozenErrors = signal<Problem[]>([]);

const spreads = new Turns();
const runs = new Turns();
let fieldsLoaded = Promise.resolve();

async function loadFields(file: TaskFile): Promise<void> {
  dozenFields.value = await spreads.take()(core.call('task.spread', { task: file }));
}

async function runEverywhere(): Promise<boolean> {
  const inTurn = runs.take();
  await inTurn(fieldsLoaded);
  if (!task.value) return false;
  const answer = { program: program.value, task: task.value };
  const results: Attempt[] = [];
  for (const view of dozenFields.value) {
    const { errors } = await inTurn(judge.call('run.start', { ...answer, field: view.field, seed: 1, input: '' }));
    dozenErrors.value = errors;
    if (errors.length > 0) return false;
    const batch = await inTurn(judge.call('run.advance', { by: FRAMES_ON_A_FIELD }));
    const trial = await inTurn(judge.call('task.try', { ...answer, values: valuesOf(view) }));
    results.push({ recording: extended(beginRecording(view.field), batch), trial });
  }
  attempts.value = results;
  return true;
}

export const dozen = new Playback({
  range: computed(() => {
    const lengths = attempts.value?.map(({ recording }) => lastStep(recording));
    return lengths ? { first: 0, last: Math.max(0, ...lengths), complete: true } : null;
  }),
  begin: runEverywhere,
  extend: () => Promise.resolve(false),
  pausesAt: () => false,
  discard() {
    runs.end();
    attempts.value = null;
    dozenErrors.value = [];
  },
});

/** What the controls under the field drive. */
export const playback = computed(() => (showsDozen.value ? dozen : run));

export async function enlarge(view: TaskView): Promise<void> {
  await chooseValues(valuesOf(view));
  showsDozen.value = false;
  run.play();
}

whenChanged([openCount], () => {
  showsDozen.value = false;
  dozenFields.value = [];
});

whenChanged([program], () => {
  dozen.reset();
});

whenChanged([showsDozen], () => {
  dozen.reset();
  if (!showsDozen.value || !task.value) return;
  run.reset();
  fieldsLoaded = loadFields(task.value);
  attempt(fieldsLoaded);
  dozen.play();
});
