// Every call that the page can make to the C++ core. The other side is app/web/core/.

import type { DraftCalls } from './drafts';
import type { HintCalls } from './hints';
import type { HomeworkCalls } from './homework';
import type { Cast, Environment, Exercise, Line, Measurement, Pose, RegionName, Setup, World } from './executors';
import type { LeagueCalls } from './league';

export type Language = 'ru' | 'en';
export type Text = Readonly<Record<Language, string>>;

/** An error, a repair or a refusal, as the core words it. Lines and columns count characters from 1; 0 is unknown. */
export interface Problem {
  code: string;
  /** Absent for the program's own text. */
  file?: string;
  line: number;
  column: number;
  length: number;
  message: Text;
  hint: Text;
}

// Fields

export type Cell = readonly [x: number, y: number];
/** Both corners included. */
export type Rect = readonly [left: number, top: number, right: number, bottom: number];
export type Side = 'up' | 'down' | 'left' | 'right';
export type FieldKind = 'room' | 'endless' | 'triangles';
export type FieldFormat = 'fil' | 'bug' | 'edges' | 'izp';

export interface Labels {
  marked: boolean;
  upper: string;
  lower: string;
  radiation: number;
  temperature: number;
}

/** A field. Only the core makes and changes one. */
export interface Drawing {
  kind: FieldKind;
  width: number;
  height: number;
  robot: Cell;
  entrance: Side | null;
  leftWalls: Rect[];
  topWalls: Rect[];
  blocks: Rect[];
  painted: Rect[];
  labels: (Labels & { cell: Cell })[];
}

/** `on: null` toggles. */
export type Edit =
  | { edit: 'wall'; cell: Cell; side: Side; on: boolean | null }
  | { edit: 'block' | 'paint'; cell: Cell; on: boolean | null }
  | ({ edit: 'labels'; cell: Cell } & Partial<Labels>)
  | { edit: 'robot' | 'erase'; cell: Cell }
  | { edit: 'resize'; frame: Rect }
  | { edit: 'enclose' | 'unbound' }
  | { edit: 'blank'; kind: FieldKind; width: number; height: number };

export type Command = Side | 'paint';
export type WalkRule = 'bug' | 'right' | 'left';

export interface WalkProgress {
  /** `limit`: this call has made its share of moves, and the next one goes on. */
  status: 'ok' | 'no_exit' | 'limit';
  moves: number;
  exit: Cell | null;
  visits: (readonly [x: number, y: number, count: number])[];
  trail: Cell[];
}

// Pictures (world/picture/display_list.h)

export type Point = readonly [x: number, y: number];
export type Segment = readonly [Point, Point];

export interface Tile {
  corners: Point[];
  middle: Point;
  sides: Record<Side, Segment | null>;
}

export interface Tiling {
  pitch: Point;
  room: number;
  tiles: readonly [Tile, Tile];
}

export interface Layer {
  role: string;
  pen: { fill: string; stroke: string; width: number; dashes: string };
  font: { size: number; colour: string; align: 'left' | 'center' | 'right'; bold: boolean };
  lines: Point[][];
  polygons: Point[][];
  discs: (readonly [centre: Point, radius: number])[];
  texts: (readonly [at: Point, text: string, maxWidth: number])[];
  cells: Rect[];
  sides: (readonly [cells: Rect, side: Side])[];
}

export interface DisplayList {
  bounds: readonly [topLeft: Point, bottomRight: Point];
  tiling: Tiling;
  layers: Layer[];
}

// Programs and runs

export type Colour =
  'keyword' | 'type' | 'name' | 'command' | 'builtin' | 'number' | 'string' | 'operator' | 'comment' | 'invalid';

export interface Outline {
  tokens: (readonly [line: number, column: number, length: number, colour: Colour])[];
  /** Spaces in front of each line. */
  indents: number[];
}

export interface Builtin {
  name: string;
  signature: string;
  executor: string;
  takesArguments: boolean;
}

export interface Scope {
  /** Null for the globals. */
  algorithm: string | null;
  variables: { name: string; type: string; value: string | null }[];
}

