// Where cells and their sides lie on the plane. A square cell is one unit wide.

import type { Cell, FieldKind, Rect, Side } from '../core/protocol';

export type Point = readonly [x: number, y: number];
export type Segment = readonly [Point, Point];
/** An area of the plane, as a Rect is of cells. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const SHIFTS: Record<Side, Cell> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const SIDES = Object.keys(SHIFTS) as Side[];

export interface Grid {
  /** The width of the largest thing that fits in a cell. */
  roominess: number;
  centre(cell: Cell): Point;
  /** Null for the tip of a triangle. */
  edge(cell: Cell, side: Side): Segment | null;
  cellAt(point: Point): Cell;
  boxOf(cells: Rect): Box;
  /** Polygons that cover the cells, without overlapping. */
  polygons(cells: Rect): Point[][];
  /** That side of each of the cells. */
  edges(cells: Rect, side: 'left' | 'up'): Segment[];
}

export function rectOf([x, y]: Cell): Rect {
  return [x, y, x, y];
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

export function contains([left, top, right, bottom]: Rect, [x, y]: Cell): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** May come out empty, with its right before its left. */
export function clipped(a: Rect, b: Rect): Rect {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

export function joined(a: Rect, b: Rect): Rect {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export function grown([left, top, right, bottom]: Rect, by: number): Rect {
  return [left - by, top - by, right + by, bottom + by];
}

function span(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function cellsOf([left, top, right, bottom]: Rect): Cell[] {
  return span(top, bottom).flatMap((y) => span(left, right).map((x): Cell => [x, y]));
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

function segment(x1: number, y1: number, x2: number, y2: number): Segment {
  return [
    [x1, y1],
    [x2, y2],
  ];
}

function isEmpty([left, top, right, bottom]: Rect): boolean {
  return right < left || bottom < top;
}

const squares: Grid = {
  roominess: 1,
  centre: ([x, y]) => [x + 0.5, y + 0.5],
  edge([x, y], side) {
    const [left, top] = [side === 'right' ? x + 1 : x, side === 'down' ? y + 1 : y];
    return side === 'left' || side === 'right' ? segment(left, y, left, y + 1) : segment(x, top, x + 1, top);
  },
  cellAt: ([x, y]) => [Math.floor(x), Math.floor(y)],
  boxOf: ([left, top, right, bottom]) => [left, top, right + 1, bottom + 1],
  polygons(cells) {
    const [left, top, right, bottom] = this.boxOf(cells);
    return isEmpty(cells) ? [] : [[...segment(left, top, right, top), ...segment(right, bottom, left, bottom)]];
  },
  edges(cells, side) {
    const [left, top, right, bottom] = cells;
    if (isEmpty(cells)) return [];
    return side === 'left'
      ? span(left, right).map((x) => segment(x, top, x, bottom + 1))
      : span(top, bottom).map((y) => segment(left, y, right + 1, y));
  },
};

/** Half of a triangle's side, which is the step from one column to the next; and its height. */
const HALF = 0.75;
const HEIGHT = HALF * Math.sqrt(3);

function pointsDown([x, y]: Cell): boolean {
  return (x + y) % 2 === 0;
}

/** The ends of the flat side, then the tip. */
function triangle(cell: Cell): [Point, Point, Point] {
  const [x, y] = cell;
  const [flat, tip] = pointsDown(cell) ? [y, y + 1] : [y + 1, y];
  return [...segment(x * HALF, flat * HEIGHT, (x + 2) * HALF, flat * HEIGHT), [(x + 1) * HALF, tip * HEIGHT]];
}

const triangles: Grid = {
  roominess: 0.86,
  centre: (cell) => [(cell[0] + 1) * HALF, (cell[1] + (pointsDown(cell) ? 1 : 2) / 3) * HEIGHT],
  edge(cell, side) {
    const [left, right, tip] = triangle(cell);
    if (side === 'left' || side === 'right') return [side === 'left' ? left : right, tip];
    return pointsDown(cell) === (side === 'up') ? [left, right] : null;
  },
  cellAt(point) {
    const [x, y] = [Math.floor(point[0] / HALF), Math.floor(point[1] / HEIGHT)];
    const isFirstNearer = distance(point, this.centre([x - 1, y])) < distance(point, this.centre([x, y]));
    return [isFirstNearer ? x - 1 : x, y];
  },
  boxOf: ([left, top, right, bottom]) => [left * HALF, top * HEIGHT, (right + 2) * HALF, (bottom + 1) * HEIGHT],
  polygons: (cells) => cellsOf(cells).map(triangle),
  edges(cells, side) {
    return cellsOf(cells)
      .map((cell) => this.edge(cell, side))
      .filter((edge) => edge !== null);
  },
};

export function gridOf(kind: FieldKind): Grid {
  return kind === 'triangles' ? triangles : squares;
}

/** The side of the cell under `point` whose middle is nearest to it, and how near. */
export function nearestSide(grid: Grid, point: Point): { cell: Cell; side: Side; away: number } {
  const cell = grid.cellAt(point);
  return SIDES.map((side) => {
    const edge = grid.edge(cell, side);
    return { cell, side, away: edge ? distance(point, between(...edge, 0.5)) : Infinity };
  }).reduce((best, next) => (next.away < best.away ? next : best));
}
