// «Проверить»: the verdict on the whole family, and the way to its failing field.

import { computed, signal } from '@preact/signals';
import { judge } from '../core/client';
import type { Failure, Verdict } from '../core/protocol';
import { chooseValues, openCount, program, rememberPoints, task, taskView, valuesOf } from '../lesson/work';
import { run } from '../run/run';
import { Turns, whenChanged } from '../timing';
import { showsDozen } from '../view';

export const verdict = signal<Verdict | null>(null);
export const isChecking = signal(false);
export const isAccepted = computed(() => verdict.value?.verdict === 'proved' || verdict.value?.verdict === 'passed');

/** The verdict's failure on the field that is shown, if it has one there. */
export const failureHere = computed(() => {
  const shown = taskView.value && valuesOf(taskView.value).join();
  const failures = [verdict.value?.failure, verdict.value?.graveFailure];
  return failures.find((failure) => failure && failure.values.join() === shown) ?? null;
});

const checks = new Turns();

/** Loads the failing field and shows how the run ends there. */
export async function showFailure(failure: Failure): Promise<void> {
  showsDozen.value = false;
  await chooseValues(failure.values);
  await run.toEnd();
}

export async function check(): Promise<void> {
  if (!task.value || isChecking.value) return;
  const inTurn = checks.take();
  run.reset();
  showsDozen.value = false;
  verdict.value = null;
  isChecking.value = true;
  const result = await inTurn(
    judge.call('task.verify', { program: program.value, task: task.value }).finally(() => (isChecking.value = false)),
  );
  verdict.value = result;
  rememberPoints(result.points);
  if (result.failure) await showFailure(result.failure);
}

export function cancelCheck(): void {
  checks.end();
  if (isChecking.value) judge.interrupt();
  verdict.value = null;
}

whenChanged([program, task, openCount], cancelCheck);
