// Painting strokes, however many. All but the latest are kept as an image, which is made a little in each frame.

import { Camera } from '../field/camera';
import type { Sketch } from './sketch';

/** A drawing of up to so many strokes is painted whole in every frame. */
const LIVE_STROKES = 600;
/** Of a larger one, at most twice this many are. */
const STROKES_IN_BLOCK = 100;
/** What one frame may add to the image: a stroke costs its length on the screen, and this much besides. */
const PIXELS_IN_FRAME = 250_000;
const PIXELS_FOR_STROKE = 40;
/** A long path that crosses itself is slow to fill. */
const STROKES_IN_PATH = 100;

/** Thick lines would blot out a dense drawing, and lines of one device pixel are by far the quickest. */
function widthFor({ strokeCount }: Sketch, em: number): number {
  if (strokeCount <= LIVE_STROKES) return em / 5.5;
  return strokeCount <= 3000 ? em / 10 : 1 / devicePixelRatio;
}

export function cssColour(bits: number): string {
  return `#${bits.toString(16).padStart(6, '0')}`;
}

export interface Strokes {
  sketch: Sketch;
  first: number;
  end: number;
  /** How much of the last one is drawn yet. */
  share?: number;
}

/** Returns what it cost, in pixels. The camera's y is the drawing's −y. */
export function paintStrokes(
  context: CanvasRenderingContext2D,
  { centre, scale, width, height }: Camera,
  { sketch, first, end, share = 1 }: Strokes,
  colourOf = cssColour,
): number {
  const [left, top] = [width / 2 - centre[0] * scale, height / 2 - centre[1] * scale];
  let [index, inPath, colour, cost] = [first, 0, -1, 0];
  context.beginPath();
  sketch.forEach(first, end, (fromX, fromY, toX, toY, ink) => {
    const part = ++index === end ? share : 1;
    const x1 = left + fromX * scale;
    const y1 = top - fromY * scale;
    const x2 = x1 + (toX - fromX) * scale * part;
    const y2 = y1 - (toY - fromY) * scale * part;
    cost += 1;
    if (Math.max(x1, x2) < -4 || Math.max(y1, y2) < -4 || Math.min(x1, x2) > width + 4 || Math.min(y1, y2) > height + 4)
      return;
    if (ink !== colour || inPath++ === STROKES_IN_PATH) {
      context.stroke();
      context.beginPath();
      if (ink !== colour) context.strokeStyle = colourOf(ink);
      [colour, inPath] = [ink, 0];
    }
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
    cost += PIXELS_FOR_STROKE + Math.min(Math.abs(x2 - x1) + Math.abs(y2 - y1), width + height);
  });
  context.stroke();
  return cost;
}

/** The first `count` strokes of a sketch, as one camera sees them. */
class InkImage {
  readonly canvas = document.createElement('canvas');
  readonly camera: Camera;
  count = 0;

  constructor(
    readonly sketch: Sketch,
    camera: Camera,
    private readonly lineWidth: number,
  ) {
    this.camera = Object.assign(new Camera(), camera);
    this.canvas.width = Math.round(camera.width * devicePixelRatio);
    this.canvas.height = Math.round(camera.height * devicePixelRatio);
  }

  suits({ centre, scale, width, height }: Camera, lineWidth: number): boolean {
    const own = this.camera;
    const isSameView = String(own.centre) === String(centre) && own.scale === scale;
    return isSameView && own.width === width && own.height === height && this.lineWidth === lineWidth;
  }

  /** Does one frame's work towards `count`. */
  grow(count: number): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(context, { lineWidth: this.lineWidth, lineCap: this.lineWidth > 1 ? 'round' : 'butt' });
    for (let cost = 0; cost < PIXELS_IN_FRAME && this.count < count;) {
      const end = Math.min(count, this.count + STROKES_IN_BLOCK);
      cost += paintStrokes(context, this.camera, { sketch: this.sketch, first: this.count, end });
      this.count = end;
    }
  }

  /** Stretched, if the camera has moved since. */
  showOn(context: CanvasRenderingContext2D, camera: Camera): void {
    const [x, y] = camera.toScreen(this.camera.toPlane([0, 0]));
    const factor = camera.scale / this.camera.scale / devicePixelRatio;
    context.drawImage(this.canvas, x, y, this.canvas.width * factor, this.canvas.height * factor);
  }
}

export class InkPainter {
  private shown: InkImage | null = null;
  /** Takes the place of `shown` once it is whole, so that the picture never blinks. */
  private next: InkImage | null = null;

  /** Paints the first `count` strokes. False if that is not yet exact, and another frame is needed. */
  paint(context: CanvasRenderingContext2D, camera: Camera, strokes: Omit<Strokes, 'first'>, em: number): boolean {
    const { sketch, end } = strokes;
    const lineWidth = widthFor(sketch, em);
    if (this.shown?.sketch !== sketch || end <= LIVE_STROKES) this.shown = this.next = null;
    const isExact = end <= LIVE_STROKES || this.catchUp(camera, sketch, end, lineWidth);
    this.shown?.showOn(context, camera);
    context.lineWidth = lineWidth;
    const first = this.shown?.count ?? 0;
    if (end - first <= LIVE_STROKES) paintStrokes(context, camera, { ...strokes, first });
    return isExact;
  }

  private catchUp(camera: Camera, sketch: Sketch, end: number, lineWidth: number): boolean {
    // A block is left out of the image, so that a few steps back need no new one.
    const wanted = (Math.floor(end / STROKES_IN_BLOCK) - 1) * STROKES_IN_BLOCK;
    const serves = (image: InkImage) => image.count < end && image.suits(camera, lineWidth);
    this.shown ??= new InkImage(sketch, camera, lineWidth);
    if (serves(this.shown)) {
      this.next = null;
      this.shown.grow(wanted);
    } else {
      // One that is under way is finished even for a camera that has moved on, or a growing drawing would never show.
      this.next ??= new InkImage(sketch, camera, lineWidth);
      this.next.grow(wanted);
      if (this.next.count >= Math.min(wanted, this.shown.count)) [this.shown, this.next] = [this.next, null];
    }
    return serves(this.shown) && this.shown.count >= wanted;
  }
}
