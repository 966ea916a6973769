import type { Cell, Layer, Point, Rect } from '../core/protocol';
import type { Camera } from './camera';
import { cellsOf, type Grid } from './grid';

const ROUND = { lineCap: 'round', lineJoin: 'round' };

/** Draws on the plane through a camera. Whatever is out of sight costs nothing, however large. */
export class Pen {
  private readonly visible: Rect;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly grid: Grid,
  ) {
    const [left, top] = grid.cellAt(camera.toPlane([0, 0]));
    const [right, bottom] = grid.cellAt(camera.toPlane([camera.width, camera.height]));
    this.visible = [left - 2, top - 2, right + 2, bottom + 2];
  }

  get scale(): number {
    return this.camera.scale;
  }

  /** Draws any layer as its own pen and font say. */
  layer({ pen, font: { size, colour, align, bold }, ...shapes }: Layer): void {
    const { context, camera } = this;
    context.save();
    context.beginPath();
    for (const line of [...shapes.lines, ...this.edgesOf(shapes.sides)]) this.trace(line);
    for (const corners of [...shapes.polygons, ...this.polygonsOf(shapes.cells)]) {
      this.trace(corners);
      context.closePath();
    }
    for (const [centre, radius] of shapes.discs) {
      const [x, y] = camera.toScreen(centre);
      context.moveTo(x + radius * this.scale, y);
      context.arc(x, y, radius * this.scale, 0, 2 * Math.PI);
    }
    Object.assign(context, { fillStyle: pen.fill, strokeStyle: pen.stroke, lineWidth: pen.width, ...ROUND });
    context.setLineDash(pen.dashes ? pen.dashes.split(' ').map(Number) : []);
    if (pen.fill) context.fill();
    if (pen.stroke) context.stroke();
    context.font = font(size * this.scale, bold ? 700 : 600);
    Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
    for (const [at, text, maxWidth] of shapes.texts) {
      const [x, y] = camera.toScreen(at);
      const reach = size * this.scale * text.length;
      if (Math.max(-x, -y, x - camera.width, y - camera.height) > reach) continue;
      context.fillText(text, x, y, maxWidth > 0 ? maxWidth * this.scale : undefined);
    }
    context.restore();
  }

  /** A place covered twice is left out, which cuts holes; pass `overlapping` for a plain union. */
  fill(areas: readonly Rect[], colour: string, overlapping = false): void {
    this.context.beginPath();
    for (const corners of this.polygonsOf(areas)) this.trace(corners, Math.round);
    this.context.fillStyle = colour;
    this.context.fill(overlapping ? 'nonzero' : 'evenodd');
  }

  edgesOf(sides: Layer['sides']): Point[][] {
    return sides.flatMap(([area, side]) => this.inSight([area]).flatMap((part) => this.grid.edges(part, side)));
  }

  /** `pixels` is the width. Whole widths lie on whole pixels, to be crisp. */
  stroke(lines: readonly (readonly Point[])[], colour: string, pixels: number): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines) this.trace(line, (pixel) => Math.round(pixel) + (pixels % 2) / 2);
    Object.assign(context, { strokeStyle: colour, lineWidth: pixels, ...ROUND });
    context.stroke();
  }

  /** Calls `draw` with the origin at `point`, and 100 units to the room inside a cell. */
  at(point: Point, draw: (context: CanvasRenderingContext2D) => void, leastPixels = 0): void {
    const unit = Math.max(this.scale * this.grid.tiling.room, leastPixels) / 100;
    this.context.save();
    this.context.translate(...this.camera.toScreen(point));
    this.context.scale(unit, unit);
    Object.assign(this.context, { ...ROUND, textAlign: 'center', textBaseline: 'middle' });
    draw(this.context);
    this.context.restore();
  }

  inCells(
    areas: readonly Rect[],
    draw: (context: CanvasRenderingContext2D, cell: Cell) => void,
    leastPixels = 0,
  ): void {
    for (const cell of this.inSight(areas).flatMap(cellsOf)) {
      this.at(this.grid.centre(cell), (context) => draw(context, cell), leastPixels);
    }
  }

  private inSight(areas: readonly Rect[]): Rect[] {
    const [left, top, right, bottom] = this.visible;
    return areas
      .map((a): Rect => [Math.max(a[0], left), Math.max(a[1], top), Math.min(a[2], right), Math.min(a[3], bottom)])
      .filter((part) => part[0] <= part[2] && part[1] <= part[3]);
  }

  private polygonsOf(areas: readonly Rect[]): Point[][] {
    return this.inSight(areas).flatMap((area) => this.grid.polygons(area));
  }

  private trace(points: readonly Point[], snap = (pixel: number) => pixel): void {
    points.forEach((point, index) => {
      const [x, y] = this.camera.toScreen(point);
      this.context[index === 0 ? 'moveTo' : 'lineTo'](snap(x), snap(y));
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
