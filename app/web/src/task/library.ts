// Getting a task: from the library, or from the drawn field; and back from a task to a field.

import { signal } from '@preact/signals';
import { core } from '../core/client';
import type { ListedTask, TaskFile } from '../core/protocol';
import { language, tr } from '../language';
import { newLesson } from '../lesson/lesson';
import { workFrom } from '../lesson/shelf';
import { lesson, openLesson, resumeWork, task, taskView, valuesOf } from '../lesson/work';
import { view } from '../view';
import type { DrawnTask } from './drawn-task';

let library: Promise<ListedTask[]> | undefined;

export function libraryTasks(): Promise<ListedTask[]> {
  return (library ??= core.call('task.list', null));
}

export function originOf(file: TaskFile): string {
  return `task:${file.name}`;
}

/** Goes on with the earlier answer to this task, if there is one. */
export async function openTask({ title, ...file }: ListedTask): Promise<void> {
  const earlier = workFrom(originOf(file));
  await (earlier ? resumeWork(earlier) : openLesson(newLesson({ name: title, task: file }), originOf(file)));
  view.value = 'lesson';
}

/** The task last made from a drawing, until its review is hidden. */
export const drawnTask = signal<DrawnTask | null>(null);

export async function taskFromField(): Promise<void> {
  const title = lesson.value.name.trim() || tr('Своя задача', 'My task');
  const { field } = lesson.value;
  const drawn = await core.call('task.fromField', { field, title, language: language.value });
  if (lesson.value.field !== field) return;
  drawnTask.value = drawn;
  await openLesson({ ...lesson.value, task: { name: title, source: drawn.source }, values: null });
}

export async function fieldFromTask(): Promise<void> {
  if (!task.value || !taskView.value) return;
  const field = await core.call('task.field', { task: task.value, values: valuesOf(taskView.value) });
  await openLesson({ ...lesson.value, field, task: null, values: null, walker: null });
}

/** A variant for a neighbour. */
export async function orientTask(mirror: boolean): Promise<void> {
  if (!task.value) return;
  const oriented = await core.call('task.orient', { task: task.value, mirror, language: language.value });
  await openLesson({ ...lesson.value, task: oriented });
}

export async function openSolution(): Promise<void> {
  if (!taskView.value) return;
  const { title, solution } = taskView.value;
  await openLesson({ ...lesson.value, name: `${title}: ${tr('решение', 'solution')}`, program: solution });
}
