// Changing the user's own field, with undo. The core applies each edit; the page only says where the user pointed.

import { computed, type Signal, signal } from '@preact/signals';
import type { Cell, Drawing, Edit, Labels, Side } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';
import { Queue } from '../timing';
import { sameCell } from './grid';

export type Tool = 'hand' | 'wall' | 'block' | 'paint' | 'mark' | 'finish' | 'labels' | 'robot' | 'erase';
type CellTool = Exclude<Tool, 'hand' | 'wall'>;

const MAX_UNDO = 100;
const FINISH_LETTER = 'Б';
const NO_LABELS: Labels = { marked: false, upper: '', lower: '', radiation: 0, temperature: 0 };

export class Editing {
  /** A task's field is not for drawing on, and the projector hides the tools. */
  readonly tool = computed((): Tool => {
    const { app, task } = this.lesson;
    return task || app.projector.value || !this.offers(app.chosenTool.value) ? 'hand' : app.chosenTool.value;
  });
  /** The cell whose letters and numbers are being typed. */
  readonly labelledCell = signal<Cell | null>(null);
  readonly undoable = signal<Drawing[]>([]);
  readonly redoable = signal<Drawing[]>([]);

  private readonly edits: Queue;

  constructor(private readonly lesson: Lesson) {
    this.edits = new Queue(lesson.app.notices);
  }

  /** A maze of triangles ends at an opening, and has no finish. */
  offers(tool: Tool): boolean {
    return tool !== 'finish' || this.lesson.ownField.value.kind !== 'triangles';
  }

  /** `make` is called when the edits before it are done. */
  add(stroke: Stroke, make: (field: Drawing) => Edit[]): void {
    const { app, core, ownField } = this.lesson;
    this.edits.add(async () => {
      const before = ownField.value;
      const { field, on } = await core.call('field.edit', { field: before, edits: make(before) });
      stroke.on ??= on;
      if (before !== ownField.value || JSON.stringify(field) === JSON.stringify(before)) return;
      if (!stroke.hasChanged) this.undoable.value = [...this.undoable.value, before].slice(-MAX_UNDO);
      stroke.hasChanged = true;
      this.redoable.value = [];
      app.notices.dismiss();
      this.lesson.change({ field });
    });
  }

  apply(edit: Edit): void {
    this.add(new Stroke(this), () => [edit]);
  }

  undo(): void {
    this.travel(this.undoable, this.redoable);
  }

  redo(): void {
    this.travel(this.redoable, this.undoable);
  }

  private travel(from: Signal<Drawing[]>, to: Signal<Drawing[]>): void {
    const field = from.value.at(-1);
    if (!field) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.lesson.ownField.value];
    this.lesson.change({ field });
  }
}

/** One press of the button or key: undone as a whole, and drawing or rubbing out throughout as it began. */
export class Stroke {
  /** Whether it draws or rubs out; null until its first edit has decided. */
  on: boolean | null = null;
  hasChanged = false;

  constructor(private readonly editing: Editing) {}

  wall(cell: Cell, side: Side): void {
    this.editing.add(this, () => [{ edit: 'wall', cell, side, on: this.on }]);
  }

  use(tool: CellTool, cell: Cell): void {
    if (tool === 'labels') this.editing.labelledCell.value = cell;
    else this.editing.add(this, (field) => this.editsOf(tool, field, cell));
  }

  private editsOf(tool: Exclude<CellTool, 'labels'>, field: Drawing, cell: Cell): Edit[] {
    if (tool === 'block' || tool === 'paint') return [{ edit: tool, cell, on: this.on }];
    if (tool === 'mark') return [{ edit: 'labels', cell, marked: (this.on ??= !labelsAt(field, cell).marked) }];
    return tool === 'finish' ? moveFinish(field, cell) : [{ edit: tool, cell }];
  }
}

export function labelsAt(field: Drawing, cell: Cell): Labels {
  return field.labels.find((labels) => sameCell(labels.cell, cell)) ?? NO_LABELS;
}

function moveFinish(field: Drawing, cell: Cell): Edit[] {
  const removals = field.labels.flatMap((labels) =>
    (['upper', 'lower'] as const)
      .filter((place) => labels[place] === FINISH_LETTER)
      .map((place): Edit => ({ edit: 'labels', cell: labels.cell, [place]: '' })),
  );
  const isThere = labelsAt(field, cell).upper === FINISH_LETTER;
  return isThere ? removals : [...removals, { edit: 'labels', cell, upper: FINISH_LETTER }];
}