export interface Reading {
  name: string;
  side: Side | null;
  answer: boolean;
}

/** One statement that has run, and how it left things. */
export interface Frame {
  line: number;
  /** The `алг` or `кц` that the run passed on its way to this statement. */
  via?: number;
  /** One for each of the batch's worlds. */
  poses?: Pose[];
  robot: Cell;
  moves: number;
  moved?: Side;
  paint?: 'fresh' | 'again';
  sensors?: Reading[];
  output?: string;
  pause?: true;
  /** Absent within a leap. */
  scopes?: Scope[];
}

export interface Outcome {
  status: 'ok' | 'crash' | 'runtime_error' | 'endless' | 'limit';
  error: Problem | null;
  /** For an error in hidden lines or another file: the program's own line whose call led there. Otherwise 0. */
  callLine: number;
  crashSide: Side | null;
  mark: number | null;
}

export interface Batch {
  /** Frames that a leap passed over, before `frames`, and the end of what they printed. */
  skipped: number;
  skippedOutput: string;
  frames: Frame[];
  /** These describe the run after the last frame. */
  painted: Rect[];
  worlds: World[];
  nextLine: number;
  nextVia: number;
  awaitsInput: boolean;
  outcome: Outcome | null;
}

// Tasks

export interface TaskFile {
  name: string;
  source: string;
}

export interface ListedTask extends TaskFile {
  title: string;
}

/** A field with what is to be done on it. */
export interface Stage {
  field: Drawing;
  goal: Rect[];
  finish: Cell | null;
  /** In place of `finish`: any of these cells will do. */
  finishArea?: Rect[];
}

/** A task on one field of its family. */
export interface TaskView extends Stage {
  topic: string;
  /** How an answer must be written. */
  rules: Text[];
  /** How one field is told from another. Tests have no field. */
  fields: 'lengths' | 'chain' | 'listed' | 'tests';
  /** Of fields or tests, if they are listed. */
  count: number | null;
  /** What names this field in calls, and for people. */
  values: number[];
  caption: string;
  isExample: boolean;
  /** What the program is given, and what it must print. */
  input: string;
  output: string | null;
  title: string;
  text: string;
  solution: string;
  /** From 1, which is the task as it was written, to 8. */
  variant: number;
  /** Null for a task of the Robot. */
  exercise: Exercise | null;
  unknowns: { name: string; value: number; low: number; high: number | null }[];
}

/** As in `kletka verify --json`. */
export interface Failure extends Pick<Problem, 'code' | 'message' | 'hint' | 'file'> {
  kind:
    | 'crash'
    | 'runtime_error'
    | 'endless'
    | 'wrong_finish'
    | 'wrong_paint'
    | 'wrong_output'
    | 'broken_rule'
    | 'wrong_lines'
    | 'missed_goal';
  unknowns: Record<string, number>;
  line: number | null;
  extra: Cell[];
  missing: Cell[];
  extra_lines?: Line[];
  missing_lines?: Line[];
  extra_count: number;
  missing_count: number;
  robot: { x: number; y: number };
  seed?: number;
}

/** How a program does on one field: it is right if `failure` and `undecided` are null. */
export interface Trial {
  failure: Failure | null;
  undecided: Problem | null;
  /** All the wrong cells, where `failure` lists only the first. */
  extra: Rect[];
  missing: Rect[];
}

export interface ShownFailure {
  values: number[];
  title: Text;
  /** For the button that leads to this field. */
  label: Text;
  /** Names the field's lengths in words. Null for a task of one field. */
  caption: Text | null;
  explanation: Problem;
}

/** What to say of a verdict (verifier/verdict/view.h). */
export interface VerdictView {
  tone: 'good' | 'partial' | 'bad' | 'open';
  title: Text;
  remarks: Problem[];
  failures: ShownFailure[];
}

