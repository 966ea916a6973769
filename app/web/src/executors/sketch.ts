// All that a run has drawn. A drawing only grows, so any of its steps is a beginning of this.

import type { Caption, Ink } from '../core/executors';
import type { Point } from '../core/protocol';

const NUMBERS_IN_STROKE = 5;

export type Extent = readonly [left: number, bottom: number, right: number, top: number];

export const NO_EXTENT: Extent = [Infinity, Infinity, -Infinity, -Infinity];

export function united(first: Extent, second: Extent): Extent {
  const [min, max] = [Math.min, Math.max];
  return [min(first[0], second[0]), min(first[1], second[1]), max(first[2], second[2]), max(first[3], second[3])];
}

export function extentOfPoint([x, y]: Point): Extent {
  return [x, y, x, y];
}

/** Negative for an empty one. */
export function longerSide([left, bottom, right, top]: Extent): number {
  return Math.max(right - left, top - bottom);
}

/** The size of its letters, about. */
export function heightOfCaption({ width, text }: Caption): number {
  return width / (0.6 * text.length);
}

export type StrokeVisitor = (x1: number, y1: number, x2: number, y2: number, ink: number) => void;

export class Sketch {
  readonly captions: Caption[] = [];
  strokeCount = 0;
  /** Of the strokes and captions. */
  extent = NO_EXTENT;
  private numbers = new Float64Array(0);

  static of(ink: Ink): Sketch {
    const sketch = new Sketch();
    sketch.add(ink);
    return sketch;
  }

  add({ strokes, captions }: Ink): void {
    const used = this.strokeCount * NUMBERS_IN_STROKE;
    if (used + strokes.length > this.numbers.length) {
      const larger = new Float64Array(Math.max(used + strokes.length, Math.ceil(used * 1.5)));
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers.set(strokes, used);
    const first = this.strokeCount;
    this.strokeCount += strokes.length / NUMBERS_IN_STROKE;
    let [left, bottom, right, top] = this.extent;
    this.forEach(first, this.strokeCount, (x1, y1, x2, y2) => {
      left = Math.min(left, x1, x2);
      right = Math.max(right, x1, x2);
      bottom = Math.min(bottom, y1, y2);
      top = Math.max(top, y1, y2);
    });
    this.extent = [left, bottom, right, top];
    for (const caption of captions) {
      const [x, y] = caption.at;
      this.extent = united(this.extent, [x, y, x + caption.width, y + heightOfCaption(caption)]);
      this.captions.push(caption);
    }
  }

  /** `end` is not visited. */
  forEach(first: number, end: number, visit: StrokeVisitor): void {
    const all = this.numbers;
    for (let at = first * NUMBERS_IN_STROKE; at < end * NUMBERS_IN_STROKE; at += NUMBERS_IN_STROKE) {
      visit(all[at] ?? 0, all[at + 1] ?? 0, all[at + 2] ?? 0, all[at + 3] ?? 0, all[at + 4] ?? 0);
    }
  }
}
