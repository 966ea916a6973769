// The parts of a picture that stay still: the floor, paint, labels and walls.

import type { Drawing, Labels, Rect, WalkProgress } from '../core/protocol';
import { projector } from '../view';
import { clipped, rectOf, type Segment } from './grid';
import { disc, fillShape, font, INK, type Pen, roundedBox, strokeShape } from './pen';
import { boundsOf, type Scene } from './scene';

/** Pixels to a cell below which a detail is left out. */
const GRID_SCALE = 6;
const SIGN_SCALE = 11;
const NUMBER_SCALE = 24;

/** From few visits to many. Each is darker than the last, so the order shows without colour too. */
export const HEAT = ['#fff3d9', '#ffe2a8', '#ffc77d', '#ffa45e', '#f57c4a', '#dc5441', '#b03346', '#77214a'];

export function wallPixels(pen: Pen): number {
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
    pen.inCell([x, y], (context) => {
      context.font = font(visits < 100 ? 42 : 34, 500);
      context.fillStyle = levelOf(visits) < 5 ? INK.label : '#ffffff';
      context.fillText(String(visits), 0, 3, 84);
    });
  }
}

function paintLabels(context: CanvasRenderingContext2D, labels: Labels, withNumbers: boolean): void {
  if (labels.marked) fillShape(context, disc(27, 27, 9), INK.label);
  context.fillStyle = INK.label;
  context.font = font(36, 700);
  context.fillText(labels.upper, -25, -22);
  context.fillText(labels.lower, -25, 26);
  if (!withNumbers) return;
  context.fillStyle = INK.faint;
  context.font = font(21);
  context.textAlign = 'right';
  if (labels.radiation !== 0) context.fillText(`☢${labels.radiation}`, 43, -30, 52);
  if (labels.temperature !== 0) context.fillText(`${labels.temperature}°`, 43, -6, 52);
}

function paintFlag(context: CanvasRenderingContext2D): void {
  fillShape(context, roundedBox(0, 0, 80, 80, 14), '#14794a1f');
  strokeShape(context, 'M-16 28V-28', INK.good, 6);
  fillShape(context, 'M-16 -30L28 -13L-16 4z', INK.good);
}

function border([left, top, right, bottom]: Rect, pen: Pen): Segment[] {
  const column = (x: number): Rect => [x, top, x, bottom];
  const row = (y: number): Rect => [left, y, right, y];
  return [...pen.edgesOf([column(left), column(right + 1)], 'left'), ...pen.edgesOf([row(top), row(bottom + 1)], 'up')];
}

/** The left and top sides of `areas`, as far as they touch a cell of the field. */
function edgesWithin(pen: Pen, field: Drawing, leftOf: Rect[], topOf: Rect[]): Segment[] {
  const [left, top, right, bottom] = boundsOf(field) ?? pen.visible;
  return [
    ...pen.edgesOf(
      leftOf.map((area) => clipped(area, [left, top, right + 1, bottom])),
      'left',
    ),
    ...pen.edgesOf(
      topOf.map((area) => clipped(area, [left, top, right, bottom + 1])),
      'up',
    ),
  ];
}

export function paintFloor(pen: Pen, scene: Scene): void {
  const { field, goal, walk } = scene;
  pen.fill([boundsOf(field) ?? pen.visible], INK.floor);
  pen.fill(goal, pen.scale < SIGN_SCALE ? '#ffe9a8' : INK.goal, true);
  pen.fill([...scene.painted, ...scene.unpainted.map(rectOf)], INK.paint, scene.unpainted.length === 0);
  pen.fill([...scene.extra, ...scene.missing], INK.bad + '26');
  if (walk && walk.visits.length > 0) paintHeat(pen, walk);
  const gridLine = projector.value ? INK.projectedGridLine : INK.gridLine;
  if (pen.scale >= GRID_SCALE) pen.stroke(edgesWithin(pen, field, [pen.visible], [pen.visible]), gridLine, 1);
  pen.fill(field.blocks, INK.block);
  const finish = scene.finish ?? walk?.exit;
  if (finish) pen.inCell(finish, paintFlag, 14);
  if (pen.scale < SIGN_SCALE) return;
  pen.inCells(goal, (context) => {
    context.setLineDash([7, 11]);
    strokeShape(context, roundedBox(0, 0, 58, 58, 12), INK.goalEdge, 4);
  });
  for (const labels of field.labels) {
    pen.inCell(labels.cell, (context) => {
      paintLabels(context, labels, pen.scale >= NUMBER_SCALE);
    });
  }
}

export function paintWalls(pen: Pen, field: Drawing): void {
  const bounds = boundsOf(field);
  const rim = bounds && field.kind === 'room' ? border(bounds, pen) : [];
  pen.stroke([...rim, ...edgesWithin(pen, field, field.leftWalls, field.topWalls)], INK.wall, wallPixels(pen));
}
