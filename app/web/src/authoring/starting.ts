// The ways into a draft: from nothing, from a task, and from files.

import type { App } from '../app';
import type { DraftKind, NamedDrawing } from '../core/drafts';
import { blankField, blankProgramFor, isBlankProgram, newContent } from '../lesson/content';
import { readFiles, withoutExtension } from '../lesson/files';
import type { Lesson } from '../lesson/lesson';
import { Refusal } from '../notices';
import { draftNoteOf, newDraft, type SavedDraft } from './draft';

export async function startDraft(app: App, kind: DraftKind): Promise<void> {
  const hasTests = kind === 'tests';
  const draft = { ...newDraft(blankField()), kind, tests: hasTests ? [{ input: '', output: '' }] : [] };
  const lesson = await app.open(newContent({ draft, program: blankProgramFor(kind) }));
  app.chosenTool.value = hasTests ? 'hand' : 'wall';
  app.view.value = 'lesson';
  if (hasTests) lesson.drafting.open();
}

/** As a new work, so the task stays as it is until the new version is finished. */
export async function editTask({ app, core, executors, program, task, taskView, workId }: Lesson): Promise<void> {
  if (!task || !taskView.value) return;
  const { title, solution } = taskView.value;
  const [opened, note] = await Promise.all([core.call('draft.open', { task }), draftNoteOf(task.source)]);
  const drawings = opened.kind === 'same' && note ? note.draft.drawings : opened.drawings;
  const choices = note && !note.isStale && note.draft.kind !== 'same' ? note.draft : { ...opened, drawings };
  const losesNothing = !solution || isBlankProgram(program.value) || program.value.trim() === solution.trim();
  const draft: SavedDraft = {
    ...choices,
    topic: opened.topic,
    current: 0,
    usesSolution: solution !== '' || isBlankProgram(program.value),
    replaces: note && { id: workId.value, program: losesNothing ? program.value : '' },
  };
  const field = draft.drawings[0]?.field ?? blankField();
  const environments = await Promise.all(
    executors.cast.value.worlds.flatMap((world) => ('setup' in world ? [executors.fileOf(world)] : [])),
  );
  const content = newContent({ name: title, program: solution || program.value, field, draft });
  const lesson = await app.open(environments.length > 0 ? { ...content, environments } : content);
  lesson.drafting.open();
}

/** Several fields begin a task, and any number join the one that is being made. A program is its solution. */
export function areDrawings({ lesson, view }: App, paths: string[]): boolean {
  const countOf = (pattern: RegExp) => paths.filter((path) => pattern.test(path)).length;
  const [fields, programs] = [countOf(/^[^/]*\.fil$/i), countOf(/^[^/]*\.kum$/i)];
  if (programs > 1 || fields + programs < paths.length || ['class', 'register'].includes(view.value)) return false;
  return fields > 1 || (paths.length > 0 && view.value === 'lesson' && lesson.drafting.draft.value !== null);
}

export async function openDrawings(app: App, files: File[]): Promise<void> {
  const drawings: NamedDrawing[] = [];
  let program: string | undefined;
  const read = await readFiles(files);
  for (const { name, bytes } of read.sort((one, other) =>
    one.name.localeCompare(other.name, 'ru', { numeric: true }),
  )) {
    const opened = await app.core.call('file.open', { name }, [bytes]);
    if (opened.kind === 'field') drawings.push({ name: withoutExtension(name), field: opened.field });
    else if (opened.kind === 'program') program = opened.program;
    else throw Refusal.of({ ru: 'Это не поле .fil.', en: 'That is not a .fil field.' }, undefined, name);
  }
  const { content, drafting } = app.lesson;
  const goesOn = app.view.value === 'lesson' && drafting.draft.value !== null;
  // A program that is replaced stays behind in a work of its own.
  if (!goesOn || (program !== undefined && drafting.hasProgram.value))
    await app.open(goesOn ? content.value : newContent({}));
  if (program !== undefined) app.lesson.editor.replace(program);
  app.lesson.drafting.addFromFiles(drawings);
  app.view.value = 'lesson';
}
