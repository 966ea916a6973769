// What a class may have been set: a course or a task file found among its work, the lesson's task, the library's.

import type { AssignmentView } from '../core/homework';
import type { ClassAssignment, ClassContents, Found, ListedTask, TaskFile } from '../core/protocol';

/** A task on offer. Names may repeat, since any pupil can hand in a task file; keys do not. */
export interface Offer extends ListedTask {
  key: string;
  found?: Found;
}

export interface Assignment extends ClassAssignment {
  key: string;
  tasks: Offer[];
  /** The class's files that decide the marks. */
  files: string[];
  /** An assignment that was handed out. */
  handedOut?: { id: string; title: string };
}

export interface Offers {
  own: Offer[];
  library: Offer[];
  /** The one of them that is open in the lesson. */
  inLesson: Offer | undefined;
}

export const SEVERAL = 'several';

export function isSameTask(first: TaskFile, second: TaskFile): boolean {
  return first.name === second.name && first.source === second.source;
}

export function offersOf(contents: ClassContents, listed: ListedTask[], lessonTask: ListedTask | null): Offers {
  const library: Offer[] = listed.map((task) => ({ ...task, key: `library:${task.name}` }));
  const own: Offer[] = contents.tasks.map(({ task, ...found }, number) => ({ ...task, key: `own:${number}`, found }));
  if (!lessonTask) return { own, library, inLesson: undefined };
  const known = [...library, ...own].find((offer) => isSameTask(offer, lessonTask));
  const inLesson = known ?? { ...lessonTask, key: 'lesson' };
  return { own: known ? own : [inLesson, ...own], library, inLesson };
}

/** In the order in which they were set. */
export function assignTasks(tasks: Offer[]): Assignment {
  const key = (tasks.length === 1 ? tasks[0]?.key : undefined) ?? SEVERAL;
  return { key, tasks, course: null, courseTasks: [], files: tasks.flatMap(({ found }) => found?.file ?? []) };
}

/** With no `id`, the whole course. */
export function assignCourse(course: number, { file }: Found, id?: string): Assignment {
  const courseTasks = id === undefined ? [] : [id];
  return { key: ['course', course, ...courseTasks].join(':'), tasks: [], course, courseTasks, files: [file] };
}

export function assignHandedOut({ id, title, text }: AssignmentView): Assignment {
  const nothing = { tasks: [], course: null, courseTasks: [], files: [] };
  return { ...nothing, key: `assignment:${id}`, assignment: text, handedOut: { id, title } };
}

/** The same choice once more files have come, which may renumber what was found. Null if it has to be made again. */
export function renewed(chosen: Assignment, contents: ClassContents): Assignment | null {
  if (chosen.handedOut) return chosen;
  if (chosen.course === null) {
    const { own } = offersOf(contents, [], null);
    const found = (task: Offer) => own.find((offer) => offer.found?.file === task.found?.file) ?? task;
    return assignTasks(chosen.tasks.map(found));
  }
  const number = contents.courses.findIndex(({ file }) => file === chosen.files[0]);
  const course = contents.courses[number];
  if (!course) return null;
  const hasFullerRival = course.missing && contents.courses.some(({ missing }) => !missing);
  return hasFullerRival ? null : assignCourse(number, course, chosen.courseTasks[0]);
}
