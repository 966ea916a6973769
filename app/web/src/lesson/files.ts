// Opening and saving programs, fields, mazes and tasks.

import type { App } from '../app';
import type { Caller } from '../core/client';
import type { FieldFormat, WalkRule } from '../core/protocol';
import { withVariant } from '../homework/variants';
import { Refusal } from '../notices';
import type { Setup } from '../core/executors';
import { reconciled, withEnvironment } from '../executors/opening';
import { type LessonContent, valuesOf, withProgram } from './content';
import type { Lesson } from './lesson';

/** Larger than any field that the page can draw. A bigger file is not even read. */
const MAX_FILE_BYTES = 8 << 20;

const WALKER_OF: Record<FieldFormat, WalkRule | null> = { fil: null, bug: 'bug', edges: 'right', izp: 'right' };

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
  /** The first cell of a triangular maze: "ROW,COLUMN". */
  from?: string;
}

export function textFile(name: string, text: string): NamedBytes {
  return { name, bytes: new TextEncoder().encode(text) };
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw Refusal.of(
      { ru: 'Файл не читается.', en: 'The file cannot be read.' },
      { ru: 'Проверьте, на месте ли он.', en: 'Check that it is still there.' },
      file.name,
    );
  }
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

/** The text of the program's file. */
function withHiddenLines({ program, hidden }: LessonContent): string {
  return hidden ? program.replace(/[^\n]$/, '$&\n') + hidden : program;
}

/** Which of `files` the program names. Null if they hold several programs. */
export function partsAmong(core: Caller, content: LessonContent, files: NamedBytes[]) {
  const names = files.map(({ name }) => name);
  return core.call(
    'file.parts',
    { names, program: withHiddenLines(content), files: content.files ?? {} },
    files.map(({ bytes }) => bytes),
  );
}

/** `base` with the program, its parts, the field, the environment or the task that each file holds. */
export async function contentWith(core: Caller, base: LessonContent, files: NamedBytes[]): Promise<LessonContent> {
  if (files.length === 0) return base;
  const named = await partsAmong(core, base, files);
  let [result, hasProgram] = [{ ...base, files: named?.files ?? {} } as LessonContent, false];
  for (const { name, bytes, from = '' } of files.filter((_, at) => !named?.parts.includes(at))) {
    const opened = await core.call('file.open', { name, from }, [bytes]);
    if (opened.kind === 'program')
      result = {
        ...result,
        name: withoutExtension(name),
        program: opened.program,
        hidden: opened.hidden,
        template: '',
      };
    else if (opened.kind === 'task') result = { ...result, task: opened.task, values: null, draft: null };
    else if (opened.kind === 'field')
      result = { ...result, field: opened.field, task: null, values: null, walker: WALKER_OF[opened.format] };
    else result = withEnvironment(result, opened.environment);
    hasProgram ||= opened.kind === 'program';
  }
  const agreed = await reconciled(core, base, result, hasProgram);
  return agreed.program === result.program ? agreed : withProgram(agreed, agreed.program);
}

export async function readFiles(files: File[]): Promise<NamedBytes[]> {
  const huge = files.find((file) => file.size > MAX_FILE_BYTES);
  if (huge) {
    const megabytes = MAX_FILE_BYTES >> 20;
    throw Refusal.of(
      { ru: `Файл больше ${megabytes} МБ.`, en: `The file is larger than ${megabytes} MB.` },
      {
        ru: 'Программы, поля и задачи намного меньше. Проверьте, тот ли это файл.',
        en: 'Programs, fields and tasks are far smaller. Check that it is the right file.',
      },
      huge.name,
    );
  }
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) })));
}

export function download(name: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

function fileName(lesson: Lesson, extension: string): string {
  const stem =
    lesson.app.homework?.fileStem ?? withVariant(lesson.name.value.trim() || 'kletka', lesson.taskView.value);
  return `${stem}.${extension}`;
}

/** With a byte order mark, as Kumir 2 writes it. */
export function saveProgram(lesson: Lesson): void {
  download(fileName(lesson, 'kum'), '\uFEFF' + withHiddenLines(lesson.content.value));
}

/** It asks the application's core, so that opening another lesson meanwhile does not lose the file. */
export async function saveField({ core, lesson }: App, format: FieldFormat): Promise<void> {
  const { task, taskView, stage } = lesson;
  const field =
    task && taskView.value
      ? await core.call('task.field', { task, values: valuesOf(taskView.value) })
      : stage.value.field;
  download(fileName(lesson, format === 'fil' ? 'fil' : 'txt'), await core.call('field.write', { field, format }));
}

export async function saveEnvironment(lesson: Lesson, world: Setup & { executor: string }): Promise<void> {
  const { name, source } = await lesson.executors.fileOf(world);
  download(fileName(lesson, name.replace(/^.*\./s, '').toLowerCase()), source);
}

/** All that the stage shows, on white. */
export async function savePicture(lesson: Lesson): Promise<void> {
  const shown = [...document.querySelectorAll<HTMLCanvasElement>('.stage-body .main-field canvas')];
  const heightOf = (canvases: HTMLCanvasElement[]) => canvases.reduce((sum, { height }) => sum + height, 0);
  const copy = Object.assign(document.createElement('canvas'), { width: shown[0]?.width, height: heightOf(shown) });
  const context = copy.getContext('2d');
  if (shown.length === 0 || !context) return;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, copy.width, copy.height);
  shown.forEach((canvas, index) => context.drawImage(canvas, 0, heightOf(shown.slice(0, index))));
  const picture = await new Promise<Blob | null>((resolve) => copy.toBlob(resolve));
  if (picture) download(fileName(lesson, 'png'), picture);
}

/** The field that the user chose becomes its example. */
export async function saveTask({ core, language, lesson }: App): Promise<void> {
  const { task, values } = lesson.content.value;
  if (task) download(`${task.name}.toml`, await core.call('task.write', { task, values, language: language.value }));
}
