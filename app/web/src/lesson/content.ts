// What a saved work and a link hold. The format is described in docs/classroom.md, and version 1 must always open.

import { parseDraft, type SavedDraft } from '../authoring/draft';
import { deflate, fromBase64, inflate, toBase64 } from '../bytes';
import type { Drawing, FieldKind, TaskFile, TaskView, WalkRule } from '../core/protocol';
import type { Environment } from '../core/executors';
import { Refusal } from '../notices';

export const FORMAT = 1;

export interface LessonContent {
  name: string;
  program: string;
  /** The user's own field. While there is a task, the task's is shown instead. */
  field: Drawing;
  task: TaskFile | null;
  /** The field of the task that the user chose: mostly its unknowns, in order. Null for its example. */
  values: number[] | null;
  walker: WalkRule | null;
  /** What Водолей and Кузнечик start from, unless a task says. */
  environments?: Environment[];
  /** The texts of the files that the program names, by path. */
  files?: Record<string, string>;
  /** A course's template, whose hidden algorithms the program may call. */
  template?: string;
  /** The `|@hidden` lines of the program's file: they run and are saved with it, and the editor does not show them. */
  hidden?: string;
  /** The task that is being made of this work. */
  draft?: SavedDraft | null;
}

/** As for files, in app/web/core/file_calls.cpp. */
export const MAX_PROGRAM_CHARACTERS = 200_000;

export const BLANK_PROGRAM = 'использовать Робот\nалг\nнач\n  \nкон\n';

/** A task with tests has no Robot. */
export function blankProgramFor(fields: string | undefined): string {
  return fields === 'tests' ? BLANK_PROGRAM.replace(/^.*\n/, '') : BLANK_PROGRAM;
}

/** Whether it has nothing but its frame. */
export function isBlankProgram(program: string): boolean {
  return /^(использовать\s+\S+\s+)?(алг\s+нач\s+кон)?$/.test(program.trim());
}

export function blankField(kind: FieldKind = 'room', width = 9, height = 7): Drawing {
  const shapes = { leftWalls: [], topWalls: [], blocks: [], painted: [], labels: [] };
  return { kind, width, height, robot: [0, 0], entrance: null, ...shapes };
}

export function newContent(parts: Partial<LessonContent>): LessonContent {
  return { name: '', program: BLANK_PROGRAM, field: blankField(), task: null, values: null, walker: null, ...parts };
}

/** Another program, without what ran with the earlier one. */
export function withProgram(content: LessonContent, program: string): LessonContent {
  return { ...content, program, files: {}, hidden: '', template: '' };
}

export function valuesOf(view: TaskView): number[] {
  return [...view.values];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function damaged(): Refusal {
  return Refusal.of(
    { ru: 'Ссылка повреждена или скопирована не до конца.', en: 'The link is damaged or was not copied in full.' },
    { ru: 'Попросите прислать её ещё раз.', en: 'Ask for it again.' },
  );
}

export function tooLong(): Refusal {
  return Refusal.of({ ru: 'Этот текст слишком длинный для редактора.', en: 'That text is too long for the editor.' });
}

export function tooNew(): Refusal {
  return Refusal.of(
    { ru: 'Эта работа сделана в более новой Клетке.', en: 'This work was made in a newer Kletka.' },
    { ru: 'Откройте её в новой версии страницы.', en: 'Open it in a newer version of the page.' },
  );
}

function parseEnvironments(list: unknown): Environment[] {
  if (!Array.isArray(list)) throw damaged();
  return list.map((file: unknown) => {
    const { executor, name, source } = isRecord(file) ? file : {};
    if (typeof executor !== 'string' || typeof name !== 'string' || typeof source !== 'string') throw damaged();
    return { executor, name, source };
  });
}

/** Checks the outer shape. The field and the task's text are for the core to judge, when the lesson is opened. */
export function parseContent(value: unknown): LessonContent {
  if (!isRecord(value)) throw damaged();
  const { name = '', program, field = blankField(), task = null, values = null, walker = null } = value;
  if (typeof name !== 'string' || typeof program !== 'string' || !isRecord(field)) throw damaged();
  if (values !== null && !(Array.isArray(values) && values.every(Number.isSafeInteger))) throw damaged();
  if (walker !== null && walker !== 'bug' && walker !== 'right' && walker !== 'left') throw damaged();
  return {
    name,
    program,
    field: field as unknown as Drawing,
    task: parseTask(task),
    values,
    walker,
    ...(value.environments !== undefined && { environments: parseEnvironments(value.environments) }),
    ...parseParts(value),
  };
}

function parseParts(value: Record<string, unknown>): Pick<LessonContent, 'files' | 'template' | 'hidden' | 'draft'> {
  const { files, template, hidden } = value;
  const draft = parseDraft(value.draft);
  const areTexts = isRecord(files) && Object.values(files).every((text) => typeof text === 'string');
  return {
    ...(areTexts && { files: files as Record<string, string> }),
    ...(typeof template === 'string' && { template }),
    ...(typeof hidden === 'string' && { hidden }),
    ...(draft && { draft }),
  };
}

export function parseTask(task: unknown): TaskFile | null {
  if (task === null) return null;
  if (!isRecord(task) || typeof task.name !== 'string' || typeof task.source !== 'string') throw damaged();
  return { name: task.name, source: task.source };
}

/** More than the largest program, field and task together. */
const MAX_LINK_BYTES = 8 << 20;

/** As JSON, deflated, in URL-safe base64. */
export async function pack(value: object): Promise<string> {
  const packed = toBase64(await deflate(JSON.stringify(value)));
  return packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(packed: string): Promise<unknown> {
  const json = await inflate(fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/')), MAX_LINK_BYTES);
  return JSON.parse(await json.text());
}

/** For the page's address. */
export async function toFragment(lesson: LessonContent): Promise<string> {
  return `#v${FORMAT}=${await pack(lesson)}`;
}

/** The link's fragment and all that follows it in a pasted text, which mail may have wrapped anywhere. */
export function fragmentIn(text: string): string | null {
  const [, version, rest = ''] = /(?:^|#|%23)[\s>]*v[\s>]*(\d+)[\s>]*(?:=|%3D)(.*)/is.exec(text) ?? [];
  return version === undefined ? null : `#v${version}=${rest}`;
}

/** Latin words after a link look like more of it. So many are tried without. */
const MOST_WORDS_AFTER_LINK = 20;

/** What may be the link's own digits, in a text that mail has wrapped and a sentence has gone on from. */
function readingsOf(text: string): Set<string> {
  const pieces = text.replace(/%[\da-f]{2}/gi, ' ').match(/[\w+/-]+/g) ?? [];
  const shorter = Array.from({ length: MOST_WORDS_AFTER_LINK }, (_, dropped) =>
    pieces.slice(0, pieces.length - dropped),
  );
  return new Set([pieces.slice(0, 1), ...shorter].map((kept) => kept.join('')));
}

/** Null for a fragment that is not a link of ours. */
export async function fromFragment(fragment: string): Promise<LessonContent | null> {
  const [, version, rest = ''] = /^#v(\d+)(?:=|%3D)(.*)$/is.exec(fragment) ?? [];
  if (version === undefined) return null;
  if (Number(version) > FORMAT) throw tooNew();
  for (const packed of readingsOf(rest)) {
    const value = await unpack(packed).catch(() => undefined);
    if (value !== undefined) return parseContent(value);
  }
  throw damaged();
}
