// Mouse, pen and fingers on the field: drawing, panning and zooming.

import type { App } from '../app';
import type { Lesson } from '../lesson/lesson';
import { Stroke } from './editing';
import { between, contains, distance, nearestSide, type Point } from './grid';
import { listenToPanning, pixelOf } from './panning';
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
  let drag: Drag | null = null;
  const pressed = listenToPanning(picture, signal, () => !drag);

  const on = <Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name]) => void) => {
    canvas.addEventListener(name, act, { signal });
  };
  const pointOf = (event: MouseEvent) => camera.toPlane(pixelOf(canvas, event));

  on('pointerdown', (event) => {
    const draws = app.lesson.editing.tool.value !== 'hand' && event.button === 0 && pressed.size === 1;
    drag = draws ? new Drag(app.lesson, picture, pointOf(event)) : null;
  });
  on('pointermove', (event) => {
    drag?.moveTo(pointOf(event));
    if (event.pointerType !== 'touch') picture.aimAt(aimOf(app.lesson, picture, pointOf(event)));
  });
  on('pointerup', () => {
    drag?.release();
    drag = null;
  });
  on('pointercancel', () => {
    drag = null;
  });
  on('pointerleave', () => {
    picture.aimAt(null);
  });
}