/** As in `kletka verify --json`, with the view added. */
export interface Verdict extends Problems {
  verdict: 'proved' | 'passed' | 'failed' | 'undecided' | 'compile_error';
  points: number | null;
  points_certain: boolean;
  task: string;
  summary: Text;
  fields_checked: number;
  fields_left_out: number;
  commands?: number;
  least_commands?: number | null;
  failure: Failure | null;
  failure_is_smallest: boolean;
  grave_failure: Failure | null;
  reason: Problem | null;
  assumes_no_overflow: boolean;
  view: VerdictView;
}

// Classes

export type Standing = 'right' | 'partial' | 'wrong' | 'human';

export interface Row {
  pupil: string;
  file: string;
  task: string;
  taskTitle: string;
  points: number | null;
  maxPoints: number;
  /** A workbook's own mark, if its program does not earn it. */
  disputedPoints: number | null;
  standing: Standing;
  label: Text;
  reason: Text;
  hasProgram: boolean;
  /** The variant that it was marked on, if the assignment has several. */
  variant: number | null;
  /** It is wrong here, and right for this variant. */
  rightForVariant: number | null;
}

/** Rows by their numbers. `twins` seem copied from each other. */
export interface Groups {
  mistakes: { mistake: Problem; rows: number[] }[];
  twins: number[][];
}

/** A file among the class's work. Its exact copies are counted, and not listed. */
export interface Found {
  file: string;
  copies: number;
}

/** What the class's own files offer to mark by. */
export interface ClassContents {
  /** `missing` says which of a course's own files did not come. */
  courses: (Found & { title: string; missing: Problem | null; tasks: { id: string; title: string }[] })[];
  tasks: (Found & { task: ListedTask })[];
  /** Courses and task files that cannot be read. */
  broken: Problem[];
  /** The first course may be used without asking. */
  courseIsEvident: boolean;
  /** The assignments that the hand-ins say they answer, the commonest first. */
  handIns: { id: string; title: string; count: number }[];
}

/** Either `tasks`, in the order in which they were set, or the number of a course; no `courseTasks` means all. */
export interface ClassAssignment {
  tasks: TaskFile[];
  course: number | null;
  courseTasks: string[];
  /** The teacher's copy of an assignment that was handed out, in place of tasks or a course. */
  assignment?: string;
}

export type ReportFormat = 'html' | 'csv' | 'jsonl';

interface Answer {
  program: string;
  task?: TaskFile | null;
  /** The program's own file name, and the texts of the files that it may name, by path. */
  name?: string;
  files?: Record<string, string>;
  /** A course's template, whose hidden algorithms the program may call. */
  template?: string;
  /** The `|@hidden` lines of the program's file. A task's answer goes without them. */
  hidden?: string;
  environments?: Environment[];
}

export interface Problems {
  errors: Problem[];
  repairs: Problem[];
  warnings?: Problem[];
}

/** As in `kletka check --json`. */
export interface Checked extends Problems {
  status: 'ok' | 'compile_error';
}

export interface RunRequest extends Answer {
  field: Drawing;
  seed: number;
  /** All the input. Without it, the run asks for each line as it needs one. */
  input?: string;
  /** Runs `@тестирование` instead of the main algorithm. */
  test?: boolean;
}

export interface Call<Request, Reply> {
  request: Request;
  reply: Reply;
}

export interface Calls extends DraftCalls, HintCalls, HomeworkCalls, LeagueCalls {
  'program.builtins': Call<Pick<Answer, 'task' | 'environments'> | null, Builtin[]>;
  'program.keywords': Call<null, string[]>;
  /** `commands` are further names to colour as commands. */
  'program.outline': Call<{ program: string; commands?: string[] }, Outline>;
  'program.check': Call<Answer, Checked>;
  /** Repaired and laid out. */
  'program.tidy': Call<Answer, string>;
  /** With a task, only the executors that it allows. */
  'program.executors': Call<Answer, Cast>;
  /** Refuses a setup that the executor's file cannot hold. */
  'environment.write': Call<Setup, Environment>;

  /** Replaces the previous run; with errors, there is none. `stops` tells where a breakpoint on each line stops. */
  'run.start': Call<RunRequest, Checked & { stops: number[] }>;
  'run.advance': Call<{ by: number | 'leap' }, Batch>;
  /** Gives input to a run that awaits it; null ends the input. */
  'run.feed': Call<{ text: string | null }, Batch>;
  /** Of a run that has drawn, and has ended well. */
  'run.measure': Call<{ region: RegionName; positive: boolean }, Measurement>;

