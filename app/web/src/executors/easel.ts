import { Camera } from '../field/camera';
import { Grid } from '../field/grid';
import { Pen } from '../field/pen';
import { paintGrasshopper } from './grasshopper-look';
import { InkPainter } from './ink';
import type { Surface } from './look';
import { fitSheet, paintSheet } from './sheet-look';
import type { ListSight, Sight } from './sights';
import { paintVessels } from './vessels-look';

/** Pixels for a unit: from the whole plane that a pen may reach, to a tenth of a unit. */
const SHEET_SCALES = [1e-7, 4000] as const;

function paintList({ context }: Surface, camera: Camera, { list }: ListSight): void {
  camera.fit(list.bounds, [0, 0]);
  const pen = new Pen(context, camera, new Grid(list.tiling));
  for (const layer of list.layers) pen.layer(layer);
}

/** Keeps a canvas showing an executor: sharp at any size, and moving smoothly from each sight to the next. */
export class Easel {
  readonly camera = new Camera(SHEET_SCALES);
  private readonly ink = new InkPainter();
  private readonly sizeWatcher = new ResizeObserver(() => this.resize());
  private before: Sight;
  private move = { startedAt: 0, lasts: 0 };
  private em = 14;
  /** The user has panned or zoomed, so the drawing is not fitted again. */
  private isSteered = false;
  private request = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private sight: Sight,
  ) {
    this.before = sight;
    this.sizeWatcher.observe(canvas);
  }

  close(): void {
    this.sizeWatcher.disconnect();
    cancelAnimationFrame(this.request);
  }

  show(sight: Sight, glideMilliseconds: number): void {
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.move = { startedAt: performance.now(), lasts: isCalm ? 0 : glideMilliseconds };
    [this.before, this.sight] = [this.sight, sight];
    this.redraw();
  }

  fit(): void {
    this.isSteered = false;
    this.redraw();
  }

  steer(move: (camera: Camera) => void): void {
    this.isSteered = true;
    move(this.camera);
    this.redraw();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    Object.assign(this.camera, { width, height });
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.em = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.draw();
  }

  private redraw(): void {
    if (this.camera.width === 0) return;
    this.canvas.setAttribute('aria-busy', 'true');
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    const { width, height } = this.camera;
    const passed = this.move.lasts > 0 ? Math.min(1, (performance.now() - this.move.startedAt) / this.move.lasts) : 1;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
    const isExact = this.paint({ context, width, height, em: this.em, share: passed * passed * (3 - 2 * passed) });
    if (passed < 1 || !isExact) this.redraw();
    else this.canvas.setAttribute('aria-busy', 'false');
  }

  /** False if it needs another frame. */
  private paint(surface: Surface): boolean {
    const { sight, before, camera } = this;
    switch (sight.kind) {
      case 'sheet':
        if (!this.isSteered) fitSheet(camera, sight.extent, surface.em);
        return paintSheet(surface, camera, this.ink, sight, before.kind === sight.kind ? before : sight);
      case 'vessels':
        paintVessels(surface, sight, before.kind === sight.kind ? before : sight);
        return true;
      case 'grasshopper':
        paintGrasshopper(surface, sight, before.kind === sight.kind ? before : sight);
        return true;
      case 'list':
        paintList(surface, camera, sight);
        return true;
    }
  }
}
