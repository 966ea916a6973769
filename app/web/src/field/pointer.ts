// Mouse, pen and fingers on the field: drawing, panning and zooming.

import type { App } from '../app';
import type { Lesson } from '../lesson/lesson';
import { Stroke } from './editing';
import { between, contains, distance, nearestSide, type Point } from './grid';
import type { Picture } from './picture';
import { boundsOf } from './scene';
import type { Aim } from './theme';

/** A dragged wall takes only the sides whose middles it passes this near, so it does not catch those across it. */
const WALL_REACH = 0.27;
/** A fast drag reports few places; it is followed in steps of this length. */
const DRAG_STEP = 0.1;

/** A side on the rim of the field is the inner cell's, even if the pointer is just outside. */
function sideNear(lesson: Lesson, picture: Picture, point: Point): ReturnType<typeof nearestSide> {
  const nearest = nearestSide(picture.grid, point);
  const bounds = boundsOf(lesson.ownField.value);
  const edge = picture.grid.edge(nearest.cell, nearest.side);
  if (!bounds || !edge || contains(bounds, nearest.cell)) return nearest;
  const across = between(picture.grid.centre(nearest.cell), between(...edge, 0.5), 1.1);
  return { ...nearestSide(picture.grid, across), away: nearest.away };
}

function aimOf(lesson: Lesson, picture: Picture, point: Point): Aim | null {
  const { tool } = lesson.editing;
  const aim =
    tool.value === 'wall' ? sideNear(lesson, picture, point) : { cell: picture.grid.cellAt(point), side: null };
  const bounds = boundsOf(lesson.ownField.value);
  return tool.value !== 'hand' && (!bounds || contains(bounds, aim.cell)) ? aim : null;
}

/** From a press to its release. */
class Drag {
  private readonly stroke: Stroke;
  private lastAim = '';

  constructor(
    private readonly lesson: Lesson,
    private readonly picture: Picture,
    private point: Point,
  ) {
    this.stroke = new Stroke(lesson.editing);
  }

  moveTo(point: Point): void {
    const { tool } = this.lesson.editing;
    if (tool.value === 'labels' || tool.value === 'finish') return;
    const steps = Math.ceil(distance(this.point, point) / DRAG_STEP);
    for (let step = 0; step <= steps; ++step) {
      const passed = between(this.point, point, step / (steps || 1));
      if (tool.value !== 'wall' || sideNear(this.lesson, this.picture, passed).away < WALL_REACH) this.touch(passed);
    }
    this.point = point;
  }

  /** A plain click counts wherever it falls. */
  release(): void {
    if (this.lastAim === '') this.touch(this.point);
  }

  private touch(point: Point): void {
    const aim = aimOf(this.lesson, this.picture, point);
    const used = this.lesson.editing.tool.value;
    if (!aim || JSON.stringify(aim) === this.lastAim) return;
    this.lastAim = JSON.stringify(aim);
    if (aim.side) this.stroke.wall(aim.cell, aim.side);
    else if (used !== 'hand' && used !== 'wall') this.stroke.use(used, aim.cell);
  }
}

export function listenToPointer(app: App, picture: Picture, signal: AbortSignal): void {
  const { canvas, camera } = picture;
  const pressed = new Map<number, Point>();
  let drag: Drag | null = null;

  const on = <Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name]) => void) => {
    canvas.addEventListener(name, act, { signal, passive: false });
  };
  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  function panOrPinch(id: number, from: Point, to: Point): void {
    const other = [...pressed].find(([otherId]) => otherId !== id)?.[1];
    picture.steer(() => {
      if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), between(from, other, 0.5));
      camera.pan((to[0] - from[0]) / pressed.size, (to[1] - from[1]) / pressed.size);
    });
  }

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    const draws = app.lesson.editing.tool.value !== 'hand' && event.button === 0 && pressed.size === 1;
    drag = draws ? new Drag(app.lesson, picture, camera.toPlane(pixelOf(event))) : null;
  });
  on('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (from) pressed.set(event.pointerId, to);
    if (drag) drag.moveTo(camera.toPlane(to));
    else if (from) panOrPinch(event.pointerId, from, to);
    if (event.pointerType !== 'touch') picture.aimAt(aimOf(app.lesson, picture, camera.toPlane(to)));
  });
  on('pointerup', (event) => {
    drag?.release();
    drag = null;
    pressed.delete(event.pointerId);
  });
  on('pointercancel', (event) => {
    drag = null;
    pressed.delete(event.pointerId);
  });
  on('pointerleave', () => {
    picture.aimAt(null);
  });
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
    picture.steer(() => {
      camera.zoom(Math.exp(-pixels / 600), pixelOf(event));
    });
  });
}
