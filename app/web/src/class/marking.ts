// The class that is being marked. It has a core of its own, which keeps the files and the rows.

import { batch, computed, signal } from '@preact/signals';
import type { App } from '../app';
import { type Core, Trap } from '../core/client';
import type { ClassContents, Groups, ListedTask, Problem, ReportFormat, Row } from '../core/protocol';
import { today } from '../dates';
import { tr } from '../language';
import { newContent } from '../lesson/content';
import { download } from '../lesson/files';
import { Refusal } from '../notices';
import { type InTurn, Turns } from '../timing';
import {
  type Assignment,
  assignCourse,
  assignHandedOut,
  isSameTask,
  type Offer,
  offersOf,
  renewed,
} from './assignments';
import type { HandedIn } from './handed-in';
import { type Amendment, type Arrival, isPile, join, newPile, type Pile } from './pile';
import { Sieve } from './sieve';

/** The table is redrawn this often while rows come in. */
const REDRAW_MILLISECONDS = 150;
const STORAGE_KEY = 'class';

function isFor(row: Row, { pupil, file, task }: Omit<Amendment, 'program'>): boolean {
  return row.pupil === pupil && row.file === file && row.task === task;
}

function loadInto(core: Core, files: HandedIn[]): Promise<ClassContents> {
  const listed = files.map(({ path, bytes }) => ({ path, unread: bytes === null }));
  const attachments = files.map(({ bytes }) => bytes ?? new Uint8Array());
  return core.call('class.load', { files: listed }, attachments);
}

/** The application has one, so the marks are still there after a look at a pupil's program. */
export class Marking {
  readonly pile = signal<Pile | null>(null);
  /** What the pile and the library offer to mark by, once the core has looked through it. */
  readonly found = signal<{ contents: ClassContents; library: ListedTask[] } | null>(null);
  /** The last files that joined the pile, while the teacher may still take them back. */
  readonly arrival = signal<Arrival | null>(null);
  /** What the rows are marked by. */
  readonly assignment = signal<Assignment | null>(null);
  /** The teacher's list of several tasks, and whether it is being edited. */
  readonly taskList = signal<Offer[]>([]);
  readonly isListing = signal(false);
  readonly rows = signal<Row[]>([]);
  /** The files that get no row. */
  readonly skipped = signal<Problem[]>([]);
  /** Set once every submission has been marked. */
  readonly groups = signal<Groups | null>(null);
  readonly progress = signal<{ done: number; total: number } | null>(null);
  /** What the register said when the class was put into it. */
  readonly recordNotes = signal<Problem[]>([]);
  readonly storageFailed = signal(false);
  readonly awaitsRecording = computed(() => {
    const pile = this.pile.value;
    return pile !== null && !pile.isRecorded && !pile.isSample;
  });
  readonly sieve = new Sieve(this);

  private readonly markings = new Turns();
  /** The files that the marker holds. */
  private loaded: HandedIn[] | null = null;
  private restoring: Promise<void> | undefined;

  constructor(
    private readonly app: App,
    private readonly marker: Core,
  ) {}

  get isUnsaved(): boolean {
    return this.storageFailed.value && this.pile.value?.isRecorded === false;
  }

  /** Brings back the class that was open before the page was last closed, without marking it. */
  restore(): Promise<void> {
    return (this.restoring ??= this.app.database.read(STORAGE_KEY).then((stored) => {
      if (isPile(stored)) this.pile.value = stored;
    }));
  }

  /** Marks a restored class again, when it is first looked at. */
  async resume(): Promise<void> {
    await this.restore();
    if (this.pile.value && !this.found.value && !this.progress.value) await this.survey();
  }

  /** The files join the open class, unless that is in the register and they answer the teacher's next assignment. */
  async receive(files: HandedIn[], mayLackFiles = false): Promise<void> {
    await this.restore();
    const isNext = this.pile.value?.isRecorded && (await this.answerAnother(files));
    const before = this.pile.value;
    if (!before || before.isSample || (isNext && before.isRecorded))
      return this.replaceClass(newPile(files, mayLackFiles));
    const { pile, arrival } = join(before, files, mayLackFiles);
    this.keep(pile);
    this.arrival.value = arrival;
    this.app.view.value = 'class';
    await (pile.files === before.files ? this.resume() : this.survey());
  }

