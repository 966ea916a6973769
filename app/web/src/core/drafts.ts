// The calls that make a task of a teacher's choices. The other side is app/web/core/draft_calls.cpp.

import type { Call, Drawing, Language, Problem, TaskFile, Text } from './protocol';

/** As in verifier/authoring/task_draft.h. */
export type DraftKind = 'family' | 'fixed' | 'solved' | 'tests' | 'same';
export type Matched = 'paint' | 'robot' | 'output';

/** One without a name goes by its number. */
export interface NamedDrawing {
  name: string;
  field: Drawing;
}

/** An empty output is taken from the solution. */
export interface DraftTest {
  input: string;
  output: string;
}

/** The core's spellings, which tests/drafts.test.ts keeps in step. The first of each list is the plain choice. */
export const GOAL_CHOICES = {
  paint: ['marked', 'chessboard', 'columns', 'rows', 'lattice', 'passing', 'nothing'],
  stop: ['drawn', 'marked', 'greatest', 'least'],
  print: ['nothing', 'solution', 'max', 'min', 'sum', 'average', 'count'],
  gauge: ['', 'radiation', 'temperature'],
  test: ['>', '>=', '=', '<=', '<', 'above-average', 'greatest', 'least'],
} as const;

export type GoalChoice = keyof typeof GOAL_CHOICES;

/** The ends of the number boxes. The core refuses other readings itself; the same test compares the two. */
export const GAUGE_SCALES = { radiation: { min: 0, max: 99 }, temperature: { min: -273, max: 233 } };

/** What the drawings of a family cannot show. The marked cells are the area that it is about. */
export interface DrawnGoal {
  paint: (typeof GOAL_CHOICES.paint)[number];
  stop: (typeof GOAL_CHOICES.stop)[number];
  print: (typeof GOAL_CHOICES.print)[number];
  gauge: (typeof GOAL_CHOICES.gauge)[number];
  low: number;
  high: number;
  test: (typeof GOAL_CHOICES.test)[number];
  bound: number;
}

/** Only what its kind needs is looked at, so a teacher who tries another kind loses nothing. */
export interface Draft {
  kind: DraftKind;
  /** Empty for the statement that the core makes up. */
  text: string;
  drawings: NamedDrawing[];
  endless: boolean;
  match: Matched[];
  tests: DraftTest[];
  /** Constructs, as a task file names them. */
  use: string[];
  avoid: string[];
  maxCommands: number | null;
  /** Whose fields a draft of the kind `same` keeps. */
  original: TaskFile | null;
  /** Of the task that is being edited. */
  topic: string;
  /** Null if it is the marks and the finish. */
  goal: DrawnGoal | null;
}

/** As in `kletka task check --json`. */
export interface Finding {
  check: string;
  status: 'ok' | 'unchecked' | 'failed';
  what: Problem;
}

export interface MadeTask {
  source: string;
  text: string;
  findings: Finding[];
  /** What the drawings have and the task lacks, and why it may have no solution. */
  warnings: Problem[];
  fixedHeading: Text;
  /** What is the same on every field. */
  fixed: Problem[];
}

export interface DraftCalls {
  'draft.constructs': Call<null, { name: string; words: Text }[]>;
  /** It audits the task, which may take seconds. */
  'draft.make': Call<{ draft: Draft; title: string; solution: string; language: Language }, MadeTask>;
  /** The text of the same task with another title and, unless it is empty, another statement. */
  'draft.reword': Call<{ task: TaskFile; title: string; text: string; language: Language }, string>;
  /** A draft that makes this task again. */
  'draft.open': Call<{ task: TaskFile }, Draft>;
}
