// What a class may have been set: a course or a task file found among its work, the lesson's task, the library's.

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
