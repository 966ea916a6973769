// The calls for hints (docs/hints.md).

import type { HintLevel } from './homework';
import type { Call, Groups, Problem, ShownFailure, TaskFile, Text } from './protocol';

export interface DiffLine {
  kind: 'same' | 'removed' | 'added';
  /** In the pupil's text. */
  line: number | null;
  text: string;
}

export interface Rung {
  rung: Exclude<HintLevel, 'none'>;
  title: Text;
  remarks: Problem[];
  /** The changed lines with their neighbours, in runs that stand apart. Only the last rung has any. */
  excerpts: DiffLine[][];
}

export interface Ladder {
  isRight: boolean;
  /** The field that the first rung speaks of. */
  failure: ShownFailure | null;
  /** Up to the level that was asked for. There are fewer if the program is right or has no small fix. */
  rungs: Rung[];
}

export interface RowFix {
  row: number;
  nearness: 'one_step' | 'few_steps' | 'far_off';
  label: Text;
  /** Empty, as are the excerpts, for an answer that is far off. */
  causes: Text[];
  excerpts: DiffLine[][];
}

export interface ClassFixesFound {
  /** Rows by misconception; those without a fix go by their symptom. */
  lessons: Groups['mistakes'];
  fixes: RowFix[];
}

export interface HintCalls {
  /** The level `what` needs no search. */
  'hint.ladder': Call<{ program: string; task: TaskFile; files?: Record<string, string>; level: HintLevel }, Ladder>;
  /** One slice of the search through the marked class. `found` comes with the last. */
  'hint.class': Call<{ anew: boolean }, { done: number; total: number; found: ClassFixesFound | null }>;
}