  /** `pupil` names a plain program; hand-ins name their own. */
  async receiveText(text: string, pupil = ''): Promise<void> {
    await this.restore();
    const paths = new Set(this.pile.value?.files.map(({ path }) => path));
    let number = 1;
    while (paths.has(`вставка ${number}.txt`)) ++number;
    const path = `${pupil.replaceAll('/', ' ') || `вставка ${number}`}.txt`;
    await this.receive([{ path, bytes: new TextEncoder().encode(text), isPasted: true }]);
  }

  /** Whether they hold a course that lacks files, or workbooks whose course has not come. */
  async lackFields(files: HandedIn[]): Promise<boolean> {
    const { courses } = await this.lookThrough(files);
    if (courses.length > 0) return courses.some(({ missing }) => missing !== null);
    return files.some(({ path }) => /\.work\.xml$/i.test(path));
  }

  /** Whether a course of the open class lacks files. After a reload the class may not have been looked through yet. */
  async hasIncompleteCourse(): Promise<boolean> {
    await this.restore();
    const pile = this.pile.value;
    if (!pile) return false;
    const { courses } = this.found.value?.contents ?? (await this.lookThrough(pile.files));
    return courses.some(({ missing }) => missing !== null);
  }

  /** In place of the open one. */
  async openClass(pile: Pile): Promise<void> {
    await this.restore();
    await this.replaceClass(pile);
  }

  /** Takes the pile before anything is awaited, so that a drop which follows at once joins it. */
  private async replaceClass(pile: Pile): Promise<void> {
    this.closeClass();
    this.keep(pile);
    this.app.view.value = 'class';
    await this.survey();
  }

  closeClass(): void {
    batch(() => {
      this.clearMarks();
      this.keep(null);
      this.found.value = null;
      this.arrival.value = null;
      this.sieve.reset();
    });
  }

  startListing(): void {
    this.stopMarking();
    this.isListing.value = true;
  }

  stopMarking(): void {
    this.clearMarks();
    this.update({ chosen: null });
  }

  /** A file that crashes the core costs its own row: the class is marked again without it. */
  async markClass(chosen: Assignment): Promise<void> {
    const { files = [], chosen: last, isRecorded = false } = this.pile.value ?? {};
    if (chosen.key !== last?.key) this.sieve.reset();
    this.clearMarks();
    this.update({ chosen, isRecorded: isRecorded && chosen.key === last?.key });
    const inTurn = this.markings.take();
    this.assignment.value = chosen;
    this.progress.value = { done: 0, total: 1 };
    try {
      const hopeless = new Set<number>();
      for (;;) {
        if (this.loaded !== files) await inTurn(this.load(files));
        const crashed = await this.markAll(inTurn, chosen, hopeless);
        if (crashed === null) break;
        hopeless.add(crashed);
        this.loaded = null;
      }
      for (const amendment of this.pile.value?.amendments ?? []) await inTurn(this.apply(amendment));
      this.groups.value = await inTurn(this.marker.call('class.group', null));
      this.progress.value = null;
    } catch (error) {
      if (error instanceof Refusal) this.stopMarking();
      throw error;
    }
  }

  /** By an assignment that one of the registers keeps. */
  async markByKept(id: string): Promise<void> {
    const copy = await this.app.register.findAssignment(id);
    if (copy) await this.markClass(assignHandedOut(copy));
  }

  /** By the teacher's copy of an assignment, or the page that was handed out. */
  async markByCopy(bytes: Uint8Array): Promise<void> {
    await this.markClass(assignHandedOut(await this.app.core.call('assignment.read', null, [bytes])));
  }

  /** Opens the pupil's program on the field where it fails, at the moment of the failure. */
  async replay(number: number): Promise<void> {
    const row = this.rows.value[number];
    if (!row) return;
    const { field, ...answer } = await this.marker.call('class.replay', {
      row: number,
      withField: this.assignment.value?.course !== null,
    });
    this.sieve.opened.value = number;
    const { pupil, points, maxPoints, reason, file, task } = row;
    const set = this.assignment.value?.tasks.find(({ name }) => name === task);
    const given = { ...(field && { field }), ...(set && { task: { name: set.name, source: set.source } }) };
    const lesson = await this.app.open(newContent({ name: pupil, ...answer, ...given }));
    const credit = (program: string) => this.amend({ pupil, file, task, program });
    lesson.review.value = { from: 'class', pupil, points, maxPoints, reason, program: answer.program, credit };
    this.app.view.value = 'lesson';
    if (lesson.task) await lesson.check.start();
    else if (field) await lesson.run.toEnd();
  }

