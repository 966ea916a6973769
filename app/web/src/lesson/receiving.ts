// Files that the user opens into the lesson, and what of the open work stays with them.

import type { App } from '../app';
import { isWelcome } from './examples';
import { contentWith, partsAmong, readFiles } from './files';
import type { Lesson } from './lesson';
import { removeWork } from './shelf';

/** A program, a field and a task. */
export const MOST_LESSON_FILES = 3;
/** More loose files than this are a class's, and are not searched for a program that names the rest. */
const MOST_PARTS = 32;

/** Whether the files are one program with the files that it names, or more of those for the open program. */
export async function areOneProgram({ core, lesson }: App, files: File[]): Promise<boolean> {
  if (files.length > MOST_PARTS) return false;
  // What cannot be read here is for the class's view to report.
  const read = await readFiles(files).catch(() => []);
  const parts = (await partsAmong(core, lesson.content.value, read))?.parts.length ?? 0;
  return parts > 0 && files.length - parts <= MOST_LESSON_FILES;
}

export async function openFiles(app: App, files: File[]): Promise<void> {
  const read = await readFiles(files);
  const work = app.lesson.saved.value;
  const before = work.lesson;
  let content = await contentWith(app.core, before, read);
  // A core that is still starting answers late, and the user may have typed or drawn since.
  if (app.lesson.content.value !== before) return openFiles(app, files);
  const isAlone = content.program !== before.program && content.field === before.field && content.task === before.task;
  // Nobody chose the task that the page starts on, so a program is no answer to it.
  if (isAlone && isWelcome(work)) content = { ...content, task: null, values: null };
  // A program that is opened into a task is an answer to it, as one that is typed.
  const isAnswer = content.task !== null && content.task === before.task;
  const lesson = await (isAnswer ? app.keep(content, work.origin) : app.open(content));
  lesson.cameAlone.value = isAlone;
}

/** Takes a program that has just been opened as an answer to the user's own field. The task goes on with its earlier one. */
export async function leaveTask({ app, saved }: Lesson): Promise<void> {
  const { id, lesson, points } = saved.value;
  const left = await app.open({ ...lesson, task: null, values: null });
  left.cameAlone.value = true;
  if (points === null) removeWork(id);
}
