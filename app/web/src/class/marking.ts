// The class that is being marked. It has a core of its own, which keeps the files and the rows.

import { batch, signal } from '@preact/signals';
import type { App } from '../app';
import { type Core, Trap } from '../core/client';
import type { ClassContents, Groups, ListedTask, Problem, ReportFormat, Row } from '../core/protocol';
import { newContent } from '../lesson/content';
import { download } from '../lesson/files';
import { type InTurn, Turns } from '../timing';
import { type Assignment, assignCourse, assignTasks, isSameTask, type Offer, offersOf } from './assignments';
import type { HandedIn } from './handed-in';

/** The table is redrawn this often while rows come in. */
const REDRAW_MILLISECONDS = 150;

export interface SchoolClass {
  name: string;
  files: HandedIn[];
  mayLackFiles: boolean;
  contents: ClassContents;
  library: ListedTask[];
}

/** The application has one, so the marks are still there after a look at a pupil's program. */
export class Marking {
  readonly schoolClass = signal<SchoolClass | null>(null);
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

  private readonly markings = new Turns();
  /** The files that the marker holds. */
  private loaded: HandedIn[] | null = null;

  constructor(
    private readonly app: App,
    private readonly marker: Core,
  ) {}

  private async load(files: HandedIn[]): Promise<ClassContents> {
    this.loaded = null;
    const listed = files.map(({ path, bytes }) => ({ path, unread: bytes === null }));
    const attachments = files.map(({ bytes }) => bytes ?? new Uint8Array());
    const contents = await this.marker.call('class.load', { files: listed }, attachments);
    this.loaded = files;
    return contents;
  }

  /** Marks at once by a course that is evidently the teacher's, or by `wanted`, a library task's name; else asks. */
  async openClass(files: HandedIn[], { mayLackFiles = false, wanted = '' } = {}): Promise<void> {
    const inTurn = this.markings.take();
    this.app.view.value = 'class';
    const [contents, library] = await inTurn(Promise.all([this.load(files), this.app.library.tasks()]));
    const offers = offersOf(contents, library, null);
    const tops = new Set(files.map(({ path }) => path.split('/')[0] ?? ''));
    batch(() => {
      this.closeClass();
      this.schoolClass.value = {
        name: tops.size === 1 ? [...tops].join() : '',
        files,
        mayLackFiles,
        contents,
        library,
      };
      // The next class was often set the same. A file of the last class stays only if this one has it too.
      this.taskList.value = this.taskList.value.flatMap((listed) =>
        listed.found ? (offers.own.find((offer) => isSameTask(offer, listed)) ?? []) : listed,
      );
    });
    const [course] = contents.courses;
    const task = offers.library.find(({ name }) => name === wanted);
    if (course && contents.courseIsEvident) await this.markClass(assignCourse(0, course));
    else if (task) await this.markClass(assignTasks([task]));
  }

  startListing(): void {
    this.stopMarking();
    this.isListing.value = true;
  }

  closeClass(): void {
    this.stopMarking();
    this.schoolClass.value = null;
  }

  stopMarking(): void {
    this.markings.end();
    if (this.progress.value) {
      this.marker.interrupt();
      this.loaded = null;
    }
    this.isListing.value = false;
    this.assignment.value = null;
    this.progress.value = null;
    this.groups.value = null;
    this.rows.value = [];
    this.skipped.value = [];
  }

  /** The submission that crashed the core, or null if all were marked. Those in `hopeless` are not tried. */
  private async markAll(inTurn: InTurn, chosen: Assignment, hopeless: Set<number>): Promise<number | null> {
    const { tasks, course, courseTasks } = chosen;
    const { submissions, skipped: rowless } = await inTurn(
      this.marker.call('class.assign', { tasks, course, courseTasks }),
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

  /** A file that crashes the core costs its own row: the class is marked again without it. */
  async markClass(chosen: Assignment): Promise<void> {
    this.stopMarking();
    const files = this.schoolClass.value?.files ?? [];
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
      this.groups.value = await inTurn(this.marker.call('class.group', null));
      this.progress.value = null;
    } catch (error) {
      if (this.assignment.value === chosen) this.stopMarking();
      throw error;
    }
  }

  /** A file that would not open may have taken the class's place in the marking worker. */
  private async restoreRows(): Promise<void> {
    if (this.assignment.value && this.loaded !== this.schoolClass.value?.files)
      await this.markClass(this.assignment.value);
  }

  /** Opens the pupil's program on the field where it fails, at the moment of the failure. */
  async replay(number: number): Promise<void> {
    await this.restoreRows();
    const row = this.rows.value[number];
    if (!row) return;
    const answered = this.assignment.value?.tasks.find(({ name }) => name === row.task);
    const { program, field } = await this.marker.call('class.replay', { row: number, withField: !answered });
    const file = answered ? { name: answered.name, source: answered.source } : null;
    const lesson = await this.app.open(newContent({ name: row.pupil, program, task: file, ...(field && { field }) }));
    lesson.replayed.value = row;
    this.app.view.value = 'lesson';
    if (answered) await lesson.check.start();
    else if (field) await lesson.run.toEnd();
  }

  async saveReport(format: ReportFormat): Promise<void> {
    await this.restoreRows();
    const source = this.schoolClass.value?.name ?? '';
    const text = await this.marker.call('class.report', { format, language: this.app.language.value, source });
    download(
      `${source.replace(/\.(zip|xml)$/i, '') || 'kletka'}-${this.app.language.value === 'ru' ? 'отчёт' : 'report'}.${format}`,
      text,
    );
  }
}