  isAmended(row: Row): boolean {
    return this.pile.value?.amendments.some((amendment) => isFor(row, amendment)) ?? false;
  }

  /** Marks the pupil's own text again, in the register too. */
  async dropAmendment(row: Row): Promise<void> {
    const { register } = this.app;
    const { record, isRecorded = false } = this.pile.value ?? {};
    if (record && register.heads.value.some(({ id }) => id === record.register)) {
      await register.choose(record.register);
      try {
        await register.edit({ edit: 'unmend', assignment: record.assignment, pupil: row.pupil, task: row.task });
      } catch (error) {
        // Work that came after the class was recorded may have no place there.
        if (isRecorded || !(error instanceof Refusal)) this.app.notices.report(error);
      }
    }
    this.update({ amendments: this.amendmentsBut(row) });
    if (this.assignment.value) await this.markClass(this.assignment.value);
  }

  /** Puts the marked class into the open register. `title` names work that answers no handed-out assignment. */
  async record(title: string, received = today()): Promise<void> {
    const { register } = this.app;
    const [pile, chosen] = [this.pile.value, this.assignment.value];
    if (!pile || !chosen || !this.groups.value) return;
    const { assignment, notes } = await register.lendTo(this.marker, async () => {
      const { assignment: text } = chosen;
      if (text !== undefined) await this.marker.call('register.edit', { edits: [{ edit: 'assign', text }] });
      const { record } = pile;
      const isAgain = record?.key === chosen.key && record.title === title && record.register === register.openId.value;
      const into = register.view.value?.assignments.find(({ id }) => isAgain && id === record.assignment)?.id ?? null;
      return this.marker.call('register.record', { title, today: received, into });
    });
    if (this.pile.value?.files !== pile.files) return;
    this.recordNotes.value = notes;
    this.arrival.value = null;
    this.update({ record: { register: register.openId.value, assignment, title, key: chosen.key }, isRecorded: true });
  }

  async saveReport(format: ReportFormat): Promise<void> {
    const source = this.pile.value?.name ?? '';
    const text = await this.marker.call('class.report', { format, language: this.app.language.value, source });
    download(`${this.fileStem}-${tr('отчёт', 'report')}.${format}`, text);
  }

  async saveSlips(): Promise<void> {
    const slips = await this.marker.call('class.slips', { language: this.app.language.value });
    download(`${this.fileStem}-${tr('листки', 'slips')}.html`, slips);
  }

  private get fileStem(): string {
    return this.pile.value?.name.replace(/\.(zip|xml)$/i, '') || 'kletka';
  }

  private keep(pile: Pile | null): void {
    this.pile.value = pile;
    const { database, notices } = this.app;
    const writing = pile ? database.write({ [STORAGE_KEY]: pile }) : database.remove(STORAGE_KEY).then(() => true);
    notices.attempt(writing.then((isKept) => (this.storageFailed.value = !isKept)));
  }

  private update(changes: Partial<Pile>): void {
    if (this.pile.value) this.keep({ ...this.pile.value, ...changes });
  }

  private clearMarks(): void {
    this.markings.end();
    if (this.progress.value) {
      this.marker.interrupt();
      this.loaded = null;
    }
    batch(() => {
      this.isListing.value = false;
      this.assignment.value = null;
      this.progress.value = null;
      this.groups.value = null;
      this.rows.value = [];
      this.skipped.value = [];
      this.recordNotes.value = [];
    });
  }

  private async load(files: HandedIn[]): Promise<ClassContents> {
    this.loaded = null;
    const contents = await loadInto(this.marker, files);
    this.loaded = files;
    return contents;
  }

  /** The open class is left as it is. */
  private async lookThrough(files: HandedIn[]): Promise<ClassContents> {
    const contents = await loadInto(this.app.core, files);
    await loadInto(this.app.core, []);
    return contents;
  }

  /** Whether most of the hand-ins among them are for a kept assignment, and not for the one that is marked. */
  private async answerAnother(files: HandedIn[]): Promise<boolean> {
    const { register } = this.app;
    const [{ handIns }] = await Promise.all([this.lookThrough(files), register.load()]);
    const id = handIns[0]?.id;
    const isKept = register.heads.value.some(({ assignments }) => assignments.some((one) => one.id === id));
    return isKept && id !== this.pile.value?.chosen?.handedOut?.id;
  }

