// Dragging a picture, and zooming it with the wheel or two fingers.

import type { Camera } from './camera';
import { between, distance, type Point } from './grid';

export interface Steerable {
  readonly canvas: HTMLCanvasElement;
  steer(move: (camera: Camera) => void): void;
}

export function pixelOf(canvas: HTMLCanvasElement, event: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** Returns the pointers that are pressed, which it keeps up to date. */
export function listenToPanning(
  picture: Steerable,
  signal: AbortSignal,
  mayPan = () => true,
): ReadonlyMap<number, Point> {
  const { canvas } = picture;
  const pressed = new Map<number, Point>();
  const options = { signal, passive: false };

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(canvas, event));
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(canvas, event)];
    if (!from) return;
    pressed.set(event.pointerId, to);
    if (!mayPan()) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    picture.steer((camera) => {
      if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), between(from, other, 0.5));
      camera.pan((to[0] - from[0]) / pressed.size, (to[1] - from[1]) / pressed.size);
    });
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
    picture.steer((camera) => camera.zoom(Math.exp(-pixels / 600), pixelOf(canvas, event)));
  }

  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointermove', move, options);
  canvas.addEventListener('wheel', turnWheel, options);
  for (const name of ['pointerup', 'pointercancel'] as const)
    canvas.addEventListener(name, (event) => pressed.delete(event.pointerId), options);
  return pressed;
}
