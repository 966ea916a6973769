// Squared paper with axes, and what Черепаха or Чертежник has drawn on it. The camera's y is the drawing's −y.

import type { Caption, Line, Measurement, PointRun } from '../core/executors';
import type { Point } from '../core/protocol';
import type { Camera } from '../field/camera';
import { between } from '../field/grid';
import { disc, fillShape, font, strokeShape } from '../field/pen';
import { gridColour } from '../field/theme';
import { cssColour, type InkPainter, paintStrokes } from './ink';
import { COLOURS, mix, multiplesWithin, numberLabel, roundStep, type Surface, write } from './look';
import { paintPortrait, pencilShapes, turtleShapes } from './portraits';
import type { SheetSight } from './sights';
import { type Extent, heightOfCaption } from './sketch';

/** Closer than this, the grid's lines are more than a unit apart. */
const LEAST_GRID_PIXELS = 4;
/** An empty sheet shows so many units across its shorter side, and no drawing is shown larger. */
const FEWEST_UNITS = 8;
const AXIS = '#7382a8';
export const POINT_COLOURS = { inside: COLOURS.blue, border: '#e8590c' };

export function fitSheet(camera: Camera, [left, bottom, right, top]: Extent, em: number): void {
  const { width, height } = camera;
  const margin = Math.min(5.5 * em, Math.min(width, height) * 0.26);
  const scale = Math.min((width - margin) / (right - left), (height - margin) / (top - bottom));
  camera.scale = Math.min(scale, Math.min(width, height) / FEWEST_UNITS);
  camera.centre = [(left + right) / 2, -(bottom + top) / 2];
}

function pixelOf(camera: Camera, [x, y]: Point): Point {
  return camera.toScreen([x, -y]);
}

function crisp(pixel: number): number {
  return Math.round(pixel) + 0.5;
}

/** The multiples of `step` that are in sight along each axis. */
function inSight(camera: Camera, step: number): [xs: number[], ys: number[]] {
  const [[left, top], [right, bottom]] = [camera.toPlane([0, 0]), camera.toPlane([camera.width, camera.height])];
  return [multiplesWithin(left, right, step), multiplesWithin(-bottom, -top, step)];
}

function paintGrid({ context, width, height }: Surface, camera: Camera): void {
  const step = camera.scale >= LEAST_GRID_PIXELS ? 1 : roundStep(12 / camera.scale);
  const [xs, ys] = inSight(camera, step);
  const lines = [
    ...xs.map((x) => `M${crisp(pixelOf(camera, [x, 0])[0])} 0v${height}`),
    ...ys.map((y) => `M0 ${crisp(pixelOf(camera, [0, y])[1])}h${width}`),
  ];
  context.globalAlpha = step * camera.scale < 10 ? 0.55 : 1;
  strokeShape(context, lines.join(''), gridColour(), 1);
  context.globalAlpha = 1;
  const [x, y] = pixelOf(camera, [0, 0]);
  const [across, down] = [`M0 ${crisp(y)}H${width - 1}m-9 -4l9 4l-9 4`, `M${crisp(x)} ${height}V1m-4 9l4 -9l4 9`];
  strokeShape(context, across + down, AXIS, 1.4);
}

/** Beside the axes, or along the edge that an axis has left by. */
function paintNumbers({ context, width, height, em }: Surface, camera: Camera): void {
  const lettering = { size: em * 0.8, colour: COLOURS.faint, weight: 500, halo: true };
  const widest = Math.max(
    ...inSight(camera, roundStep(20 / camera.scale))
      .flat()
      .map((value) => String(value).length),
    1,
  );
  const room = widest * em * 0.5;
  const [xs, ys] = inSight(camera, roundStep((room + em * 0.9) / camera.scale));
  const origin = pixelOf(camera, [0, 0]);
  const row = Math.max(em * 0.7, Math.min(origin[1] + em * 0.8, height - em * 0.7));
  const column = Math.max(room + 4, Math.min(origin[0] - em * 0.4, width - 4));
  for (const x of xs) {
    const at = pixelOf(camera, [x, 0])[0];
    if (x !== 0 && at > room / 2 && at < width - room / 2 - em) write(context, numberLabel(x), at, row, lettering);
  }
  for (const y of ys) {
    const at = y === 0 ? row : pixelOf(camera, [0, y])[1];
    if (at > em * 1.3 && at < height - em / 2)
      write(context, numberLabel(y), column, at, { ...lettering, align: 'right' });
  }
  const name = { ...lettering, size: em, colour: AXIS, weight: 700 };
  if (origin[1] > 0 && origin[1] < height) write(context, 'x', width - em * 0.7, origin[1] - em, name);
  if (origin[0] > 0 && origin[0] < width) write(context, 'y', origin[0] + em, em * 0.7, name);
}

