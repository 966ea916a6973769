// What one picture of an executor shows: its world at a step of a run, and what a task wants of it.

import type {
  Exercise,
  GrasshopperPose,
  GrasshopperSetup,
  Line,
  Measurement,
  PenPose,
  Pose,
  VesselsSetup,
  World,
} from '../core/executors';
import type { DisplayList } from '../core/protocol';
import type { Mood } from '../field/scene';
import type { Recording } from '../run/recording';
import { type Extent, extentOfPoint, longerSide, NO_EXTENT, Sketch, united } from './sketch';

const SHOWN_JUMPS = 40;
/** A Grasshopper that covers more numbers than this is followed, and not shown with its whole way. */
const WIDEST_WHOLE_WAY = 100;

interface Common {
  executor: string;
  mood: Mood;
}

export interface SheetSight extends Common {
  kind: 'sheet';
  sketch: Sketch;
  pen: PenPose;
  wanted: Sketch | null;
  /** What is worth showing. It holds the later steps too, so that the sheet stays still while they are played. */
  extent: Extent;
  missing: Line[];
  extra: Line[];
  measurement: Measurement | null;
}

export interface VesselsSight extends Common {
  kind: 'vessels';
  setup: VesselsSetup;
  amounts: number[];
  commands: number;
  /** The level to reach in each vessel. */
  marks: (number | null)[];
}

export interface GrasshopperSight extends Common {
  kind: 'grasshopper';
  setup: GrasshopperSetup;
  x: number;
  commands: number;
  /** Ends at `x`. */
  trail: number[];
  painted: number[];
  paintedCount: number;
  flagsLeft: number[];
  /** The least and the greatest place to show of its way. */
  reach: readonly [number, number];
  finish: number | null;
  wantedPaint: number[] | null;
}

export interface ListSight extends Common {
  kind: 'list';
  list: DisplayList;
}

export type Sight = SheetSight | VesselsSight | GrasshopperSight | ListSight;

/** An exercise's goal, made ready once. */
export interface Aim {
  goal: Exercise['goal'];
  sketch: Sketch | null;
}

export function aimOf({ goal }: Exercise): Aim {
  return { goal, sketch: goal.kind === 'sheet' ? Sketch.of(goal.ink) : null };
}

/** The origin and the pen's way are left out when they are far from all that is drawn. */
function extentToShow(drawn: Extent, poses: PenPose[]): Extent {
  let [left, bottom, right, top] = united(drawn, extentOfPoint([0, 0]));
  for (const { at } of poses) {
    [left, right] = [Math.min(left, at[0]), Math.max(right, at[0])];
    [bottom, top] = [Math.min(bottom, at[1]), Math.max(top, at[1])];
  }
  const all: Extent = [left, bottom, right, top];
  const size = longerSide(drawn);
  return size < 0 || longerSide(all) <= Math.max(3 * size, 40) ? all : drawn;
}

function reachOf(poses: GrasshopperPose[]): [number, number] {
  return poses.reduce<[number, number]>(
    ([low, high], { x }) => [Math.min(low, x), Math.max(high, x)],
    [Infinity, -Infinity],
  );
}

/** The world tells how the last pose leaves the paint and the flags, so the poses after `now` are undone. */
function grasshopperAt(world: World & { kind: 'grasshopper' }, poses: GrasshopperPose[], now: number) {
  const [painted, flagsLeft] = [new Set(world.painted), new Set(world.flagsLeft)];
  const pose = poses[now] ?? world.start;
  let before = pose;
  for (const after of poses.slice(now + 1)) {
    if (after.painted !== before.painted && !painted.delete(after.x)) painted.add(after.x);
    if (after.flagsLeft !== before.flagsLeft) flagsLeft.add(after.x);
    before = after;
  }
  const landings = (part: GrasshopperPose[]) => part.filter(({ x }, at) => x !== part[at - 1]?.x);
  const trail = landings(poses.slice(0, now + 1)).slice(-SHOWN_JUMPS - 1);
  const whole = reachOf(poses);
  return {
    x: pose.x,
    commands: pose.commands,
    trail: trail.map(({ x }) => x),
    painted: [...painted],
    paintedCount: pose.painted,
    flagsLeft: [...flagsLeft],
    reach: whole[1] - whole[0] <= WIDEST_WHOLE_WAY ? whole : reachOf(trail),
  };
}

/** `all` are the executor's poses in a recording, and `now` is the place among them. */
function sightOf(world: World, sketch: Sketch, all: Pose[], now: number, aim: Aim | null): Sight {
  const common = { executor: world.executor, mood: 'calm' } as const;
  const goal = aim?.goal;
  switch (world.kind) {
    case 'sheet': {
      const poses = all.filter((pose) => pose.kind === 'sheet');
      const wanted = aim?.sketch ?? null;
      const extent = extentToShow(united(sketch.extent, wanted?.extent ?? NO_EXTENT), poses);
      const pen = poses[now] ?? world.start;
      return { ...common, kind: 'sheet', sketch, pen, wanted, extent, missing: [], extra: [], measurement: null };
    }
    case 'vessels': {
      const { setup, start } = world;
      const { amounts, commands } = all[now]?.kind === 'vessels' ? all[now] : start;
      const marks = goal?.kind === 'vessels' ? goal.marks : setup.sizes.map(() => setup.wanted || null);
      return { ...common, kind: 'vessels', setup, amounts, commands, marks };
    }
    case 'grasshopper': {
      const { finish = null, paint = null } = goal?.kind === 'grasshopper' ? goal : {};
      const poses = all.filter((pose) => pose.kind === 'grasshopper');
      const state = grasshopperAt(world, poses, now);
      return { ...common, kind: 'grasshopper', setup: world.setup, ...state, finish, wantedPaint: paint };
    }
    case 'list':
      return { ...common, kind: 'list', list: (all[now]?.kind === 'list' ? all[now] : world.start).list };
  }
}

export function startingSight(world: World, aim: Aim | null): Sight {
  return sightOf(world, new Sketch(), [world.start], 0, aim);
}

export function sightsAt({ worlds, sketch, frames, first }: Recording, step: number, aim: Aim | null): Sight[] {
  const now = Math.max(0, Math.min(step - first, frames.length - 1));
  return worlds.map((world, index) => {
    const poses = frames.map((frame) => frame.poses?.[index] ?? world.start);
    return sightOf(world, sketch, poses, now, aim);
  });
}
