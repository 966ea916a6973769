// Keys on the field. With a drawing tool the arrows move a frame over the cells; otherwise they drive the Robot.

import type { App } from '../app';
import type { Cell, Side } from '../core/protocol';
import { Stroke } from './editing';
import { contains, SHIFTS } from './grid';
import type { Picture } from './picture';
import { boundsOf } from './scene';

export const ARROW_KEYS: Partial<Record<string, Side>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export const ZOOM_STEP = 1.3;
export const ZOOM_KEYS: Partial<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

export function listenToKeys(app: App, picture: Picture, signal: AbortSignal): void {
  let framed: Cell | null = null;

  function isOnField(cell: Cell): boolean {
    const bounds = boundsOf(app.lesson.stage.value.field);
    return !bounds || contains(bounds, cell);
  }

  function draw(event: KeyboardEvent, side: Side | undefined): void {
    const { editing, stage } = app.lesson;
    const tool = editing.tool.value;
    const cell = framed && isOnField(framed) ? framed : stage.value.field.robot;
    const next: Cell = side && !event.shiftKey ? [cell[0] + SHIFTS[side][0], cell[1] + SHIFTS[side][1]] : cell;
    if (side && event.shiftKey) new Stroke(editing).wall(cell, side);
    if (!side && tool !== 'hand' && tool !== 'wall') new Stroke(editing).use(tool, cell);
    const shown = (framed = isOnField(next) ? next : cell);
    picture.aimAt({ cell: shown, side: null });
    picture.steer((camera) => {
      camera.keepInView(picture.grid.centre(shown), 0.5);
    });
  }

  /** False for a key that means nothing here. */
  function press(event: KeyboardEvent): boolean {
    const { driving, editing } = app.lesson;
    const [side, zoom] = [ARROW_KEYS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey) {
      if (event.code !== 'KeyZ' && event.code !== 'KeyY') return false;
      if (event.code === 'KeyY' || event.shiftKey) editing.redo();
      else editing.undo();
    } else if (zoom) {
      picture.steer((camera) => {
        camera.zoom(zoom);
      });
    } else if (event.key === '0') picture.fit();
    else if (event.altKey || (!side && event.key !== ' ')) return false;
    else if (editing.tool.value === 'hand') driving.command(side ?? 'paint');
    else draw(event, side);
    return true;
  }

  const onKey = (event: KeyboardEvent) => {
    if (press(event)) event.preventDefault();
  };
  const onBlur = () => {
    picture.aimAt(null);
  };
  picture.canvas.addEventListener('keydown', onKey, { signal });
  picture.canvas.addEventListener('blur', onBlur, { signal });
}
