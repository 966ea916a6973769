// Changing the user's own field, with undo. The core applies each edit; the page only says where the user pointed.

import { computed, signal } from '@preact/signals';
import { core } from '../core/client';
import type { Cell, Drawing, Edit, Labels, Side } from '../core/protocol';
import { changeLesson, lesson, openCount, task } from '../lesson/work';
import { notice } from '../notices';
import { Queue, whenChanged } from '../timing';
import { projector } from '../view';
import { sameCell } from './grid';

export type Tool = 'hand' | 'wall' | 'block' | 'paint' | 'mark' | 'finish' | 'labels' | 'robot' | 'erase';

const MAX_UNDO = 100;
const FINISH_LETTER = 'Б';
const NO_LABELS: Labels = { marked: false, upper: '', lower: '', radiation: 0, temperature: 0 };

export const chosenTool = signal<Tool>('hand');
/** A task's field is not for drawing on, and the projector hides the tools. */
export const tool = computed(() => (task.value || projector.value ? 'hand' : chosenTool.value));
/** The cell whose letters and numbers are being typed. */
export const labelledCell = signal<Cell | null>(null);

export const undoable = signal<Drawing[]>([]);
export const redoable = signal<Drawing[]>([]);

const edits = new Queue();

export function labelsAt(cell: Cell): Labels {
  return lesson.value.field.labels.find((labels) => sameCell(labels.cell, cell)) ?? NO_LABELS;
}

/** One press of the button or key: undone as a whole, and drawing or rubbing out throughout as it began. */
export class Stroke {
  private on: boolean | null = null;
  private hasChanged = false;

  /** `make` is called when the edits before it are done. */
  add(make: (on: boolean | null) => Edit[]): void {
    edits.add(async () => {
      const before = lesson.value.field;
      const { field, on } = await core.call('field.edit', { field: before, edits: make(this.on) });
      this.on ??= on;
      if (before !== lesson.value.field || JSON.stringify(field) === JSON.stringify(before)) return;
      if (!this.hasChanged) undoable.value = [...undoable.value, before].slice(-MAX_UNDO);
      this.hasChanged = true;
      redoable.value = [];
      notice.value = null;
      changeLesson({ field });
    });
  }

  wall(cell: Cell, side: Side): void {
    this.add((on) => [{ edit: 'wall', cell, side, on }]);
  }

  use(used: Exclude<Tool, 'hand' | 'wall'>, cell: Cell): void {
    if (used === 'labels') labelledCell.value = cell;
    else if (used === 'block' || used === 'paint') this.add((on) => [{ edit: used, cell, on }]);
    else if (used === 'mark') this.add(() => [{ edit: 'labels', cell, marked: (this.on ??= !labelsAt(cell).marked) }]);
    else if (used === 'finish') this.add(() => moveFinish(cell));
    else this.add(() => [{ edit: used, cell }]);
  }
}

function moveFinish(cell: Cell): Edit[] {
  const removals = lesson.value.field.labels.flatMap((labels) =>
    (['upper', 'lower'] as const)
      .filter((place) => labels[place] === FINISH_LETTER)
      .map((place): Edit => ({ edit: 'labels', cell: labels.cell, [place]: '' })),
  );
  const isThere = labelsAt(cell).upper === FINISH_LETTER;
  return isThere ? removals : [...removals, { edit: 'labels', cell, upper: FINISH_LETTER }];
}

export function applyEdit(edit: Edit): void {
  new Stroke().add(() => [edit]);
}

function travel(from: typeof undoable, to: typeof undoable): void {
  const field = from.value[from.value.length - 1];
  if (!field || task.value) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, lesson.value.field];
  changeLesson({ field });
}

export function undo(): void {
  travel(undoable, redoable);
}

export function redo(): void {
  travel(redoable, undoable);
}

whenChanged([openCount], () => {
  undoable.value = [];
  redoable.value = [];
});
