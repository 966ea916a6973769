// The calls for assignments, hand-ins and the register. Their stored formats are opaque texts here (docs/homework.md).

import type { Call, Language, ListedTask, Problem, Standing, TaskFile, Text } from './protocol';

/** Each level includes those before it: what happened, where, why, and the change to make. */
export type HintLevel = 'none' | 'what' | 'where' | 'why' | 'change';

export interface AssignmentChoices {
  title: string;
  /** YYYY-MM-DD, as are all dates. */
  date: string;
  /** Whether pupils may check their answers. */
  checking: boolean;
  hints: HintLevel;
  /** From 1 to 8. */
  variants: number;
  /** `name`: the pupil's name decides the variant. `choice`: the pupil picks the one that the teacher told them. */
  deal: 'name' | 'choice';
}

export interface AssignmentView extends AssignmentChoices {
  id: string;
  /** The stored text, which other calls take as `assignment`. */
  text: string;
  /** For the page that is handed out, without an extension. */
  fileName: string;
  /** May be empty. */
  pupils: { name: string; variant: number }[];
  /** A task that does not turn is the same in every variant. */
  tasks: { name: string; title: string; turns: boolean }[];
}

/** Percentages of the points from which the marks 3, 4 and 5 are given. */
export type Scale = readonly [three: number, four: number, five: number];

/** One pupil and one task. */
export interface RegisterCell {
  /** The teacher's, or else the best attempt's. */
  points: number | null;
  /** `human`: it waits for the teacher. */
  standing: Standing;
  byTeacher: boolean;
  note: string;
  attempts: number;
}

/** One pupil and one assignment. */
export interface RegisterResult {
  /** By task; null where there is nothing. */
  cells: (RegisterCell | null)[];
  handedIn: boolean;
  /** Something came after the assignment's `due`. */
  late: boolean;
  variant: number | null;
  points: number;
  /** From 2 to 5. Null if nothing was handed in, or while something waits for the teacher. */
  mark: number | null;
  byTeacher: boolean;
  note: string;
  /** How many cells and strays wait for the teacher. */
  waiting: number;
  /** Files that answer no task, such as a damaged hand-in. `register.work` with `task: ''` lists them. */
  strays: number;
}

export interface RegisterView {
  title: string;
  scale: Scale;
  /** By date. `scale` is the assignment's own, if it has one. `handedOut`: `register.assignment` has its text. */
  assignments: {
    id: string;
    title: string;
    date: string;
    due: string;
    scale: Scale | null;
    handedOut: boolean;
    maxPoints: number;
    tasks: { name: string; title: string; maxPoints: number }[];
  }[];
  /** The class list, then those who are not on it. `resembles` is a listed pupil who may be the same one. */
  pupils: {
    name: string;
    listed: boolean;
    resembles: string | null;
    points: number;
    average: number | null;
    /** By assignment. */
    results: RegisterResult[];
  }[];
}

export interface Attempt {
  /** The name that it came under. */
  signed: string;
  file: string;
  received: string;
  program: string;
  /** The files that it includes, by path. */
  files: Record<string, string>;
  variant: number | null;
  points: number | null;
  standing: Standing;
  label: Text;
  reason: Text;
  /** The teacher mended it. */
  amended: boolean;
  /** It is the best, and so the one that counts. */
  counts: boolean;
  /** As it was marked, in its variant. Null for a course. */
  task: TaskFile | null;
}

/** `assignment` is an id, and `task` a name. */
export interface Place {
  assignment: string;
  pupil: string;
  task: string;
}

export type RegisterEdit =
  | { edit: 'title'; title: string }
  /** The class list, a name a line. A pupil who has work stays in the register, off the list. */
  | { edit: 'list'; names: string }
  /** If `to` is another pupil, the two become one. The old spelling is remembered. */
  | { edit: 'rename'; pupil: string; to: string }
  /** Gives the work that came under the name `signed` to another pupil, for this assignment. */
  | { edit: 'move'; assignment: string; pupil: string; signed: string; to: string }
  /** With their work. */
  | { edit: 'removePupil'; pupil: string }
  /** Null for `assignment` is the register's scale; null for `scale` takes an assignment's own away. */
  | { edit: 'scale'; assignment: string | null; scale: Scale | null }
  /** Keeps the teacher's copy of an assignment, given as its text. */
  | { edit: 'assign'; text: string }
  /** `due` may be empty. */
  | { edit: 'describe'; assignment: string; title: string; date: string; due: string }
  | { edit: 'removeAssignment'; assignment: string }
  /** Null gives the cell back to the machine. With `task: ''` and null, it says that the strays have been seen. */
  | ({ edit: 'points'; points: number | null; note: string } & Place)
  /** Takes away the programs that the teacher has mended. */
  | ({ edit: 'unmend' } & Place)
  | { edit: 'mark'; assignment: string; pupil: string; mark: number | null; note: string };

/** A string is text whatever it looks like. The first row is the heading. */
export interface Worksheet {
  name: string;
  rows: (string | number | null)[][];
}

export interface HomeworkCalls {
  /** `pupils` is a class list, a name a line; it may be empty. `warnings` name the tasks that have no variants. */
  'assignment.make': Call<
    AssignmentChoices & { tasks: TaskFile[]; pupils: string; language: Language },
    { assignment: AssignmentView; warnings: Problem[] }
  >;
  /** Attached: an assignment's text, or a page that was handed out. */
  'assignment.read': Call<null, AssignmentView>;
  /** Attached: the HTML of the teacher's page. Gives the pupils' page. */
  'assignment.page': Call<{ assignment: string }, string>;
  /** `variant` is heeded only if the deal is `choice`. The reply's `pupil` is spelt as on the class list. */
  'assignment.deal': Call<
    { assignment: string; pupil: string; variant: number | null; language: Language },
    { pupil: string; variant: number; tasks: ListedTask[] }
  >;
  /** HTML for A4. */
  'assignment.worksheet': Call<{ assignment: string; language: Language }, string>;

  /** `programs` are in the order of the tasks; an empty one is not answered. */
  'handIn.write': Call<
    { assignment: string; pupil: string; variant: number; programs: string[]; language: Language },
    { fileName: string; file: string; message: string }
  >;

  /** HTML for A4: a slip for each pupil of the marked class. */
  'class.slips': Call<{ language: Language }, string>;

  /** Its file is attached; without one it starts empty. A refusal leaves the open register as it was. */
  'register.open': Call<null, RegisterView>;
  'register.save': Call<null, string>;
  /** All of them or none. */
  'register.edit': Call<{ edits: RegisterEdit[] }, RegisterView>;
  /**
   * Adds the marked class. Work for a handed-out assignment goes to that one. Other work goes `into` the given
   * assignment, or else to the one with this `title` and the same tasks, which is made if there is none.
   */
  'register.record': Call<
    { title: string; today: string; into: string | null },
    { assignment: string; added: number; known: number; notes: Problem[]; view: RegisterView }
  >;
  'register.assignment': Call<{ assignment: string }, AssignmentView>;
  'register.work': Call<Place & { language: Language }, Attempt[]>;
  /** Marks a program that the teacher has mended, and adds it as an attempt. Not for a course. */
  'register.amend': Call<Place & { program: string; today: string }, RegisterView>;
  /** HTML for A4, with the teacher's marks and notes. */
  'register.slips': Call<{ assignment: string; language: Language }, string>;
  /** What an .xlsx holds: the marks, the points by task, and the notes. */
  'register.table': Call<{ language: Language }, Worksheet[]>;
}
