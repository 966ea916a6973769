// Cells and points, and the way from one to the other by the tiling that the core sends.

import type { Cell, Point, Rect, Segment, Side, Tiling } from '../core/protocol';

export type { Point };

export const SHIFTS: Record<Side, Cell> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const SIDES = Object.keys(SHIFTS) as Side[];

export function rectOf([x, y]: Cell): Rect {
  return [x, y, x, y];
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

export function contains([left, top, right, bottom]: Rect, [x, y]: Cell): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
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

export class Grid {
  /** Squares join into rectangles and their sides into lines, so that many cost no more than one. */
  readonly isSquare: boolean;

  constructor(readonly tiling: Tiling) {
    this.isSquare = tiling.tiles[0].corners.length === 4;
  }

  centre(cell: Cell): Point {
    return this.moved(this.tileOf(cell).middle, cell);
  }

  /** Null for the tip of a triangle. */
  edge(cell: Cell, side: Side): Segment | null {
    const ends = this.tileOf(cell).sides[side];
    return ends && [this.moved(ends[0], cell), this.moved(ends[1], cell)];
  }

  cellAt(point: Point): Cell {
    const [x, y] = [Math.floor(point[0] / this.tiling.pitch[0]), Math.floor(point[1] / this.tiling.pitch[1])];
    const isFirstNearer = distance(point, this.centre([x - 1, y])) < distance(point, this.centre([x, y]));
    return [isFirstNearer ? x - 1 : x, y];
  }

  /** Polygons that cover the cells, without overlapping. */
  polygons(cells: Rect): Point[][] {
    return this.piecesOf(cells, [cells]).map((piece) => this.spread(this.tileOf(piece).corners, piece));
  }

  /** That side of each of the cells. */
  edges(cells: Rect, side: Side): Point[][] {
    const [left, top, right, bottom] = cells;
    const strips =
      side === 'left' || side === 'right'
        ? span(left, right).map((x): Rect => [x, top, x, bottom])
        : span(top, bottom).map((y): Rect => [left, y, right, y]);
    return this.piecesOf(cells, strips).map((piece) => this.spread(this.tileOf(piece).sides[side] ?? [], piece));
  }

  /** What is drawn as one shape: each of `joined` if the cells are squares, or else each cell. */
  private piecesOf(cells: Rect, joined: Rect[]): Rect[] {
    return this.isSquare ? joined : cellsOf(cells).map(rectOf);
  }

  /** Puts points of a tile on a piece: those at the tile's right or bottom go to the piece's last column or row. */
  private spread(points: readonly Point[], [left, top, right, bottom]: Rect): Point[] {
    return points.map((point) => this.moved(point, [point[0] > 0 ? right : left, point[1] > 0 ? bottom : top]));
  }

  private tileOf([x, y]: Cell | Rect) {
    return this.tiling.tiles[(x + y) % 2 === 0 ? 0 : 1];
  }

  private moved([x, y]: Point, [column, row]: Cell): Point {
    return [x + column * this.tiling.pitch[0], y + row * this.tiling.pitch[1]];
  }
}

/** The side of the cell under `point` whose middle is nearest to it, and how near. */
export function nearestSide(grid: Grid, point: Point): { cell: Cell; side: Side; away: number } {
  const cell = grid.cellAt(point);
  return SIDES.map((side) => {
    const edge = grid.edge(cell, side);
    return { cell, side, away: edge ? distance(point, between(...edge, 0.5)) : Infinity };
  }).reduce((best, next) => (next.away < best.away ? next : best));
}
