// How the page shows the layers of a Robot's field: colours, what is left out when cells are small, and the moving parts.

import type { Cell, Layer, Point, Reading, Side, WalkProgress } from '../core/protocol';
import { between, rectOf, sameCell, SHIFTS } from './grid';
import { disc, fillShape, font, type Pen, roundedBox, strokeShape } from './pen';
import { robotShapes } from './robot';
import type { Scene } from './scene';

const INK = {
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
  good: '#14794a',
  bad: '#d12f3c',
};

/** Pixels to a cell below which a detail is left out. */
const GRID_SCALE = 6;
const SIGN_SCALE = 11;
const BUBBLE_SCALE = 20;
const NUMBER_SCALE = 24;

/** On the largest fields the Robot is drawn bigger than its cell, to be seen at all. */
const LEAST_ROBOT_PIXELS = 18;

/** From few visits to many. Each is darker than the last, so the order shows without colour too. */
export const HEAT = ['#fff3d9', '#ffe2a8', '#ffc77d', '#ffa45e', '#f57c4a', '#dc5441', '#b03346', '#77214a'];

export function gridColour(): string {
  return document.documentElement.classList.contains('projector') ? INK.projectedGridLine : INK.gridLine;
}

function wallPixels(pen: Pen): number {
  return Math.max(1, Math.round(Math.min(pen.scale * 0.11 + 0.6, 10)));
}

export function mostVisits(walk: WalkProgress): number {
  return walk.visits.reduce((most, [, , visits]) => Math.max(most, visits), 1);
}

function paintHeat(pen: Pen, walk: WalkProgress): void {
  const most = Math.max(mostVisits(walk), HEAT.length);
  const levelOf = (visits: number) => Math.ceil((visits / most) * HEAT.length) - 1;
  HEAT.forEach((colour, level) => {
    const cells = walk.visits.filter(([, , visits]) => levelOf(visits) === level);
    pen.fill(
      cells.map(([x, y]) => rectOf([x, y])),
      colour,
    );
  });
  if (pen.scale < NUMBER_SCALE) return;
  for (const [x, y, visits] of walk.visits) {
    pen.inCells([rectOf([x, y])], (context) => {
      context.font = font(visits < 100 ? 42 : 34, 500);
      context.fillStyle = levelOf(visits) < 5 ? INK.label : '#ffffff';
      context.fillText(String(visits), 0, 3, 84);
    });
  }
}

function paintFlag(context: CanvasRenderingContext2D): void {
  fillShape(context, roundedBox(0, 0, 80, 80, 14), '#14794a1f');
  strokeShape(context, 'M-16 28V-28', INK.good, 6);
  fillShape(context, 'M-16 -30L28 -13L-16 4z', INK.good);
}

/** Where an animation has got to. */
export interface Pose {
  place: Point;
  /** From 0 to 1 while the Robot runs into a wall. */
  impact: number;
  /** Whether the answers of the sensors are spelled out. */
  withBubbles: boolean;
}

function paintTrail(pen: Pen, scene: Scene, pose: Pose): void {
  const width = Math.max(2, Math.round(pen.scale * 0.08));
  const route = scene.walk?.trail ?? [];
  const isRoute = route.length > 1;
  const cells = isRoute ? route : scene.trail.slice(0, -1);
  const points = (isRoute && !pen.grid.isSquare ? zigzag(cells) : cells).map((cell) => pen.grid.centre(cell));
  if (!points[0]) return;
  pen.stroke([isRoute ? points : [...points, pose.place]], INK.trail + '99', width);
  pen.at(points[0], (context) => {
    fillShape(context, disc(0, 0, 11), INK.floor);
    strokeShape(context, disc(0, 0, 11), INK.trail, 7);
  });
}

/** A route lists only its turns, but between triangles a straight line is a zigzag. */
function zigzag(turns: Cell[]): Cell[] {
  return turns.flatMap(([x, y], index) => {
    const [fromX] = turns[index - 1] ?? [x];
    const length = Math.max(1, Math.abs(x - fromX));
    return Array.from({ length: length }, (_, move): Cell => [fromX + Math.sign(x - fromX) * (move + 1), y]);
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
function paintMistakes(pen: Pen, { extra, missing, robot }: Scene): void {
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

function paintRobot(pen: Pen, scene: Scene, pose: Pose): void {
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
  if (!pose.withBubbles || pen.scale < BUBBLE_SCALE) return;
  sensors.forEach((reading, row) => {
    paintBubble(pen, place, reading, row);
  });
}

function paintGoalSign(context: CanvasRenderingContext2D): void {
  context.setLineDash([7, 11]);
  strokeShape(context, roundedBox(0, 0, 58, 58, 12), INK.goalEdge, 4);
}

/** The scene's paint is that of the moment, and stands in for the paint that the field began with. */
function paintMoment(pen: Pen, { painted, unpainted, extra, missing, walk }: Scene): void {
  pen.fill([...painted, ...unpainted.map(rectOf)], INK.paint, unpainted.length === 0);
  pen.fill([...extra, ...missing], INK.bad + '26');
  if (walk && walk.visits.length > 0) paintHeat(pen, walk);
}

/** The least scale at which the layers of a role are drawn. */
const LEAST_SCALES: Partial<Record<string, number>> = {
  grid: GRID_SCALE,
  'goal-sign': SIGN_SCALE,
  label: SIGN_SCALE,
  reading: NUMBER_SCALE,
};

/** The page's own look for a role. A layer of any other role is drawn with its own pen. */
const LOOKS: Partial<Record<string, (pen: Pen, layer: Layer, scene: Scene, pose: Pose) => void>> = {
  floor: (pen, { cells }) => pen.fill(cells, INK.floor),
  goal: (pen, { cells }) => pen.fill(cells, pen.scale < SIGN_SCALE ? '#ffe9a8' : INK.goal, true),
  paint: (pen, _, scene) => paintMoment(pen, scene),
  grid: (pen, { sides }) => pen.stroke(pen.edgesOf(sides), gridColour(), 1),
  block: (pen, { cells }) => pen.fill(cells, INK.block),
  finish: (pen, { cells }) => pen.inCells(cells, paintFlag, 14),
  'goal-sign': (pen, { cells }) => pen.inCells(cells, paintGoalSign),
  trail: (pen, _, scene, pose) => paintTrail(pen, scene, pose),
  wall: (pen, { sides }) => pen.stroke(pen.edgesOf(sides), INK.wall, wallPixels(pen)),
  robot: (pen, _, scene, pose) => {
    paintRobot(pen, scene, pose);
    paintMistakes(pen, scene);
  },
};

export function paintLayer(pen: Pen, layer: Layer, scene: Scene, pose: Pose): void {
  if (pen.scale < (LEAST_SCALES[layer.role] ?? 0)) return;
  const look = LOOKS[layer.role];
  if (look) look(pen, layer, scene, pose);
  else pen.layer(layer);
}

/** The cell, or the side of it, that a drawing tool is about to change. */
export interface Aim {
  cell: Cell;
  side: Side | null;
}

export function paintAim(pen: Pen, { cell, side }: Aim): void {
  const edge = side && pen.grid.edge(cell, side);
  const outlines = pen.grid.polygons(rectOf(cell)).map((corners) => [...corners, ...corners.slice(0, 1)]);
  if (edge) pen.stroke([edge], INK.trail + '99', wallPixels(pen) + 4);
  else pen.stroke(outlines, INK.trail, 3);
}
