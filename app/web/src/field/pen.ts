import type { Cell, Rect } from '../core/protocol';
import type { Camera } from './camera';
import { cellsOf, clipped, contains, type Grid, grown, type Point, type Segment } from './grid';

export const INK = {
  floor: '#ffffff',
  gridLine: '#d0daec',
  projectedGridLine: '#9aa9c9',
  wall: '#1f2a4a',
  block: '#34416a',
  paint: '#ffd45e',
  goal: '#fff5d6',
  goalEdge: '#c98f06',
  trail: '#3b63e0',
  label: '#1f2a4a',
  faint: '#5c6785',
  good: '#14794a',
  bad: '#d12f3c',
};

/** Draws on the plane through a camera. Whatever is out of sight costs nothing, however large. */
export class Pen {
  readonly visible: Rect;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly grid: Grid,
  ) {
    const corner = (pixel: Point) => grid.cellAt(camera.toPlane(pixel));
    this.visible = grown([...corner([0, 0]), ...corner([camera.width, camera.height])], 2);
  }

  get scale(): number {
    return this.camera.scale;
  }

  /** A place covered twice is left out, which cuts holes; pass `overlapping` for a plain union. */
  fill(areas: readonly Rect[], colour: string, overlapping = false): void {
    this.context.beginPath();
    for (const area of areas) {
      for (const polygon of this.grid.polygons(clipped(area, this.visible))) {
        this.trace(polygon, 0);
        this.context.closePath();
      }
    }
    this.context.fillStyle = colour;
    this.context.fill(overlapping ? 'nonzero' : 'evenodd');
  }

  edgesOf(areas: readonly Rect[], side: 'left' | 'up'): Segment[] {
    return areas.flatMap((area) => this.grid.edges(clipped(area, this.visible), side));
  }

  /** `pixels` is the width. Whole widths lie on whole pixels, to be crisp. */
  stroke(lines: readonly (readonly Point[])[], colour: string, pixels: number): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines) this.trace(line, (pixels % 2) / 2);
    Object.assign(context, { strokeStyle: colour, lineWidth: pixels, lineCap: 'round', lineJoin: 'round' });
    context.stroke();
  }

  /** Calls `draw` with the origin at `point`, and 100 units to the room inside a cell. */
  at(point: Point, draw: (context: CanvasRenderingContext2D) => void, leastPixels = 0): void {
    const unit = Math.max(this.scale * this.grid.roominess, leastPixels) / 100;
    this.context.save();
    this.context.translate(...this.camera.toScreen(point));
    this.context.scale(unit, unit);
    Object.assign(this.context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
    draw(this.context);
    this.context.restore();
  }

  inCell(cell: Cell, draw: (context: CanvasRenderingContext2D) => void, leastPixels = 0): void {
    if (contains(this.visible, cell)) this.at(this.grid.centre(cell), draw, leastPixels);
  }

  inCells(areas: readonly Rect[], draw: (context: CanvasRenderingContext2D, cell: Cell) => void): void {
    for (const area of areas) {
      for (const cell of cellsOf(clipped(area, this.visible))) this.inCell(cell, (context) => draw(context, cell));
    }
  }

  private trace(points: readonly Point[], offset: number): void {
    points.forEach((point, index) => {
      const [x, y] = this.camera.toScreen(point);
      this.context[index === 0 ? 'moveTo' : 'lineTo'](Math.round(x) + offset, Math.round(y) + offset);
    });
  }
}

/** `path` is SVG path data. */
export function fillShape(context: CanvasRenderingContext2D, path: string, colour: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

export function strokeShape(context: CanvasRenderingContext2D, path: string, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

export function font(size: number, weight = 600): string {
  return `${weight} ${size}px Inter, sans-serif`;
}

/** Path data for a rectangle with round corners, centred on (x, y). */
export function roundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const start = `M${x - across / 2} ${y - height / 2}`;
  return `${start}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function disc(x: number, y: number, radius: number): string {
  return roundedBox(x, y, 2 * radius, 2 * radius, radius);
}
