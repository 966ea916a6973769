// The open work and all that goes on in it. Opening another work disposes of this object and makes a new one.

import { batch, computed, type Signal, signal } from '@preact/signals';
import type { App } from '../app';
import { Drafting } from '../authoring/drafting';
import type { Caller } from '../core/client';
import type { Cast, Environment } from '../core/executors';
import type { AssignmentChoices } from '../core/homework';
import type { Problem, Stage, TaskFile, TaskView, Text } from '../core/protocol';
import { Editor } from '../editor/editor';
import { Executors } from '../executors/executors';
import { Editing } from '../field/editing';
import { Hint } from '../hints/hint';
import { placeOf, tr } from '../language';
import { Driving } from '../run/driving';
import type { Playback } from '../run/playback';
import { Run } from '../run/run';
import { Walking } from '../run/walking';
import { Check } from '../task/checking';
import { Samples } from '../task/samples';
import { Lifetime, Turns } from '../timing';
import { type LessonContent, valuesOf } from './content';
import { findWork, newId, saveWork, type Work } from './shelf';

/** What a pupil may ask of the page. */
export type Rules = Pick<AssignmentChoices, 'checking' | 'hints'>;

const NO_RESTRICTIONS: Rules = { checking: true, hints: 'change' };
const NO_ENVIRONMENTS: Environment[] = [];

/** A pupil's marked program, as the teacher has opened it. */
export interface Review {
  from: 'class' | 'register';
  pupil: string;
  points: number | null;
  maxPoints: number;
  reason: Text;
  program: string;
  /** Marks a mended text in its place. */
  credit: (program: string) => Promise<void>;
}

/** Every change to the work goes through this class, and is saved at once. */
export class Lesson {
  /** Its parts tie their effects to this. */
  readonly lifetime = new Lifetime();
  /** The application's cores, whose answers are abandoned once the lesson is disposed of. */
  readonly core: Caller;
  readonly judge: Caller;

  /** The assignment's, on a pupil's page. */
  readonly rules: Rules;

  private readonly work: Signal<Work>;
  private readonly valueChoices = new Turns();
  private isFieldLatest = false;

  readonly saved = computed(() => this.work.value);
  readonly workId = computed(() => this.work.value.id);
  readonly content = computed(() => this.work.value.lesson);
  readonly name = computed(() => this.content.value.name);
  readonly program = computed(() => this.content.value.program);
  readonly environments = computed(() => this.content.value.environments ?? NO_ENVIRONMENTS);
  readonly ownField = computed(() => this.content.value.field);
  readonly walker = computed(() => (this.task ? null : this.content.value.walker));
  /** Another task is another lesson. */
  readonly task: TaskFile | null;
  /** The task on the field that is shown. */
  readonly taskView: Signal<TaskView | null>;
  /** The field that programs run on. */
  readonly stage = computed<Stage>(() => this.taskView.value ?? { field: this.ownField.value, goal: [], finish: null });
  /** Whether a task's run asks for its input, and does not take the test's. */
  readonly asksForInput = signal(false);
  /** All the input of a run, unless it is to ask. */
  readonly testInput = computed(() => {
    const view = this.taskView.value;
    return view?.fields === 'tests' && !this.asksForInput.value ? { input: view.input } : null;
  });
  readonly storageFailed = signal(false);
  /** The program has just come from a file, with no field or task of its own, and nothing has been changed since. */
  readonly cameAlone = signal(false);
  readonly review = signal<Review | null>(null);

  readonly run: Run;
  readonly executors: Executors;
  readonly samples: Samples;
  readonly check: Check;
  readonly hint: Hint;
  readonly driving: Driving;
  readonly walking: Walking;
  readonly editing: Editing;
  readonly drafting: Drafting;
  readonly editor: Editor;

  constructor(
    readonly app: App,
    work: Work,
    taskView: TaskView | null,
    cast: Cast,
  ) {
    this.core = this.lifetime.guard(app.core);
    this.judge = this.lifetime.guard(app.judge);
    this.rules = app.homework?.assignment ?? NO_RESTRICTIONS;
    this.work = signal(work);
    this.task = work.lesson.task;
    this.taskView = signal(taskView);
    // The work may have been saved anew while the core was reading it.
    this.update({});

    this.run = new Run(this);
    this.executors = new Executors(this, cast);
    this.samples = new Samples(this);
    this.check = new Check(this);
    this.hint = new Hint(this);
    this.driving = new Driving(this);
    this.walking = new Walking(this);
    this.editing = new Editing(this);
    this.drafting = new Drafting(this);
    this.editor = new Editor(this);
  }

