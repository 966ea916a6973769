// The class that is being marked. It has a core of its own, which keeps the files and the rows.

import { batch, signal } from '@preact/signals';
import { Core, Trap } from '../core/client';
import type { ClassContents, Groups, ListedTask, Problem, ReportFormat, Row } from '../core/protocol';
import { language } from '../language';
import { download } from '../lesson/files';
import { newLesson } from '../lesson/lesson';
import { openCount, openLesson } from '../lesson/work';
import { run } from '../run/run';
import { check } from '../task/checking';
import { libraryTasks } from '../task/library';
import { type InTurn, Turns, whenChanged } from '../timing';
import { view } from '../view';
import { type Assignment, assignCourse, assignTasks, isSameTask, type Offer, offersOf } from './assignments';
import type { HandedIn } from './handed-in';

/** The table is redrawn this often while rows come in. */
const REDRAW_MILLISECONDS = 150;

export interface SchoolClass {
  name: string;
  files: HandedIn[];
  mayLackFiles: boolean;
  contents: ClassContents;
  library: ListedTask[];
}

export const schoolClass = signal<SchoolClass | null>(null);
export const assignment = signal<Assignment | null>(null);
/** The teacher's list of several tasks, and whether it is being edited. */
export const taskList = signal<Offer[]>([]);
export const isListing = signal(false);
export const rows = signal<Row[]>([]);
/** The files that get no row. */
export const skipped = signal<Problem[]>([]);
/** Set once every submission has been marked. */
export const groups = signal<Groups | null>(null);
export const progress = signal<{ done: number; total: number } | null>(null);
/** The row whose program the lesson shows. */
export const replayed = signal<Row | null>(null);

const marker = new Core();
const markings = new Turns();
/** The files that the marker holds. */
let loaded: HandedIn[] | null = null;

async function load(files: HandedIn[]): Promise<ClassContents> {
  loaded = null;
  const listed = files.map(({ path, bytes }) => ({ path, unread: bytes === null }));
  const attachments = files.map(({ bytes }) => bytes ?? new Uint8Array());
  const contents = await marker.call('class.load', { files: listed }, attachments);
  loaded = files;
  return contents;
}

/** Marks at once by a course that is evidently the teacher's, or by `wanted`, a library task's name; else asks. */
export async function openClass(files: HandedIn[], { mayLackFiles = false, wanted = '' } = {}): Promise<void> {
  const inTurn = markings.take();
  view.value = 'class';
  const [contents, library] = await inTurn(Promise.all([load(files), libraryTasks()]));
  const offers = offersOf(contents, library, null);
  const tops = new Set(files.map(({ path }) => path.split('/')[0] ?? ''));
  batch(() => {
    closeClass();
    schoolClass.value = { name: tops.size === 1 ? [...tops].join() : '', files, mayLackFiles, contents, library };
    // The next class was often set the same. A file of the last class stays only if this one has it too.
    taskList.value = taskList.value.flatMap((listed) =>
      listed.found ? (offers.own.find((offer) => isSameTask(offer, listed)) ?? []) : listed,
    );
  });
  const [course] = contents.courses;
  const task = offers.library.find(({ name }) => name === wanted);
  if (course && contents.courseIsEvident) await markClass(assignCourse(0, course));
  else if (task) await markClass(assignTasks([task]));
}

export function startListing(): void {
  stopMarking();
  isListing.value = true;
}

export function closeClass(): void {
  stopMarking();
  schoolClass.value = null;
}

export function stopMarking(): void {
  markings.end();
  if (progress.value) {
    marker.interrupt();
    loaded = null;
  }
  isListing.value = false;
  assignment.value = null;
  progress.value = null;
  groups.value = null;
  rows.value = [];
  skipped.value = [];
}

/** The submission that crashed the core, or null if all were marked. Those in `hopeless` are not tried. */
async function markAll(inTurn: InTurn, chosen: Assignment, hopeless: Set<number>): Promise<number | null> {
  const { tasks, course, courseTasks } = chosen;
  const { submissions, skipped: rowless } = await inTurn(marker.call('class.assign', { tasks, course, courseTasks }));
  skipped.value = rowless;
  const marked: Row[] = [];
  let shownAt = 0;
  for (let submission = 0; submission < submissions; ++submission) {
    if (performance.now() - shownAt > REDRAW_MILLISECONDS) {
      shownAt = performance.now();
      rows.value = [...marked];
      progress.value = { done: submission, total: submissions };
    }
    try {
      marked.push(...(await inTurn(marker.call('class.mark', { submission, giveUp: hopeless.has(submission) }))));
    } catch (error) {
      if (error instanceof Trap && !hopeless.has(submission)) return submission;
      throw error;
    }
  }
  rows.value = marked;
  return null;
}

/** A file that crashes the core costs its own row: the class is marked again without it. */
export async function markClass(chosen: Assignment): Promise<void> {
  stopMarking();
  const files = schoolClass.value?.files ?? [];
  const inTurn = markings.take();
  assignment.value = chosen;
  progress.value = { done: 0, total: 1 };
  try {
    const hopeless = new Set<number>();
    for (;;) {
      if (loaded !== files) await inTurn(load(files));
      const crashed = await markAll(inTurn, chosen, hopeless);
      if (crashed === null) break;
      hopeless.add(crashed);
      loaded = null;
    }
    groups.value = await inTurn(marker.call('class.group', null));
    progress.value = null;
  } catch (error) {
    if (assignment.value === chosen) stopMarking();
    throw error;
  }
}

/** A file that would not open may have taken the class's place in the marker. */
async function restoreRows(): Promise<void> {
  if (assignment.value && loaded !== schoolClass.value?.files) await markClass(assignment.value);
}

/** Opens the pupil's program on the field where it fails, at the moment of the failure. */
export async function replay(number: number): Promise<void> {
  await restoreRows();
  const row = rows.value[number];
  if (!row) return;
  const answered = assignment.value?.tasks.find(({ name }) => name === row.task);
  const { program, field } = await marker.call('class.replay', { row: number, withField: !answered });
  const file = answered ? { name: answered.name, source: answered.source } : null;
  await openLesson(newLesson({ name: row.pupil, program, task: file, ...(field && { field }) }));
  replayed.value = row;
  view.value = 'lesson';
  if (answered) await check();
  else if (field) await run.toEnd();
}

export async function saveReport(format: ReportFormat): Promise<void> {
  await restoreRows();
  const source = schoolClass.value?.name ?? '';
  const text = await marker.call('class.report', { format, language: language.value, source });
  download(
    `${source.replace(/\.(zip|xml)$/i, '') || 'kletka'}-${language.value === 'ru' ? 'отчёт' : 'report'}.${format}`,
    text,
  );
}

whenChanged([openCount], () => {
  replayed.value = null;
});
