// Making a work's program, task and environment agree on their executor when it is opened.

import type { Caller } from '../core/client';
import type { Cast, Environment } from '../core/executors';
import { BLANK_PROGRAM, type LessonContent } from '../lesson/content';

export const ROBOT = 'Робот';

/** A program with no executor at all is shown the Robot's field. */
export function namesIn({ usesRobot, worlds }: Cast): string[] {
  return [...(usesRobot || worlds.length === 0 ? [ROBOT] : []), ...worlds.map(({ executor }) => executor)];
}

export function blankProgram(executors: string[]): string {
  return BLANK_PROGRAM.replace(/^.*\n/, executors.map((name) => `использовать ${name}\n`).join(''));
}

function castOf(core: Caller, { program, task, files = {}, environments = [] }: LessonContent): Promise<Cast> {
  return core.call('program.executors', { program, task, files, environments });
}

/** A task of another executor begins with that executor's blank program. */
export async function withCast(core: Caller, lesson: LessonContent): Promise<{ cast: Cast; lesson: LessonContent }> {
  const cast = await castOf(core, lesson);
  return {
    cast,
    lesson: lesson.program === BLANK_PROGRAM ? { ...lesson, program: blankProgram(namesIn(cast)) } : lesson,
  };
}

export function withEnvironment(lesson: LessonContent, environment: Environment): LessonContent {
  const others = (lesson.environments ?? []).filter(({ executor }) => executor !== environment.executor);
  return { ...lesson, environments: [...others, environment], task: null, values: null };
}

/**
 * `opened` is `base` with some files read into it. What it has kept of `base` gives way if that is for another executor:
 * the task to a new program, and the program to a new task, field or environment.
 */
export async function reconciled(core: Caller, base: LessonContent, opened: LessonContent, hasProgram: boolean) {
  const own = await castOf(core, { ...opened, task: null });
  const isNeutral = !own.usesRobot && own.worlds.length === 0;
  const fresh = opened.environments?.filter((one) => !base.environments?.includes(one)) ?? [];
  const wanted = opened.task
    ? namesIn(await castOf(core, opened))
    : [...(opened.field === base.field ? [] : [ROBOT]), ...fresh.map(({ executor }) => executor)];
  if (wanted.every((name) => namesIn(own).includes(name))) return opened;
  if (!hasProgram) return { ...opened, name: '', program: blankProgram(wanted) };
  return opened.task === base.task && !isNeutral ? { ...opened, task: null, values: null } : opened;
}