  /** `on` is what the last toggle chose. */
  'field.edit': Call<{ field: Drawing; edits: Edit[] }, { field: Drawing; on: boolean | null }>;
  'field.draw': Call<Stage, DisplayList>;
  'field.write': Call<{ field: Drawing; format: FieldFormat }, string>;
  /** The file's bytes are attached. */
  'file.open': Call<
    { name: string; from?: string },
    | { kind: 'program'; program: string; hidden: string }
    | { kind: 'field'; field: Drawing; format: FieldFormat }
    | { kind: 'task'; task: ListedTask }
    | { kind: 'environment'; environment: Environment }
  >;
  /**
   * Which of the attached files are `parts`: named by the open `program`, or by the one new program among them. `files`
   * are all that this program names, old and new. Null if there are several programs that none names.
   */
  'file.parts': Call<
    { names: string[]; program: string; files: Record<string, string> },
    { parts: number[]; files: Record<string, string> } | null
  >;

  'walk.start': Call<{ field: Drawing; rule: WalkRule }, WalkProgress>;
  'walk.advance': Call<null, WalkProgress>;

  /** The library, in teaching order. The core has no tasks of its own, since they hold solutions. */
  'task.list': Call<{ tasks: TaskFile[] }, ListedTask[]>;
  /** On the field nearest to `values`; null asks for the task's example. */
  'task.show': Call<{ task: TaskFile; values: number[] | null }, TaskView>;
  'task.spread': Call<{ task: TaskFile }, TaskView[]>;
  'task.try': Call<Answer & { task: TaskFile; values: number[] }, Trial>;
  'task.verify': Call<Answer & { task: TaskFile }, Verdict>;
  /** With the goal as marks and Б, as Kumir shows a task. */
  'task.field': Call<{ task: TaskFile; values: number[] }, Drawing>;
  /** As `task.list`, each on its example. */
  'task.catalogue': Call<{ tasks: TaskFile[] }, { task: ListedTask; example: TaskView }[]>;
  /** On some field other than that of `values`. */
  'task.another': Call<{ task: TaskFile; values: number[]; seed: number }, TaskView>;
  /** The text of its file, with the field of `values` as the example. */
  'task.write': Call<{ task: TaskFile; values: number[] | null; language: Language }, string>;
  /** Mirrored, or else turned clockwise. */
  'task.orient': Call<{ task: TaskFile; mirror: boolean; language: Language }, TaskFile>;

  /** The bytes of each file are attached, in order. */
  'class.load': Call<{ files: { path: string; unread: boolean }[] }, ClassContents>;
  /** `skipped` has every file that gets no row, with the reason. */
  'class.assign': Call<ClassAssignment, { submissions: number; skipped: Problem[] }>;
  /** Rows are numbered in the order in which they are made. `giveUp` makes a row without reading the file. */
  'class.mark': Call<{ submission: number; giveUp: boolean }, Row[]>;
  'class.group': Call<null, Groups>;
  'class.replay': Call<
    { row: number; withField: boolean },
    {
      program: string;
      field: Drawing | null;
      environments: Environment[];
      task: ListedTask | null;
      files: Record<string, string>;
      template: string;
    }
  >;
  /** Marks a mended text in place of the row's own. */
  'class.amend': Call<{ row: number; program: string }, Row>;
  'class.report': Call<{ format: ReportFormat; language: Language; source: string }, string>;
}

export type CallName = keyof Calls;
export type RequestOf<Name extends CallName> = Calls[Name]['request'];
export type ReplyOf<Name extends CallName> = Calls[Name]['reply'];

export interface Envelope {
  name: CallName;
  request: unknown;
  attachments: Uint8Array[];
}

/** `trap`: the core crashed, and has forgotten its run, its walk and its class. */
export type Response = { reply: unknown } | { refusal: Problem } | { trap: string };
