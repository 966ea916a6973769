// A page that was handed out: who is working on it, and their answers. Each answer is an ordinary saved work.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { App } from '../app';
import type { AssignmentView } from '../core/homework';
import type { ReplyOf } from '../core/protocol';
import { viewInHistory } from '../history';
import { tr } from '../language';
import { isBlankProgram, isRecord, newContent } from '../lesson/content';
import { readFiles } from '../lesson/files';
import { HOMEWORK, listWorks, newWork, removeLeftovers, type Work } from '../lesson/shelf';
import { Refusal } from '../notices';
import { recallInTab, rememberInTab } from '../storage';
import type { Entry } from '../task/library';

export interface Pupil {
  name: string;
  variant: number;
}

/** Spellings that are plainly one name share their saved work. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('ё', 'е')
    .split(/[\s.,]+/)
    .filter(Boolean)
    .sort()
    .join(' ');
}

function parsePupil(text: string): Pupil | null {
  try {
    const value: unknown = JSON.parse(text);
    if (!isRecord(value) || typeof value.name !== 'string' || typeof value.variant !== 'number') return null;
    return { name: value.name, variant: value.variant };
  } catch {
    return null;
  }
}

export class Homework {
  /** Null until a name has been given. */
  readonly pupil = signal<Pupil | null>(null);
  /** In the pupil's variant. */
  readonly tasks = signal<Entry[]>([]);
  /** The latest of each answer, by origin. It also holds what the browser has refused to store. */
  private readonly works = signal<ReadonlyMap<string, Work>>(new Map());
  private readonly refused = signal<ReadonlySet<string>>(new Set());

  readonly isUnsaved = computed(() => this.refused.value.size > 0);
  /** By task. */
  readonly answers = computed(() => this.tasks.value.map((_, number) => this.workOn(number)));
  /** The task that is open in the lesson; -1 if none is. */
  readonly current = computed(() =>
    this.tasks.value.findIndex((_, number) => this.originOf(number) === this.app.lesson.saved.value.origin),
  );

  private readonly storageKey: string;

  constructor(
    private readonly app: App,
    readonly assignment: AssignmentView,
  ) {
    this.storageKey = `kletka.pupil.${assignment.id}`;
  }

  /** Who last worked on this assignment in this browser. */
  get lastPupil(): Pupil | null {
    try {
      return parsePupil(localStorage.getItem(this.storageKey) ?? '');
    } catch {
      return null;
    }
  }

  /** After a reload the same pupil goes on at the same task. A new tab asks for a name. */
  async start(): Promise<void> {
    const { app, storageKey } = this;
    const [pupil, task] = [parsePupil(recallInTab(storageKey)), Number(recallInTab(`${storageKey}.task`))];
    await app.open(newContent({}), HOMEWORK);
    effect(() => {
      const [work, failed] = [app.lesson.saved.value, app.lesson.storageFailed.value];
      untracked(() => this.remember(work, failed));
    });
    if (pupil) await this.signIn(pupil.name, pupil.variant);
    if (pupil && viewInHistory() === 'lesson') await this.open(task);
    // The history may lead to a lesson that is nobody's, or to a view of the teacher's page.
    effect(() => {
      if (app.view.value !== 'lesson' || this.current.value < 0) app.view.value = 'tasks';
    });
    removeLeftovers();
  }

  /** `variant` counts only where pupils choose theirs. */
  async signIn(name: string, variant: number | null): Promise<void> {
    const { core, language } = this.app;
    const request = { assignment: this.assignment.text, pupil: name, variant, language: language.value };
    const dealt = await core.call('assignment.deal', request);
    const tasks = await Promise.all(
      dealt.tasks.map(async (task) => ({ task, example: await core.call('task.show', { task, values: null }) })),
    );
    const pupil = { name: dealt.pupil, variant: dealt.variant };
    batch(() => {
      this.catchUp();
      this.pupil.value = pupil;
      this.tasks.value = tasks;
    });
    rememberInTab(this.storageKey, JSON.stringify(pupil));
    try {
      localStorage.setItem(this.storageKey, JSON.stringify(pupil));
    } catch {
      // The name will have to be typed again.
    }
  }

  async signOut(): Promise<void> {
    rememberInTab(this.storageKey, '');
    batch(() => {
      this.pupil.value = null;
      this.tasks.value = [];
    });
    await this.app.open(newContent({}), HOMEWORK);
  }

  async open(number: number): Promise<void> {
    const entry = this.tasks.value[number];
    if (!entry) return;
    this.catchUp();
    const { title, ...task } = entry.task;
    const fresh = newWork(newContent({ name: `${number + 1}. ${title}`, task }), this.originOf(number));
    const earlier = this.workOn(number);
    await this.app.resume(earlier?.changed ? { ...earlier, lesson: { ...earlier.lesson, task } } : fresh);
    rememberInTab(`${this.storageKey}.task`, String(number));
    this.app.view.value = 'lesson';
  }

  /** A program that was written elsewhere becomes the answer to the open task. */
  async openProgram(files: File[]): Promise<void> {
    const { core, lesson, view } = this.app;
    const [file] = view.value === 'lesson' && files.length === 1 ? await readFiles(files) : [];
    const opened =
      file && /\.(kum|txt)$/i.test(file.name) && (await core.call('file.open', { name: file.name }, [file.bytes]));
    if (!opened || opened.kind !== 'program') {
      throw Refusal.of(
        { ru: 'Здесь открываются только программы.', en: 'Only programs open here.' },
        { ru: 'Выберите задачу, а затем один файл .kum.', en: 'Choose a task, and then one .kum file.' },
      );
    }
    if (lesson === this.app.lesson) lesson.editor.replace(opened.program);
  }

  /** By task; empty where nothing has been written. */
  programs(): string[] {
    return this.answers.value.map((work) =>
      work?.changed && !isBlankProgram(work.lesson.program) ? work.lesson.program : '',
    );
  }

  handIn(): Promise<ReplyOf<'handIn.write'>> {
    const { name = '', variant = 1 } = this.pupil.value ?? {};
    this.catchUp();
    const { core, language } = this.app;
    const request = { assignment: this.assignment.text, pupil: name, variant, language: language.value };
    return core.call('handIn.write', { ...request, programs: this.programs() });
  }

  /** For the open task's program or picture. Marking reads the pupil, the task and the variant from it. */
  get fileStem(): string {
    const { name = '', variant = 1 } = this.pupil.value ?? {};
    const task = `${tr('задача', 'task')} ${this.current.value + 1}`;
    return [name, task, ...(this.assignment.variants > 1 ? [`${tr('вариант', 'variant')} ${variant}`] : [])].join(
      ' - ',
    );
  }

  /** By the task's name in the assignment, which is the same in every variant. */
  private originOf(number: number): string {
    const { id, tasks } = this.assignment;
    return HOMEWORK + JSON.stringify([id, keyOf(this.pupil.value?.name ?? ''), tasks[number]?.name]);
  }

  /** A program stays when the pupil corrects their variant, and its points do not. */
  private workOn(number: number): Work | undefined {
    const work = this.works.value.get(this.originOf(number));
    return work && work.lesson.task?.source !== this.tasks.value[number]?.task.source
      ? { ...work, points: null }
      : work;
  }

  private remember(work: Work, isRefused: boolean): void {
    if (!work.changed) return;
    const refused = new Set(this.refused.value);
    if (isRefused) refused.add(work.origin);
    else refused.delete(work.origin);
    this.works.value = new Map(this.works.value).set(work.origin, work);
    this.refused.value = refused;
  }

  /** Takes in what earlier visits and other tabs have saved. */
  private catchUp(): void {
    const works = new Map(this.works.value);
    for (const work of listWorks()) {
      const isNewer = work.savedAt > (works.get(work.origin)?.savedAt ?? -1);
      if (work.changed && isNewer && work.origin.startsWith(HOMEWORK)) works.set(work.origin, work);
    }
    this.works.value = works;
  }
}

/** `text` is the assignment that the page was given. */
export async function startHomework(app: App, text: string): Promise<void> {
  app.homework = new Homework(app, await app.core.call('assignment.read', null, [new TextEncoder().encode(text)]));
  await app.homework.start();
}
