// The executors other than the Robot, as the core sends them (app/web/core/worlds.h). Here y grows upwards.

import type { DisplayList, Point, Text } from './protocol';

/** The file that an executor starts from. */
export interface Environment {
  executor: string;
  name: string;
  source: string;
}

export interface Caption {
  /** The left end of its base line. */
  at: Point;
  width: number;
  text: string;
  ink: string;
}

export interface Ink {
  /** x1, y1, x2, y2 and 0xRRGGBB for each. */
  strokes: number[];
  captions: Caption[];
}

export interface VesselsSetup {
  sizes: number[];
  start: number[];
  wanted: number;
}

export interface GrasshopperSetup {
  forward: number;
  back: number;
  start: number;
  borders: readonly [left: number, right: number] | null;
  flags: number[];
}

export type Setup = { kind: 'vessels'; setup: VesselsSetup } | { kind: 'grasshopper'; setup: GrasshopperSetup };

export interface PenPose {
  kind: 'sheet';
  at: Point;
  /** In degrees clockwise from up. Only Черепаха has one. */
  heading: number | null;
  down: boolean;
  /** Empty for the transparent one. */
  ink: string;
  /** How many have been drawn. */
  strokes: number;
  captions: number;
}

export interface VesselsPose {
  kind: 'vessels';
  amounts: number[];
  commands: number;
}

export interface GrasshopperPose {
  kind: 'grasshopper';
  x: number;
  /** How many. */
  painted: number;
  flagsLeft: number;
  commands: number;
}

/** Of an executor that the page has no look for. */
export interface ListPose {
  kind: 'list';
  list: DisplayList;
}

/** The little that each statement may change. */
export type Pose = PenPose | VesselsPose | GrasshopperPose | ListPose;

/** An executor's world after the last frame of a batch. `ink` is only what that batch has added. */
export type World = { executor: string } & (
  | { kind: 'sheet'; start: PenPose; ink: Ink }
  | { kind: 'vessels'; start: VesselsPose; setup: VesselsSetup }
  | { kind: 'grasshopper'; start: GrasshopperPose; setup: GrasshopperSetup; painted: number[]; flagsLeft: number[] }
  | { kind: 'list'; start: ListPose }
);

/** The executors of a program, before it runs. */
export interface Cast {
  usesRobot: boolean;
  worlds: World[];
}

export type Goal =
  | { kind: 'sheet'; ink: Ink }
  | { kind: 'vessels'; marks: (number | null)[] }
  | { kind: 'grasshopper'; finish: number | null; paint: number[] | null };

/** A task for one of these executors. */
export interface Exercise {
  world: World;
  goal: Goal;
  /** The start and the goal in words. */
  statement: Text;
}

export type Line = readonly [x1: number, y1: number, x2: number, y2: number];

/** A figure by its number from 0, or what all of them make. */
export type RegionName = number | 'union' | 'intersection';

export interface Region {
  inside: number;
  border: number;
  insideOnLines: number;
  area: number;
  perimeter: number;
}

export type PointRun = readonly [y: number, first: number, last: number];

/** As `kletka measure` gives it, with the shape and the points of one region. */
export interface Measurement {
  figures: Region[];
  union: Region;
  intersection: Region;
  onLines: number;
  shade: Point[][];
  /** Null if there are too many to show. */
  points: { inside: PointRun[]; border: PointRun[] } | null;
}
