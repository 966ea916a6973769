// The work that is open, and the only ways to change it. Every change is saved at once.

import { batch, computed, signal } from '@preact/signals';
import { core } from '../core/client';
import type { Stage, TaskView } from '../core/protocol';
import { notice } from '../notices';
import { Turns } from '../timing';
import { type Lesson, MAX_PROGRAM_CHARACTERS, newLesson, tooLong } from './lesson';
import { findWork, newId, removeWork, saveWork, type Work } from './shelf';

const work = signal<Work>(unsaved(newLesson({}), ''));
const openings = new Turns();

export const lesson = computed(() => work.value.lesson);
export const program = computed(() => lesson.value.program);
export const task = computed(() => lesson.value.task);
export const walker = computed(() => (task.value ? null : lesson.value.walker));
export const workId = computed(() => work.value.id);
/** Grows whenever another work is opened. */
export const openCount = signal(0);
export const storageFailed = signal(false);

/** The task on the field that the lesson's values pick. */
export const taskView = signal<TaskView | null>(null);

const ownField = computed(() => lesson.value.field);
/** The field that programs run on. */
export const stage = computed<Stage>(() => taskView.value ?? { field: ownField.value, goal: [], finish: null });

function unsaved(content: Lesson, origin: string): Work {
  return { id: newId(), savedAt: 0, changed: false, origin, points: null, lesson: content };
}

function store(next: Work): void {
  work.value = { ...next, savedAt: Date.now() };
  storageFailed.value = !saveWork(work.value);
}

function update(changes: Partial<Work>): void {
  const current = work.value;
  // If another tab has saved this work meanwhile, both versions are kept.
  const stored = findWork(current.id);
  const diverged =
    stored !== null &&
    stored.savedAt > current.savedAt &&
    JSON.stringify(stored.lesson) !== JSON.stringify(current.lesson);
  store({ ...current, ...changes, id: diverged ? newId() : current.id });
}

export function changeLesson(changes: Partial<Pick<Lesson, 'name' | 'program' | 'field' | 'walker'>>): void {
  const points = changes.program === undefined ? work.value.points : null;
  update({ changed: true, points, lesson: { ...lesson.value, ...changes } });
}

export function rememberPoints(points: number | null): void {
  update({ points });
}

export function valuesOf(view: TaskView): number[] {
  return view.unknowns.map((unknown) => unknown.value);
}

const stretches = new Turns();

/** Moves to the field of the task that is nearest to `values`. */
export async function chooseValues(values: number[]): Promise<void> {
  if (!task.value) return;
  const view = await stretches.take()(core.call('task.show', { task: task.value, values }));
  batch(() => {
    taskView.value = view;
    update({ lesson: { ...lesson.value, values: valuesOf(view) } });
  });
}

/** The core checks the work first: if it refuses, the open one stays as it is. */
export async function resumeWork(next: Work): Promise<void> {
  if (next.lesson.program.length > MAX_PROGRAM_CHARACTERS) throw tooLong();
  const inTurn = openings.take();
  const { task: file, values } = next.lesson;
  const { field } = await inTurn(core.call('field.edit', { field: next.lesson.field, edits: [] }));
  const view = file && (await inTurn(core.call('task.show', { task: file, values })));
  stretches.end();
  if (findWork(workId.value)?.changed === false) removeWork(workId.value);
  batch(() => {
    notice.value = null;
    taskView.value = view;
    store({ ...next, lesson: { ...next.lesson, field } });
    ++openCount.value;
  });
}

/** As a new work, so the one that was open stays on the shelf. */
export function openLesson(content: Lesson, origin = ''): Promise<void> {
  return resumeWork(unsaved(content, origin));
}
