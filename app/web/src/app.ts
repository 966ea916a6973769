// The root of the page's state. main.tsx makes one App, and components reach it through a context.

import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { batch, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Marking } from './class/marking';
import type { Core } from './core/client';
import type { Language } from './core/protocol';
import type { Tool } from './field/editing';
import { ClassFixes } from './hints/class-fixes';
import type { Homework } from './homework/homework';
import { Setting } from './homework/setting';
import { League } from './league/league';
import { type LessonContent, MAX_PROGRAM_CHARACTERS, tooLong } from './lesson/content';
import { Lesson } from './lesson/lesson';
import { prepare } from './lesson/preparing';
import { findWork, newWork, removeWork, type Work } from './lesson/shelf';
import { Notices } from './notices';
import { Register } from './register/register';
import { SPEEDS } from './run/playback';
import { Database } from './storage';
import { Library } from './task/library';
import { Queue, Turns } from './timing';

/** The parts of the page, of which one is in front. A pupil's page has the first two. */
export const VIEWS = ['lesson', 'tasks', 'setting', 'class', 'register'] as const;
export type View = (typeof VIEWS)[number];

/** A signal that is remembered on this computer, where the browser allows that. */
function preference<Value>(name: string, fallback: Value, isValid: (value: unknown) => boolean): Signal<Value> {
  const key = `kletka.${name}`;
  const setting = signal(fallback);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (isValid(stored)) setting.value = stored as Value;
    setting.subscribe((value) => {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // A full storage costs only the setting.
      }
    });
  } catch {
    // Storage is forbidden, or holds something else under this key.
  }
  return setting;
}

/** Whatever must outlive a lesson is here; whatever must not is in the Lesson. */
export class App {
  readonly language = preference<Language>('language', 'ru', (value) => value === 'ru' || value === 'en');
  /** An index into SPEEDS. */
  readonly speed = preference('speed', 3, (value) => typeof value === 'number' && value in SPEEDS);
  readonly view = signal<View>('lesson');
  readonly projector = signal(false);
  readonly chosenTool = signal<Tool>('hand');
  readonly notices = new Notices();
  /** Each file that is opened into the lesson must find the work that the one before it has made. */
  readonly fileOpenings = new Queue(this.notices);
  /** Loaded after the first frame. A lesson that is opened later has them from its first edit. */
  editorAids: typeof import('./editor/aids') | null = null;

  /** For calls that take moments: the editor, the field, a run in slices. */
  readonly core: Core;
  /** For verdicts, which may take seconds and may be interrupted. */
  readonly judge: Core;
  /** For a pupil's hint, so that runs and verdicts go on during its search. */
  readonly hinter: Core;
  /** For display lists, so that a picture neither waits for a run nor holds up the next edit. */
  readonly painter: Core;
  readonly library: Library;
  readonly database = new Database();
  readonly setting: Setting;
  readonly marking: Marking;
  readonly classFixes: ClassFixes;
  readonly register: Register;
  readonly league: League;
  /** Set before the first lesson, on a page that was handed out to pupils. */
  homework: Homework | null = null;

  private editorView: EditorView | null = null;
  private readonly opened = signal<Lesson | null>(null);
  private readonly openings = new Turns();

  constructor(
    newCore: () => Core,
    private readonly ownFile: () => string,
    /** What the first picture of the page can do without waits for this. */
    readonly firstFrame: Promise<void>,
  ) {
    this.core = newCore();
    this.judge = newCore();
    this.hinter = newCore();
    this.painter = newCore();
    this.library = new Library(this);
    const marker = newCore();
    this.marking = new Marking(this, marker);
    this.classFixes = new ClassFixes(this.marking, marker, this.notices);
    this.register = new Register(this, newCore());
    this.setting = new Setting(this);
    this.league = new League(this, newCore());
  }

  /** The page as it came from its file: a pupil's page is made of it. */
  get ownHtml(): string {
    return this.ownFile();
  }

  /** Whether closing the page now would lose marks or homework. */
  get hasUnsavedWork(): boolean {
    return this.register.isUnsaved || this.marking.isUnsaved || Boolean(this.homework?.isUnsaved.value);
  }

  /** There is always one once `start` has finished. Reading it subscribes, as reading a signal does. */
  get lesson(): Lesson {
    if (!this.opened.value) throw new Error('no lesson has been opened yet');
    return this.opened.value;
  }

  /** Each lesson gives the editor a new state. The widget itself stays, and so keeps the focus. */
  editorShowing(state: EditorState): EditorView {
    this.editorView?.setState(state);
    return (this.editorView ??= new EditorView({ state }));
  }

  /** As a new work, so the one that was open stays on the shelf. */
  open(content: LessonContent, origin = ''): Promise<Lesson> {
    return this.resume(newWork(content, origin));
  }

  /** The same for a work that stays on the shelf even if nobody changes it. */
  keep(content: LessonContent, origin = ''): Promise<Lesson> {
    return this.resume({ ...newWork(content, origin), changed: true });
  }

  /** Replaces the lesson. The core checks the work first: if it refuses, the open lesson stays as it is. */
  async resume(saved: Work): Promise<Lesson> {
    if (saved.lesson.program.length > MAX_PROGRAM_CHARACTERS) throw tooLong();
    // At the start the painter is idle, and will be needed next.
    const second = this.opened.peek() ? this.core : this.painter;
    const { content, taskView, cast } = await this.openings.take()(prepare(this.core, saved.lesson, second));
    return batch(() => {
      const previous = this.opened.value;
      previous?.dispose();
      if (previous && findWork(previous.workId.value)?.changed === false) removeWork(previous.workId.value);
      this.notices.dismiss();
      return (this.opened.value = new Lesson(this, { ...saved, lesson: content }, taskView, cast));
    });
  }
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('a component is drawn outside AppContext');
  return app;
}

/** The component is drawn again when another lesson is opened. */
export function useLesson(): Lesson {
  return useApp().lesson;
}
