// All that the core is asked before a work can be shown.

import type { Caller } from '../core/client';
import type { Cast } from '../core/executors';
import type { TaskView } from '../core/protocol';
import { withCast } from '../executors/opening';
import { BLANK_PROGRAM, blankProgramFor, type LessonContent } from './content';

export interface Prepared {
  content: LessonContent;
  taskView: TaskView | null;
  cast: Cast;
}

/** Fails with a Refusal if the work's field or task is damaged. `second` takes a share of the calls. */
export async function prepare(core: Caller, saved: LessonContent, second = core): Promise<Prepared> {
  const { task, values } = saved;
  const [{ cast, lesson }, { field }, taskView] = await Promise.all([
    withCast(core, saved),
    second.call('field.edit', { field: saved.field, edits: [] }),
    task && second.call('task.show', { task, values }),
  ]);
  const program = lesson.program === BLANK_PROGRAM ? blankProgramFor(taskView?.fields) : lesson.program;
  return { content: { ...lesson, field, program }, taskView, cast };
}

/** Makes the calls of `prepare`, and the one for the first picture. None of them depends on the core's state. */
export async function rehearse(core: Caller, saved: LessonContent): Promise<void> {
  const { content, taskView } = await prepare(core, saved);
  const { field, goal = [], finish = null, finishArea = [] } = { field: content.field, ...taskView };
  await core.call('field.draw', { field, goal, finish, finishArea });
}
