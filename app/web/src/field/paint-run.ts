// The parts of a picture that tell of a run: the trail, the Robot, its sensors, and what went wrong.

import type { Cell, Reading, Side } from '../core/protocol';
import { between, type Point, sameCell, SHIFTS } from './grid';
import { wallPixels } from './paint-field';
import { disc, fillShape, font, INK, type Pen, roundedBox, strokeShape } from './pen';
import { robotShapes } from './robot';
import type { Scene } from './scene';

/** On the largest fields the Robot is drawn bigger than its cell, to be seen at all. */
const LEAST_ROBOT_PIXELS = 18;
const BUBBLE_SCALE = 20;

/** Where an animation has got to. */
export interface Pose {
  place: Point;
  /** From 0 to 1 while the Robot runs into a wall. */
  impact: number;
}

export function paintTrail(pen: Pen, scene: Scene, pose: Pose): void {
  const width = Math.max(2, Math.round(pen.scale * 0.08));
  const route = scene.walk?.trail ?? [];
  const isRoute = route.length > 1;
  const cells = isRoute ? route : scene.trail.slice(0, -1);
  const points = (isRoute && scene.field.kind === 'triangles' ? zigzag(cells) : cells).map((cell) =>
    pen.grid.centre(cell),
  );
  if (!points[0]) return;
  pen.stroke([isRoute ? points : [...points, pose.place]], INK.trail + '99', width);
  pen.at(points[0], (context) => {
    fillShape(context, disc(0, 0, 11), INK.floor);
    strokeShape(context, disc(0, 0, 11), INK.trail, 7);
  });
}

/** A route lists only its turns, but between triangles a straight stretch is a zigzag. */
function zigzag(turns: Cell[]): Cell[] {
  return turns.flatMap(([x, y], index) => {
    const [fromX] = turns[index - 1] ?? [x];
    const stretch = Math.max(1, Math.abs(x - fromX));
    return Array.from({ length: stretch }, (_, step): Cell => [fromX + Math.sign(x - fromX) * (step + 1), y]);
  });
}

function paintCross(context: CanvasRenderingContext2D): void {
  strokeShape(context, 'M-18 -18l36 36m0 -36l-36 36', INK.bad, 10);
}

function paintRing(context: CanvasRenderingContext2D): void {
  fillShape(context, disc(0, 0, 18), INK.floor);
  strokeShape(context, disc(0, 0, 18), INK.bad, 9);
}

/** Over the Robot: the sign for the cell that it stands in moves to a corner. */
export function paintMistakes(pen: Pen, { extra, missing, robot }: Scene): void {
  for (const [areas, paintSign] of [
    [extra, paintCross],
    [missing, paintRing],
  ] as const) {
    pen.inCells(areas, (context, cell) => {
      if (sameCell(cell, robot)) {
        context.transform(0.5, 0, 0, 0.5, 32, -30);
        fillShape(context, disc(0, 0, 36), INK.floor);
      }
      paintSign(context);
    });
  }
}

/** The middle of that side of the Robot's cell, or the way to a triangle's tip. */
function pointOnSide(pen: Pen, scene: Scene, side: Side): Point {
  const edge = pen.grid.edge(scene.robot, side);
  const [x, y] = pen.grid.centre(scene.robot);
  return edge ? between(...edge, 0.5) : [x, y + SHIFTS[side][1] * 0.8];
}

function markSide(pen: Pen, scene: Scene, side: Side, colour: string, pixels: number): void {
  const edge = pen.grid.edge(scene.robot, side);
  if (edge) pen.stroke([edge], colour, pixels);
}

function burst(radius: number): string {
  const spikes = Array.from({ length: 16 }, (_, index) => {
    const reach = index % 2 === 0 ? radius : radius * 0.52;
    return `${Math.cos((index * Math.PI) / 8) * reach} ${Math.sin((index * Math.PI) / 8) * reach}`;
  });
  return `M${spikes.join('L')}z`;
}

function paintCrash(pen: Pen, point: Point, impact: number): void {
  const radius = 30 * Math.min(1, impact * 2) + 12 * Math.sin(impact * Math.PI);
  const draw = (context: CanvasRenderingContext2D) => {
    fillShape(context, burst(radius), '#ffd23f');
    strokeShape(context, burst(radius), INK.bad, 5);
  };
  pen.at(point, draw, LEAST_ROBOT_PIXELS * 1.5);
}

/** «справа свободно? да», above the Robot if there is room. `row` stacks several. */
function paintBubble(pen: Pen, place: Point, { name, answer }: Reading, row: number): void {
  const { context, camera } = pen;
  const size = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.95;
  const [question, reply] = [`${name}?`, answer ? '✓ да' : '✕ нет'];
  context.save();
  context.font = font(size);
  context.textBaseline = 'middle';
  const [asked, replied] = [context.measureText(question).width, context.measureText(reply).width];
  const [width, height] = [asked + replied + size * 2.3, size * 2];
  const [x, y] = camera.toScreen(place);
  const offset = pen.scale * 0.6 + height * (0.6 + row * 1.1);
  const isBelow = y < pen.scale * 0.6 + height * 2.3;
  context.translate(Math.max(4, Math.min(x - width / 2, camera.width - width - 4)), y + (isBelow ? offset : -offset));
  fillShape(context, roundedBox(width / 2, 0, width, height, size), INK.wall);
  const pill = roundedBox(width - replied / 2 - size * 0.7, 0, replied + size, size * 1.6, size * 0.8);
  fillShape(context, pill, answer ? '#b9f3d2' : '#ffd7d9');
  context.fillStyle = '#ffffff';
  context.fillText(question, size * 0.7, 1);
  context.fillStyle = INK.wall;
  context.fillText(reply, width - replied - size * 0.7, 1);
  context.restore();
}

export function paintRobot(pen: Pen, scene: Scene, pose: Pose, withBubbles: boolean): void {
  const { hit, sensors, mood } = scene;
  for (const { side } of sensors) if (side) markSide(pen, scene, side, '#19b6d8aa', wallPixels(pen) * 2 + 2);
  if (hit) markSide(pen, scene, hit, INK.bad, wallPixels(pen) + 3);
  const wall = hit && pointOnSide(pen, scene, hit);
  const place = wall ? between(pose.place, wall, Math.sin(pose.impact * Math.PI) * 0.4) : pose.place;
  const draw = (context: CanvasRenderingContext2D) => {
    if (mood === 'crashed') context.rotate(-0.22 * pose.impact);
    for (const { path, colour, strokeWidth } of robotShapes(mood, hit ?? sensors[0]?.side ?? scene.heading)) {
      if (strokeWidth) strokeShape(context, path, colour, strokeWidth);
      else fillShape(context, path, colour);
    }
  };
  pen.at(place, draw, LEAST_ROBOT_PIXELS);
  if (wall && mood === 'crashed') paintCrash(pen, wall, pose.impact);
  if (!withBubbles || pen.scale < BUBBLE_SCALE) return;
  sensors.forEach((reading, row) => {
    paintBubble(pen, place, reading, row);
  });
}