function paintCaptions(context: CanvasRenderingContext2D, camera: Camera, captions: Caption[]): void {
  Object.assign(context, { font: font(100, 500), textAlign: 'left', textBaseline: 'alphabetic' });
  for (const caption of captions) {
    const [[x, y], width] = [pixelOf(camera, caption.at), caption.width * camera.scale];
    const size = heightOfCaption(caption) * camera.scale;
    if (size < 1 || x > camera.width || x + width < 0 || y + size < 0 || y - size > camera.height) continue;
    context.save();
    context.transform(width / (context.measureText(caption.text).width || 1), 0, 0, size / 100, x, y);
    context.fillStyle = caption.ink;
    context.fillText(caption.text, 0, 0);
    context.restore();
  }
}

/** The picture that a task asks for: a pale, broad line that the pupil's own is to cover. */
function paintWanted({ context, em }: Surface, camera: Camera, { wanted }: SheetSight): void {
  if (!wanted) return;
  const pale = (ink: number) => (ink === 0 ? '#f7d67c' : cssColour(((ink >> 1) & 0x7f7f7f) + 0x808080));
  context.lineWidth = wanted.strokeCount > 200 ? em / 5 : em / 2.2;
  paintStrokes(context, camera, { sketch: wanted, first: 0, end: wanted.strokeCount }, pale);
  context.globalAlpha = 0.35;
  paintCaptions(context, camera, wanted.captions);
  context.globalAlpha = 1;
}

function paintLines({ context, em }: Surface, camera: Camera, lines: Line[], colour: string, isDashed: boolean): void {
  const path = lines.map(
    ([x1, y1, x2, y2]) => `M${pixelOf(camera, [x1, y1]).join()}L${pixelOf(camera, [x2, y2]).join()}`,
  );
  context.setLineDash(isDashed ? [em / 4, em / 2] : []);
  strokeShape(context, path.join(''), colour, em / 3.6);
  context.setLineDash([]);
}

function paintShade({ context }: Surface, camera: Camera, { shade }: Measurement): void {
  const path = shade.map((corners) => `M${corners.map((corner) => pixelOf(camera, corner).join()).join('L')}z`);
  fillShape(context, path.join(''), '#e6ecff');
}

function paintPoints({ context, width, height, em }: Surface, camera: Camera, points: Measurement['points']): void {
  const radius = Math.max(0.8, Math.min(camera.scale * 0.22, em / 3));
  const paint = (runs: PointRun[], fillStyle: string, isRing: boolean) => {
    Object.assign(context, { fillStyle, strokeStyle: POINT_COLOURS.border, lineWidth: radius / 2 });
    for (const [y, first, last] of runs) {
      context.beginPath();
      for (let x = first; x <= last; ++x) {
        const [left, top] = pixelOf(camera, [x, y]);
        if (Math.min(left, top, width - left, height - top) < -radius) continue;
        context.moveTo(left + radius, top);
        context.arc(left, top, radius, 0, 2 * Math.PI);
      }
      context.fill();
      if (isRing) context.stroke();
    }
  };
  paint(points?.inside ?? [], POINT_COLOURS.inside, false);
  paint(points?.border ?? [], radius > 2 ? '#ffffff' : POINT_COLOURS.border, radius > 2);
}

function paintPen({ context, width, height, em, share }: Surface, camera: Camera, now: SheetSight, before: SheetSight) {
  const { heading, down, ink } = now.pen;
  const [x, y] = pixelOf(camera, between(before.pen.at, now.pen.at, share));
  const size = Math.min(em * 3.2, Math.min(width, height) / 6);
  if (heading !== null) {
    const from = before.pen.heading ?? heading;
    const turn = ((heading - from + 540) % 360) - 180;
    paintPortrait(context, turtleShapes(now.mood, down, ink), [x, y], size, from + turn * share);
    return;
  }
  const lift = mix(before.pen.down ? 0 : 1, down ? 0 : 1, share) * size * 0.22;
  fillShape(context, disc(x, y, 3), down ? ink || AXIS : '#ffffff');
  strokeShape(context, disc(x, y, 3), COLOURS.dark, 1.2);
  paintPortrait(context, pencilShapes(now.mood, ink), [x + lift * 0.6, y - lift], size, 32);
}

/** False if the strokes need another frame. */
export function paintSheet(
  surface: Surface,
  camera: Camera,
  ink: InkPainter,
  now: SheetSight,
  before: SheetSight,
): boolean {
  const { context, width, height, em } = surface;
  const { sketch, pen, measurement } = now;
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  if (measurement) paintShade(surface, camera, measurement);
  paintGrid(surface, camera);
  paintWanted(surface, camera, now);
  paintNumbers(surface, camera);
  const share = pen.strokes === before.pen.strokes + 1 ? surface.share : 1;
  const isExact = ink.paint(context, camera, { sketch, end: pen.strokes, share }, em);
  paintCaptions(context, camera, sketch.captions.slice(0, pen.captions));
  paintLines(surface, camera, now.extra, COLOURS.bad, false);
  paintLines(surface, camera, now.missing, COLOURS.blue, true);
  // The portrait would hide points that are to be counted.
  if (measurement) paintPoints(surface, camera, measurement.points);
  else paintPen(surface, camera, now, before);
  return isExact;
}
