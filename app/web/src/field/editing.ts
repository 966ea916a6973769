// Changing the user's own field, with undo. The core applies each edit; the page only says where the user pointed.

import { computed, type Signal, signal } from '@preact/signals';
import type { Cell, Drawing, Edit, FieldKind, Labels, Rect, Side } from '../core/protocol';
import { tr } from '../language';
import type { Lesson } from '../lesson/lesson';
import { Queue } from '../timing';
import { sameCell } from './grid';

export type Tool = 'hand' | 'wall' | 'block' | 'paint' | 'mark' | 'finish' | 'labels' | 'robot' | 'erase';
type CellTool = Exclude<Tool, 'hand' | 'wall'>;

const MAX_UNDO = 100;
const FINISH_LETTER = 'Б';
const NO_LABELS: Labels = { marked: false, upper: '', lower: '', radiation: 0, temperature: 0 };

function shapesOf({ leftWalls, topWalls, blocks, painted, labels }: Drawing): Rect[] {
  return [...leftWalls, ...topWalls, ...blocks, ...painted, ...labels.map(({ cell }): Rect => [...cell, ...cell])];
}

export class Editing {
  /** A task's field is not for drawing on. */
  readonly tool = computed((): Tool => {
    const { app, task } = this.lesson;
    return task || !this.offers(app.chosenTool.value) ? 'hand' : app.chosenTool.value;
  });
  /** The cell whose letters and numbers are being typed. */
  readonly labelledCell = signal<Cell | null>(null);
  readonly undoable = signal<Drawing[]>([]);
  readonly redoable = signal<Drawing[]>([]);

  private readonly edits: Queue;
  /** The field before and after the latest changes of size, and whether the user has agreed to cut the drawing. */
  private resized: { whole: Drawing; rest: Drawing; mayCut: boolean } | null = null;

  constructor(private readonly lesson: Lesson) {
    this.edits = new Queue(lesson.app.notices);
  }

  /** A maze of triangles ends at an opening, and has no finish. */
  offers(tool: Tool): boolean {
    return tool !== 'finish' || this.lesson.ownField.value.kind !== 'triangles';
  }

  /** `make` is called when the edits before it are done. */
  add(stroke: Stroke, make: (field: Drawing) => Edit[]): void {
    const { core, ownField } = this.lesson;
    this.edits.add(async () => {
      const before = ownField.value;
      const { field, on } = await core.call('field.edit', { field: before, edits: make(before) });
      stroke.on ??= on;
      if (this.put(before, field, !stroke.hasChanged)) stroke.hasChanged = true;
    });
  }

  /** Asks before it cuts the drawing. Until something else is changed, a larger size brings back what was cut. */
  resize(size: Partial<Pick<Drawing, 'width' | 'height'>>): Promise<void> {
    return this.inOrder(async (before) => {
      const { whole, mayCut } = this.resized?.rest === before ? this.resized : { whole: before, mayCut: false };
      const { width, height } = { ...before, ...size };
      const cuts = !mayCut && (await this.isDrawnBeyond(whole, width, height));
      const question = tr(
        'Часть рисунка окажется за краем поля и будет стёрта. Уменьшить поле?',
        'Part of the drawing will be outside the field, and will be erased. Make the field smaller?',
      );
      if (cuts && !confirm(question)) return;
      const rest = await this.edited(whole, { edit: 'resize', frame: [0, 0, width - 1, height - 1] });
      if (this.put(before, rest)) this.resized = { whole, rest, mayCut: mayCut || cuts };
    });
  }

  /** Between squares the drawing is kept. It cannot be carried to or from triangles, so the user is asked. */
  convert(kind: FieldKind): Promise<void> {
    return this.inOrder(async (before) => {
      if (kind !== 'triangles' && before.kind !== 'triangles') {
        this.put(before, await this.edited(before, { edit: kind === 'room' ? 'enclose' : 'unbound' }));
        return;
      }
      const question = tr(
        'Рисунок нельзя перенести на клетки другой формы, и он будет стёрт. Сменить вид поля?',
        'The drawing cannot be carried to cells of another shape, and will be erased. Change the kind of field?',
      );
      if ((await this.isDrawn(before)) && !confirm(question)) return;
      const [width, height] = kind === 'triangles' ? [13, 6] : [9, 7];
      this.put(before, await this.edited(before, { edit: 'blank', kind, width, height }));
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

  /** Settles when the edits so far are on the field. */
  finished(): Promise<void> {
    return this.inOrder(() => Promise.resolve());
  }

  /** Settles once `job` has, after the edits before it. A failure is reported. */
  private inOrder(job: (field: Drawing) => Promise<void>): Promise<void> {
    const { app, ownField } = this.lesson;
    return this.edits.run(() => job(ownField.value)).catch((error: unknown) => app.notices.report(error));
  }

  private async edited(field: Drawing, edit: Edit): Promise<Drawing> {
    return (await this.lesson.core.call('field.edit', { field, edits: [edit] })).field;
  }

  private async isDrawn(field: Drawing): Promise<boolean> {
    const { kind, width, height } = field;
    const blank = await this.edited(field, { edit: 'blank', kind, width, height });
    return JSON.stringify(shapesOf(field)) !== JSON.stringify(shapesOf(blank));
  }

  private async isDrawnBeyond(field: Drawing, width: number, height: number): Promise<boolean> {
    if (width >= field.width && height >= field.height) return false;
    const isBeyond = ([, , right, bottom]: Rect) => right >= width || bottom >= height;
    // The rim of a maze of triangles is among its walls, and its openings are part of the drawing.
    return field.kind === 'triangles' ? this.isDrawn(field) : shapesOf(field).some(isBeyond);
  }

  /** False if that changes nothing, or the field is no longer `before`. */
  private put(before: Drawing, field: Drawing, isNewStep = true): boolean {
    if (before !== this.lesson.ownField.value || JSON.stringify(field) === JSON.stringify(before)) return false;
    if (isNewStep) this.undoable.value = [...this.undoable.value, before].slice(-MAX_UNDO);
    this.redoable.value = [];
    this.lesson.app.notices.dismiss();
    this.lesson.change({ field });
    return true;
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
