import type { DisplayList, Point } from '../core/protocol';

/** Pixels for a unit of the plane. */
const MIN_SCALE = 3;
const MAX_SCALE = 200;
/** For a field that does not fit even at the least scale: one looks at the Robot's surroundings instead. */
const CLOSE_SCALE = 28;

/** Pixels left free at both sides together. */
const ZOOM_BUTTONS_ROOM = 110;

/** Which part of the plane fills a canvas. */
export class Camera {
  centre: Point = [0, 0];
  scale = 40;
  width = 0;
  height = 0;

  /** The least and the greatest scale that zooming reaches. */
  constructor(private readonly scales: readonly [number, number] = [MIN_SCALE, MAX_SCALE]) {}

  toScreen([x, y]: Point): Point {
    return [(x - this.centre[0]) * this.scale + this.width / 2, (y - this.centre[1]) * this.scale + this.height / 2];
  }

  toPlane([x, y]: Point): Point {
    return [(x - this.width / 2) / this.scale + this.centre[0], (y - this.height / 2) / this.scale + this.centre[1]];
  }

  /** Shows all within the bounds, or else the surroundings of `focus`. */
  fit([[left, top], [right, bottom]]: DisplayList['bounds'], focus: Point): void {
    const shorter = Math.min(this.width, this.height);
    const margin = Math.max(12, shorter * 0.1);
    const sideMargin = Math.max(margin, Math.min(this.width * 0.16, ZOOM_BUTTONS_ROOM));
    const scale = Math.min((this.width - sideMargin) / (right - left), (this.height - margin) / (bottom - top));
    const fits = scale >= MIN_SCALE;
    this.scale = fits ? Math.max(MIN_SCALE, Math.floor(Math.min(scale, shorter / 4.5, MAX_SCALE))) : CLOSE_SCALE;
    this.centre = fits ? [(left + right) / 2, (top + bottom) / 2] : focus;
  }

  /** Drags the picture by so many pixels. */
  pan(dx: number, dy: number): void {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale];
  }

  /** What is under the pixel `at` stays there. */
  zoom(factor: number, at: Point = [this.width / 2, this.height / 2]): void {
    const fixed = this.toPlane(at);
    this.scale = Math.max(this.scales[0], Math.min(this.scale * factor, this.scales[1]));
    const moved = this.toScreen(fixed);
    this.pan(at[0] - moved[0], at[1] - moved[1]);
  }

  /** Pans as little as will keep `point` so many units away from the edges; a point far out of sight is centred. */
  keepInView(point: Point, units: number): void {
    const margin = Math.min(units * this.scale, this.width / 2, this.height / 2);
    const [x, y] = this.toScreen(point);
    const shift = (at: number, size: number) => Math.max(margin, Math.min(at, size - margin)) - at;
    const [dx, dy] = [shift(x, this.width), shift(y, this.height)];
    if (Math.abs(dx) > this.width || Math.abs(dy) > this.height) this.centre = point;
    else this.pan(dx, dy);
  }
}