  /** What the controls under the field drive. */
  get playback(): Playback {
    return this.samples.isShown.value ? this.samples : this.run;
  }

  /** What Ctrl+Z takes back when the focus is in neither: the field or the program, whichever was changed last. */
  get latestChanged(): Editing | Editor {
    return this.isFieldLatest ? this.editing : this.editor;
  }

  /** Whether a change to the program would end a run or a check, or take a verdict away. */
  get isProgramInUse(): boolean {
    const { check, run, samples } = this;
    return check.isRunning.value || check.verdict.value !== null || run.isBegun || samples.isBegun;
  }

  /** All that the core needs to compile a text as this lesson's program. */
  answer(program = this.program.value) {
    const { files = {}, template = '', hidden = '', environments = [] } = this.content.peek();
    return { program, task: this.task, files, template, hidden, environments };
  }

  /** Whether it is neither in the hidden lines, the program's or its template's, nor in another file. */
  isInEditor({ file, line }: Pick<Problem, 'file' | 'line'>): boolean {
    const { program, hidden = '', template = '' } = this.content.peek();
    const hasHiddenLines = !this.task && (hidden !== '' || template !== '');
    return !file && !(hasHiddenLines && line > program.replace(/\n$/, '').split('\n').length);
  }

  /** `callLine` is the editor's line that led to it, if it is elsewhere. */
  placeOf(problem: Problem, callLine = 0): string {
    const isHidden = !problem.file && !this.isInEditor(problem);
    const place = isHidden ? tr('В скрытых строках. ', 'In the hidden lines. ') : placeOf(problem);
    if (callLine === 0) return place;
    return place.replace(/[.:] $/, tr(` (вызов в строке ${callLine})$&`, ` (called from line ${callLine})$&`));
  }

  change(changes: Partial<Pick<LessonContent, 'name' | 'program' | 'field' | 'walker' | 'draft'>>): void {
    this.cameAlone.value = false;
    if (changes.field ?? changes.program !== undefined) this.isFieldLatest = Boolean(changes.field);
    const points = changes.program === undefined ? this.work.value.points : null;
    this.update({ changed: true, points, lesson: { ...this.content.value, ...changes } });
  }

  changeEnvironments(environments: Environment[]): void {
    this.update({ changed: true, lesson: { ...this.content.value, environments } });
  }

  rememberPoints(points: number | null): void {
    this.update({ points });
  }

  /** Moves to the field of the task that is nearest to `values`, or to its example, and remembers the choice. */
  async chooseValues(values: number[] | null): Promise<void> {
    if (this.task) await this.choose(this.core.call('task.show', { task: this.task, values }));
  }

  /** The same for a look: the work keeps the field that the user chose. */
  async visitValues(values: number[] | null): Promise<void> {
    if (this.task) await this.visit(this.core.call('task.show', { task: this.task, values }));
  }

  async chooseAnotherField(): Promise<void> {
    const { task, taskView } = this;
    if (!task || !taskView.value) return;
    const seed = Math.floor(Math.random() * 2 ** 32);
    await this.choose(this.core.call('task.another', { task, values: valuesOf(taskView.value), seed }));
  }

  dispose(): void {
    this.lifetime.end();
  }

  private async visit(reply: Promise<TaskView>): Promise<TaskView> {
    const view = await this.valueChoices.take()(reply);
    batch(() => {
      this.taskView.value = view;
      this.asksForInput.value = false;
    });
    return view;
  }

  private async choose(reply: Promise<TaskView>): Promise<void> {
    const view = await this.visit(reply);
    this.update({ lesson: { ...this.content.value, values: view.isExample ? null : valuesOf(view) } });
  }

  private update(changes: Partial<Work>): void {
    const current = this.work.value;
    // If another tab has saved this work meanwhile, both versions are kept.
    const stored = findWork(current.id);
    const diverged =
      stored !== null &&
      stored.savedAt > current.savedAt &&
      JSON.stringify(stored.lesson) !== JSON.stringify(current.lesson);
    this.work.value = { ...current, ...changes, id: diverged ? newId() : current.id, savedAt: Date.now() };
    this.storageFailed.value = !saveWork(this.work.value);
  }
}
