// Getting a task: from the library, or as a variant of another; and back from a task to a field.

import { signal } from '@preact/signals';
import type { App } from '../app';
import type { ListedTask, TaskFile, TaskView } from '../core/protocol';
import { tr } from '../language';
import { newContent, valuesOf, withProgram } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { newWork, workFrom } from '../lesson/shelf';
import { libraryTasks } from '../teachers-block';

export interface Entry {
  task: ListedTask;
  example: TaskView;
}

export function originOf(file: TaskFile): string {
  return `task:${file.name}`;
}

export class Library {
  /** Empty until `loadEntries` has finished. */
  readonly entries = signal<Entry[]>([]);
  private listed: Promise<ListedTask[]> | undefined;

  constructor(private readonly app: App) {}

  tasks(): Promise<ListedTask[]> {
    return (this.listed ??= this.app.core.call('task.list', { tasks: libraryTasks() }));
  }

  async loadEntries(): Promise<void> {
    if (this.entries.value.length > 0) return;
    this.entries.value = await this.app.core.call('task.catalogue', { tasks: libraryTasks() });
  }

  /** Goes on with the earlier answer to this task, if there is one. */
  async open({ title, ...file }: ListedTask): Promise<void> {
    const { app } = this;
    const earlier = workFrom(originOf(file));
    await (earlier ? app.resume(earlier) : app.open(newContent({ name: title, task: file }), originOf(file)));
    app.view.value = 'lesson';
  }
}

export async function fieldFromTask({ app, content, core, task, taskView }: Lesson): Promise<void> {
  if (!task || !taskView.value) return;
  const field = await core.call('task.field', { task, values: valuesOf(taskView.value) });
  await app.open({ ...content.value, field, task: null, values: null, walker: null });
}

/** A variant for a neighbour. An answer to it counts as an answer to the library's task. */
export async function orientTask({ app, core, saved, task }: Lesson, mirror: boolean): Promise<void> {
  if (!task) return;
  const oriented = await core.call('task.orient', { task, mirror, language: app.language.value });
  const { changed, lesson, origin } = saved.value;
  await app.resume({ ...newWork({ ...lesson, task: oriented }, origin), changed });
}

export async function openSolution({ app, content, taskView }: Lesson): Promise<void> {
  if (!taskView.value) return;
  const { title, solution } = taskView.value;
  await app.open({ ...withProgram(content.value, solution), name: `${title}: ${tr('решение', 'solution')}` });
}
