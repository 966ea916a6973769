import type { DisplayList, Point } from '../core/protocol';
import { Camera } from './camera';
import { between, distance, Grid, sameCell } from './grid';
import { Pen } from './pen';
import type { Scene } from './scene';
import { type Aim, paintAim, paintLayer, type Pose } from './theme';

const IMPACT_MILLISECONDS = 380;
/** A longer way than this is a jump in time, not a move. */
const LONGEST_GLIDE = 1.6;

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Keeps a canvas showing a scene by its display list: sharp at any size, with the Robot gliding and staying in view. */
export class Picture {
  readonly camera = new Camera();
  private readonly sizeWatcher = new ResizeObserver(() => {
    this.resize();
  });
  private glide: { from: Point; startedAt: number; lasts: number } = { from: [0, 0], startedAt: 0, lasts: 0 };
  private hitAt = -Infinity;
  private aim: Aim | null = null;
  private followsRobot = false;
  /** The user has panned or zoomed, so a change of size does not fit the field again. */
  private isSteered = false;
  private request = 0;
  private fitKey: unknown;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private scene: Scene,
    public list: DisplayList,
    private readonly withBubbles: boolean,
  ) {
    this.sizeWatcher.observe(canvas);
  }

  get grid(): Grid {
    return new Grid(this.list.tiling);
  }

  close(): void {
    this.sizeWatcher.disconnect();
    cancelAnimationFrame(this.request);
  }

  show(scene: Scene, list: DisplayList, glideMilliseconds: number, fitKey: unknown): void {
    const now = performance.now();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!sameCell(scene.robot, this.scene.robot)) {
      const from = this.poseAt(now).place;
      const way = distance(this.grid.centre(this.scene.robot), this.grid.centre(scene.robot));
      const glides = !isCalm && scene.field === this.scene.field && way < LONGEST_GLIDE;
      this.glide = { from, startedAt: now, lasts: glides ? glideMilliseconds : 0 };
      this.followsRobot = true;
    }
    if (scene.hit && scene.hit !== this.scene.hit && !isCalm) this.hitAt = now;
    this.scene = scene;
    this.list = list;
    if (fitKey !== this.fitKey) this.fit();
    this.fitKey = fitKey;
    this.redraw();
  }

  fit(): void {
    this.isSteered = false;
    this.followsRobot = true;
    this.camera.fit(this.list.bounds, this.grid.centre(this.scene.robot));
    this.redraw();
  }

  steer(move: (camera: Camera) => void): void {
    this.isSteered = true;
    this.followsRobot = false;
    move(this.camera);
    this.redraw();
  }

  aimAt(aim: Aim | null): void {
    this.aim = aim;
    this.redraw();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    Object.assign(this.camera, { width, height });
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    if (!this.isSteered) this.fit();
    this.draw();
  }

  private redraw(): void {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      this.draw();
    });
  }

  private poseAt(now: number): Pose {
    const { from, startedAt, lasts } = this.glide;
    const target = this.grid.centre(this.scene.robot);
    return {
      place: now >= startedAt + lasts ? target : between(from, target, ease((now - startedAt) / lasts)),
      impact: Math.min(1, (now - this.hitAt) / IMPACT_MILLISECONDS),
      withBubbles: this.withBubbles,
    };
  }

  private draw(): void {
    const context = this.canvas.getContext('2d');
    if (!context || this.camera.width === 0) return;
    const now = performance.now();
    const pose = this.poseAt(now);
    const { scene, camera } = this;
    if (this.followsRobot) camera.keepInView(pose.place, scene.field.kind === 'endless' ? 1.5 : 0.5);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    const pen = new Pen(context, camera, this.grid);
    for (const layer of this.list.layers) paintLayer(pen, layer, scene, pose);
    if (this.aim) paintAim(pen, this.aim);
    if (pose.impact < 1 || now < this.glide.startedAt + this.glide.lasts) this.redraw();
  }
}
