// The part of a run that the page remembers, and what to show at each step of it.

import type { Batch, Cell, Drawing, Frame, Outcome, Rect, Scope, Side } from '../core/protocol';
import { Sketch } from '../executors/sketch';

/** How far back one can step. Both bound the memory that an endless run can take. */
export const MAX_FRAMES = 20_000;
const MAX_FRAME_CHARACTERS = 4_000_000;
/** The end of the output that is shown. */
export const MAX_OUTPUT_CHARACTERS = 50_000;
const MAX_TRAIL_MOVES = 2_000;

export interface Recording extends Pick<
  Batch,
  'painted' | 'worlds' | 'nextLine' | 'nextVia' | 'awaitsInput' | 'outcome'
> {
  /** The number of the step in `frames[0]`. Step 0 is the start, before any statement. */
  first: number;
  /** Never empty. */
  frames: Frame[];
  /** What was printed before `frames[0]`. */
  earlierOutput: string;
  /** Shared with the recordings that this one extends, since it only grows. */
  sketch: Sketch;
}

export function beginRecording(field: Drawing): Recording {
  const frames = [{ line: 0, robot: field.robot, moves: 0, scopes: [] }];
  return {
    first: 0,
    frames,
    earlierOutput: '',
    painted: field.painted,
    worlds: [],
    sketch: new Sketch(),
    nextLine: 0,
    nextVia: 0,
    awaitsInput: false,
    outcome: null,
  };
}

export function lastStep(recording: Recording): number {
  return recording.first + recording.frames.length - 1;
}

export function canGoOn(recording: Recording): boolean {
  return !recording.outcome && !recording.awaitsInput;
}

function outputOf(frames: Frame[]): string {
  return frames.reduce((text, frame) => text + (frame.output ?? ''), '');
}

function charactersIn(frame: Frame): number {
  let size = frame.output?.length ?? 0;
  for (const scope of frame.scopes ?? []) {
    for (const { name, value } of scope.variables) size += name.length + (value?.length ?? 0);
  }
  return size;
}

function framesWorthKeeping(frames: Frame[]): number {
  let kept = 0;
  let characters = 0;
  for (const frame of frames.slice(-MAX_FRAMES).reverse()) {
    ++kept;
    characters += charactersIn(frame);
    if (characters > MAX_FRAME_CHARACTERS) break;
  }
  return kept;
}

export function extended(recording: Recording, batch: Batch): Recording {
  const { skipped, skippedOutput, frames: fresh, ...state } = batch;
  const frames = [...recording.frames, ...fresh];
  const gap = skipped > 0 ? recording.frames.length : 0;
  const dropped = gap || frames.length - framesWorthKeeping(frames);
  const earlier = recording.earlierOutput + outputOf(frames.slice(0, dropped)) + skippedOutput;
  const { sketch } = recording;
  for (const world of batch.worlds) if (world.kind === 'sheet') sketch.add(world.ink);
  return {
    ...state,
    sketch,
    first: recording.first + dropped + skipped,
    frames: frames.slice(dropped),
    earlierOutput: earlier.slice(-MAX_OUTPUT_CHARACTERS),
  };
}

/** The run just after one of its steps. */
export interface Moment {
  frame: Frame;
  /** Absent within a leap. */
  scopes: Scope[] | undefined;
  nextLine: number;
  heading: Side;
  trail: Cell[];
  /** The paint at this moment is `painted` without `unpainted`. */
  painted: Rect[];
  unpainted: Cell[];
  output: string;
  /** These two are set only at the recording's last step. */
  outcome: Outcome | null;
  awaitsInput: boolean;
}

function nextLineAt(recording: Recording, step: number): number {
  return recording.frames[step - recording.first + 1]?.line ?? recording.nextLine;
}

/** The lines that the run comes to next: the next statement's, and an `алг` or `кц` on the way. */
export function linesAheadAt(recording: Recording, step: number): number[] {
  const next = recording.frames[step - recording.first + 1];
  return next ? [next.line, next.via ?? 0] : [recording.nextLine, recording.nextVia];
}

export function momentAt(recording: Recording, wanted: number): Moment {
  const step = Math.max(recording.first, Math.min(wanted, lastStep(recording)));
  const past = recording.frames.slice(0, step - recording.first + 1);
  const future = recording.frames.slice(past.length);
  const moves = past.filter(({ moved }, index) => index === 0 || moved).slice(-MAX_TRAIL_MOVES);
  const frame = past.at(-1) as Frame;
  const isOver = future.length === 0 && recording.outcome !== null;
  return {
    frame,
    scopes: frame.scopes,
    nextLine: nextLineAt(recording, step),
    heading: moves.at(-1)?.moved ?? 'down',
    trail: moves.map(({ robot }) => robot),
    painted: recording.painted,
    unpainted: future.filter(({ paint }) => paint === 'fresh').map(({ robot }) => robot),
    output: (recording.earlierOutput + outputOf(past)).slice(-MAX_OUTPUT_CHARACTERS),
    outcome: isOver ? recording.outcome : null,
    awaitsInput: future.length === 0 && recording.awaitsInput,
  };
}
