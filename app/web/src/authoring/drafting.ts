// A task while a teacher makes it: the lesson's field is one of its drawings, and the program is its solution.

import { batch, computed, signal } from '@preact/signals';
import type { Draft, MadeTask, NamedDrawing } from '../core/drafts';
import type { Drawing, Problem, TaskView } from '../core/protocol';
import { tr } from '../language';
import { blankField, isBlankProgram } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { findWork, removeWork } from '../lesson/shelf';
import { Refusal } from '../notices';
import { Turns } from '../timing';
import { newDraft, type SavedDraft, withDraftNote } from './draft';

/** Typing must pause this long before the task is made again. */
const SETTLING_MILLISECONDS = 250;

export type Preview = { made: MadeTask; fields: TaskView[] } | { refusal: Problem };

function isUntouched({ leftWalls, topWalls, blocks, painted, labels, ...shape }: Drawing): boolean {
  const { kind, width, height, robot } = blankField();
  const isBare = [leftWalls, topWalls, blocks, painted, labels].every((shapes) => shapes.length === 0);
  return isBare && [shape.kind, shape.width, shape.height, shape.robot].join() === [kind, width, height, robot].join();
}

export class Drafting {
  /** Null unless a task is being made. */
  readonly draft = computed((): SavedDraft | null => {
    const { draft, field, task } = this.lesson.content.value;
    if (task || !draft) return null;
    return { ...draft, drawings: draft.drawings.map((one, at) => (at === draft.current ? { ...one, field } : one)) };
  });
  readonly hasProgram = computed(() => !isBlankProgram(this.lesson.program.value));
  /** Another executor's task is being edited: it has no drawings, and keeps its start and its goal. */
  readonly isOfExercise = computed(
    (): boolean => this.draft.value?.kind === 'same' && !this.lesson.executors.showsRobot.value,
  );
  /** Whether the choices and the preview are in front. */
  readonly isOpen = signal(false);
  /** Of the latest choices, unless `isMaking`. */
  readonly preview = signal<Preview | null>(null);
  readonly isMaking = signal(false);

  private readonly solution = computed(() =>
    this.hasProgram.value && this.draft.value?.usesSolution ? this.lesson.program.value : '',
  );
  /** All that the preview depends on. The title and the statement are put in last, so typing them costs nothing. */
  private readonly subject = computed(() =>
    this.isOpen.value ? JSON.stringify([this.unworded(), this.solution.value, this.lesson.app.language.value]) : '',
  );
  private readonly makings = new Turns();
  private isAsking = false;

  constructor(private readonly lesson: Lesson) {
    lesson.lifetime.watch([this.subject], () => lesson.app.notices.attempt(this.refresh()));
    lesson.lifetime.onEnd(() => this.stopMaking());
  }

  get title(): string {
    return this.lesson.name.value.trim() || tr('Своя задача', 'My task');
  }

  /** Begins a draft if there is none. */
  choose(changes: Partial<SavedDraft>): void {
    this.lesson.change({ draft: { ...this.begun(), ...changes } });
  }

  open(): void {
    batch(() => {
      if (!this.draft.value) this.choose({});
      this.lesson.app.notices.dismiss();
      this.preview.value = null;
      this.isOpen.value = true;
    });
  }

  /** The field that is shown stays. */
  abandon(): void {
    this.lesson.change({ draft: null });
  }

  async show(current: number): Promise<void> {
    await this.lesson.editing.finished();
    const draft = this.begun();
    const drawing = draft.drawings[current];
    if (!drawing || current === draft.current) return;
    // A link may hold anything.
    await this.lesson.core.call('field.edit', { field: drawing.field, edits: [] });
    this.arrange(this.begun().drawings, current);
  }

  /** Shows the last of them. */
  add(added: NamedDrawing[]): void {
    const { drawings } = this.begun();
    const all = [...drawings, ...added];
    this.arrange(all, all.length - 1);
  }

  /** A field that nobody has drawn on makes way for them. */
  addFromFiles(added: NamedDrawing[]): void {
    const all = [...this.begun().drawings.filter(({ name, field }) => name !== '' || !isUntouched(field)), ...added];
    if (added.length > 0) this.arrange(all, all.length - 1);
  }

  async addCopy(): Promise<void> {
    await this.lesson.editing.finished();
    this.add([{ name: '', field: this.lesson.ownField.value }]);
  }

  async addBlank(): Promise<void> {
    await this.lesson.editing.finished();
    const { kind, width, height } = this.lesson.ownField.value;
    this.add([{ name: '', field: blankField(kind, width, height) }]);
  }

  async removeShown(): Promise<void> {
    await this.lesson.editing.finished();
    const { drawings, current } = this.begun();
    const rest = drawings.filter((_, at) => at !== current);
    this.arrange(rest, Math.max(0, current - 1));
  }

  /** Turns this work into the task that the preview shows. */
  async finish(): Promise<void> {
    const { app, core, content, saved } = this.lesson;
    const [preview, draft, title] = [this.preview.value, this.draft.value, this.title];
    if (!draft || !preview || !('made' in preview) || this.isMaking.value) return;
    const worded = await core.call('draft.reword', {
      task: { name: title, source: preview.made.source },
      title,
      text: draft.text,
      language: app.language.value,
    });
    const task = { name: title, source: await withDraftNote(worded, { ...this.unworded(), text: draft.text }) };
    const lesson = { ...content.value, name: title, task, values: null, draft: null };
    const made = await app.resume({ ...saved.value, changed: true, points: null, lesson });

    const earlier = draft.replaces && findWork(draft.replaces.id);
    if (!earlier?.lesson.task || earlier.lesson.name !== title || made.storageFailed.value) return;
    if (earlier.lesson.program === draft.replaces?.program) removeWork(earlier.id);
    app.setting.replaceOwn(earlier.lesson.task, { ...task, title });
  }

  private begun(): SavedDraft {
    return this.draft.value ?? newDraft(this.lesson.ownField.value);
  }

  private unworded(): Draft {
    const { kind, drawings, endless, match, tests, use, avoid, maxCommands, original, topic, goal } = this.begun();
    return { kind, text: '', drawings, endless, match, tests, use, avoid, maxCommands, original, topic, goal };
  }

  private arrange(drawings: NamedDrawing[], current: number): void {
    const field = drawings[current]?.field;
    if (!field) return;
    batch(() => {
      this.lesson.change({ field, draft: { ...this.begun(), drawings, current } });
      // Undo must not bring back the strokes of another drawing.
      this.lesson.editing.undoable.value = [];
      this.lesson.editing.redoable.value = [];
    });
  }

  private stopMaking(): void {
    this.makings.end();
    if (this.isAsking) this.lesson.app.judge.interrupt();
    this.isAsking = false;
  }

  private async refresh(): Promise<void> {
    const { app, judge } = this.lesson;
    this.stopMaking();
    this.isMaking.value = this.isOpen.value;
    if (!this.isOpen.value) return;
    const inTurn = this.makings.take();
    if (this.preview.value) await inTurn(new Promise((resolve) => setTimeout(resolve, SETTLING_MILLISECONDS)));
    const request = { draft: this.unworded(), title: '', solution: this.solution.value, language: app.language.value };
    this.isAsking = true;
    try {
      const made = await inTurn(judge.call('draft.make', request));
      const fields = await inTurn(judge.call('task.spread', { task: { name: '', source: made.source } }));
      this.preview.value = { made, fields };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.preview.value = await inTurn(Promise.resolve({ refusal: error.problem }));
    }
    this.isAsking = false;
    this.isMaking.value = false;
  }
}
