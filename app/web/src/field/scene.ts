// What one picture shows: a stage, which the core draws, and the moment of a run on it.

import type { Cell, Drawing, Reading, Rect, Side, Stage, Trial, WalkProgress } from '../core/protocol';
import type { Moment } from '../run/recording';

export type Mood = 'calm' | 'happy' | 'puzzled' | 'crashed';

export interface Scene extends Stage {
  robot: Cell;
  heading: Side;
  mood: Mood;
  painted: Rect[];
  unpainted: Cell[];
  /** Ends at the Robot. */
  trail: Cell[];
  /** The wall that the Robot has run into. */
  hit: Side | null;
  sensors: Reading[];
  extra: Rect[];
  missing: Rect[];
  walk: WalkProgress | null;
}

export function stillScene({ field, goal, finish, finishArea = [] }: Stage): Scene {
  const nothing = { unpainted: [], trail: [], hit: null, sensors: [], extra: [], missing: [], walk: null };
  return {
    field,
    goal,
    finish,
    finishArea,
    robot: field.robot,
    heading: 'down',
    mood: 'calm',
    painted: field.painted,
    ...nothing,
  };
}

export function isRight(trial: Trial): boolean {
  return !trial.failure && !trial.undecided;
}

/** `trial` is how the whole run is judged, if it is. */
export function runScene(stage: Stage, moment: Moment, trial: Trial | null): Scene {
  const { frame, heading, trail, painted, unpainted, outcome } = moment;
  const scene = { ...stillScene(stage), robot: frame.robot, heading, trail, painted, unpainted };
  if (!outcome) return { ...scene, sensors: frame.sensors ?? [] };
  if (outcome.crashSide) return { ...scene, hit: outcome.crashSide, mood: 'crashed' };
  const failure = trial?.failure;
  const mood = outcome.status !== 'ok' || failure ? 'puzzled' : trial && isRight(trial) ? 'happy' : 'calm';
  return { ...scene, mood, extra: trial?.extra ?? [], missing: trial?.missing ?? [] };
}

/** Null for an endless field. */
export function boundsOf(field: Drawing): Rect | null {
  return field.kind === 'endless' ? null : [0, 0, field.width - 1, field.height - 1];
}