  /** Looks through the pile, and marks it if it is plain what by; otherwise the view asks. */
  private async survey(): Promise<void> {
    this.clearMarks();
    const inTurn = this.markings.take();
    this.found.value = null;
    this.progress.value = { done: 0, total: 1 };
    try {
      const { library, notices, register } = this.app;
      notices.attempt(register.load());
      const loading = Promise.all([this.load(this.pile.value?.files ?? []), library.tasks()]);
      const [contents, listed] = await inTurn(loading);
      const chosen = await inTurn(this.evidentChoice(contents));
      const { own } = offersOf(contents, listed, null);
      batch(() => {
        this.progress.value = null;
        this.found.value = { contents, library: listed };
        // The next class was often set the same. A file of the last class stays only if this one has it too.
        this.taskList.value = this.taskList.value.flatMap((task) =>
          task.found ? (own.find((offer) => isSameTask(offer, task)) ?? []) : task,
        );
      });
      if (chosen) await this.markClass(chosen);
      else this.update({ chosen: null });
    } catch (error) {
      if (error instanceof Refusal) this.progress.value = null;
      throw error;
    }
  }

  /** The earlier choice, a course that is evidently the teacher's, or their own copy of what the hand-ins answer. */
  private async evidentChoice(contents: ClassContents): Promise<Assignment | null> {
    const { chosen: earlier } = this.pile.value ?? {};
    if (earlier) return renewed(earlier, contents);
    const [course] = contents.courses;
    if (course && contents.courseIsEvident) return assignCourse(0, course);
    const [named] = contents.handIns;
    const copy = named && (await this.app.register.findAssignment(named.id));
    return copy ? assignHandedOut(copy) : null;
  }

  /** The submission that crashed the core, or null if all were marked. Those in `hopeless` are not tried. */
  private async markAll(inTurn: InTurn, chosen: Assignment, hopeless: Set<number>): Promise<number | null> {
    const { tasks, course, courseTasks, assignment } = chosen;
    const { submissions, skipped: rowless } = await inTurn(
      this.marker.call('class.assign', { tasks, course, courseTasks, ...(assignment !== undefined && { assignment }) }),
    );
    this.skipped.value = rowless;
    const marked: Row[] = [];
    let shownAt = 0;
    for (let submission = 0; submission < submissions; ++submission) {
      if (performance.now() - shownAt > REDRAW_MILLISECONDS) {
        shownAt = performance.now();
        this.rows.value = [...marked];
        this.progress.value = { done: submission, total: submissions };
      }
      try {
        marked.push(
          ...(await inTurn(this.marker.call('class.mark', { submission, giveUp: hopeless.has(submission) }))),
        );
      } catch (error) {
        if (error instanceof Trap && !hopeless.has(submission)) return submission;
        throw error;
      }
    }
    this.rows.value = marked;
    return null;
  }

  private amendmentsBut(row: Row): Amendment[] {
    return this.pile.value?.amendments.filter((amendment) => !isFor(row, amendment)) ?? [];
  }

  /** The new row; null if the class has no such row now. */
  private async apply(amendment: Amendment): Promise<Row | null> {
    const rows = this.rows.value;
    const number = rows.findIndex((row) => row.hasProgram && isFor(row, amendment));
    if (number < 0) return null;
    const marked = await this.marker.call('class.amend', { row: number, program: amendment.program });
    if (this.rows.value === rows) this.rows.value = rows.map((row, at) => (at === number ? marked : row));
    return marked;
  }

  /** If the class is in a register already, the new mark goes there too. */
  private async amend(amendment: Amendment): Promise<void> {
    const { register } = this.app;
    const row = this.groups.value && (await this.apply(amendment));
    if (!row) {
      throw Refusal.of(
        { ru: 'Класс ещё проверяется или уже закрыт.', en: 'The class is still being marked, or has been closed.' },
        { ru: 'Загляните в раздел «Класс».', en: 'Look under "Class".' },
      );
    }
    const { record, isRecorded } = this.pile.value ?? {};
    this.update({ amendments: [...this.amendmentsBut(row), amendment], isRecorded: false });
    this.groups.value = await this.marker.call('class.group', null);
    if (!record || !isRecorded || !register.heads.value.some(({ id }) => id === record.register)) return;
    await register.choose(record.register);
    await this.record(record.title);
  }
}
