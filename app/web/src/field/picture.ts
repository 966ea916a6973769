import type { Cell, Side } from '../core/protocol';
import { Camera } from './camera';
import { between, distance, type Grid, gridOf, type Point, rectOf, sameCell } from './grid';
import { paintFloor, paintWalls, wallPixels } from './paint-field';
import { paintMistakes, paintRobot, paintTrail, type Pose } from './paint-run';
import { INK, Pen } from './pen';
import { extentOf, type Scene } from './scene';

const IMPACT_MILLISECONDS = 380;
/** A longer way than this is a jump in time, not a move. */
const LONGEST_GLIDE = 1.6;

/** The cell, or the side of it, that a drawing tool is about to change. */
export interface Aim {
  cell: Cell;
  side: Side | null;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Keeps a canvas showing a scene: sharp at any size, with the Robot gliding and staying in view. */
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

  constructor(
    readonly canvas: HTMLCanvasElement,
    private scene: Scene,
    private readonly withBubbles: boolean,
  ) {
    this.sizeWatcher.observe(canvas);
  }

  get grid(): Grid {
    return gridOf(this.scene.field.kind);
  }

  close(): void {
    this.sizeWatcher.disconnect();
    cancelAnimationFrame(this.request);
  }

  show(scene: Scene, glideMilliseconds: number): void {
    const now = performance.now();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!sameCell(scene.robot, this.scene.robot)) {
      const from = this.poseAt(now).place;
      const step = distance(this.grid.centre(this.scene.robot), this.grid.centre(scene.robot));
      const glides = !isCalm && scene.field === this.scene.field && step < LONGEST_GLIDE;
      this.glide = { from, startedAt: now, lasts: glides ? glideMilliseconds : 0 };
      this.followsRobot = true;
    }
    if (scene.hit && scene.hit !== this.scene.hit && !isCalm) this.hitAt = now;
    this.scene = scene;
    this.redraw();
  }

  fit(): void {
    this.isSteered = false;
    this.followsRobot = true;
    this.camera.fit(this.grid.boxOf(extentOf(this.scene)), this.grid.centre(this.scene.robot));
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
    paintFloor(pen, scene);
    paintTrail(pen, scene, pose);
    paintWalls(pen, scene.field);
    paintRobot(pen, scene, pose, this.withBubbles);
    paintMistakes(pen, scene);
    if (this.aim) this.drawAim(pen, this.aim);
    if (pose.impact < 1 || now < this.glide.startedAt + this.glide.lasts) this.redraw();
  }

  private drawAim(pen: Pen, { cell, side }: Aim): void {
    const edge = side && this.grid.edge(cell, side);
    const outlines = this.grid.polygons(rectOf(cell)).map((corners) => [...corners, ...corners.slice(0, 1)]);
    if (edge) pen.stroke([edge], INK.trail + '99', wallPixels(pen) + 4);
    else pen.stroke(outlines, INK.trail, 3);
  }
}
