// The contest for the slowest maze. While one is open, «Класс» shows it in front of the class of programs.

import { batch, signal } from '@preact/signals';
import type { App } from '../app';
import type { HandedIn } from '../class/handed-in';
import { isPile, join, newPile, type Pile } from '../class/pile';
import type { Core } from '../core/client';
import type { AttachedFiles, LeagueEntry, LeagueProgress, LeagueTable } from '../core/league';
import type { ReportFormat } from '../core/protocol';
import { tr } from '../language';
import { newContent } from '../lesson/content';
import { download } from '../lesson/files';
import { Abandoned } from '../notices';
import { type InTurn, Turns } from '../timing';

const STORAGE_KEY = 'league';
/** The table is redrawn this often while the bug walks. */
const REDRAW_MILLISECONDS = 400;

function listed(files: HandedIn[]): AttachedFiles {
  return { files: files.map(({ path, bytes }) => ({ path, unread: bytes === null })) };
}

function attached(files: HandedIn[]): Uint8Array[] {
  return files.map(({ bytes }) => bytes ?? new Uint8Array());
}

/** They may be a contest, or the folder of a course that is yet to come. The class would take a .txt for a program. */
export function areFields(files: HandedIn[]): boolean {
  const has = (ending: RegExp) => files.some(({ path }) => ending.test(path));
  return has(/\.fil$/i) && !has(/\.txt$/i);
}

export class League {
  readonly pile = signal<Pile | null>(null);
  readonly table = signal<LeagueTable | null>(null);
  readonly progress = signal<LeagueProgress | null>(null);
  readonly isWalking = signal(false);
  readonly scroll = { top: 0, left: 0 };

  private readonly walks = new Turns();
  private restoring: Promise<void> | undefined;

  constructor(
    private readonly app: App,
    private readonly walker: Core,
  ) {}

  /** Brings back the mazes that were open before the page was last closed, and walks them when first looked at. */
  async resume(): Promise<void> {
    await this.restore();
    if (this.pile.value && !this.table.value && !this.isWalking.value) await this.walk(false);
  }

  /** Takes the files if they are mazes, or are late work for the table that is in front. */
  async take(files: HandedIn[], mayLackFiles = false): Promise<boolean> {
    const { core, notices, view } = this.app;
    const [contents] = await Promise.all([
      core.call('league.recognise', listed(files), attached(files)),
      this.restore(),
    ]);
    const before = this.pile.value;
    if (contents !== 'mazes' && !(contents === 'unclear' && before && view.value === 'class')) return false;
    this.keep(before ? join(before, files, mayLackFiles).pile : newPile(files, mayLackFiles));
    notices.attempt(this.walk(false));
    view.value = 'class';
    return true;
  }

  /** From the start. `toTheEnd` lifts the limit on moves. */
  walk(toTheEnd: boolean): Promise<void> {
    const files = this.pile.value?.files ?? [];
    this.table.value = null;
    this.progress.value = null;
    return this.walkFrom(this.walker.call('league.start', { ...listed(files), toTheEnd }, attached(files)));
  }

  goOn(): Promise<void> {
    return this.walkFrom(this.walker.call('league.advance', null));
  }

  async stop(): Promise<void> {
    const inTurn = this.walks.take();
    this.isWalking.value = false;
    await this.redraw(inTurn);
  }

  close(): void {
    this.walks.end();
    batch(() => {
      if (this.pile.value) this.keep(null);
      this.table.value = null;
      this.progress.value = null;
      this.isWalking.value = false;
    });
    this.scroll.top = 0;
  }

  /** As a lesson, with its heat map. */
  async openMaze({ number, pupil }: LeagueEntry): Promise<void> {
    const field = await this.walker.call('league.maze', { number });
    await this.app.open(newContent({ name: pupil, field, walker: 'bug' }));
    this.app.view.value = 'lesson';
  }

  async saveReport(format: ReportFormat): Promise<void> {
    const source = this.pile.value?.name ?? '';
    const text = await this.walker.call('league.report', { format, language: this.app.language.value, source });
    download(`${source.replace(/\.zip$/i, '') || 'kletka'}-${tr('места', 'league')}.${format}`, text);
  }

  private restore(): Promise<void> {
    return (this.restoring ??= this.app.database.read(STORAGE_KEY).then((stored) => {
      if (isPile(stored)) this.pile.value = stored;
    }));
  }

  /** A full storage costs nothing but dropping the files again. */
  private keep(pile: Pile | null): void {
    this.pile.value = pile;
    const { database, notices } = this.app;
    notices.attempt(pile ? database.write({ [STORAGE_KEY]: pile }) : database.remove(STORAGE_KEY));
  }

  private async redraw(inTurn: InTurn): Promise<void> {
    this.table.value = await inTurn(this.walker.call('league.table', null));
  }

  private async walkFrom(first: Promise<LeagueProgress>): Promise<void> {
    const inTurn = this.walks.take();
    this.isWalking.value = true;
    try {
      let progress = (this.progress.value = await inTurn(first));
      let shownAt = performance.now();
      while (progress.done < progress.total) {
        if (performance.now() - shownAt > REDRAW_MILLISECONDS) {
          await this.redraw(inTurn);
          shownAt = performance.now();
        }
        progress = this.progress.value = await inTurn(this.walker.call('league.advance', null));
      }
      await this.redraw(inTurn);
      this.isWalking.value = false;
    } catch (error) {
      if (!(error instanceof Abandoned)) this.isWalking.value = false;
      throw error;
    }
  }
}

/** The folder that a course lacks may hold nothing but fields, which by themselves look like a contest. */
async function completesCourse({ league, marking }: App, files: HandedIn[]): Promise<boolean> {
  return league.pile.value === null && files.some(({ path }) => /\.fil$/i.test(path)) && marking.hasIncompleteCourse();
}

/** A class's files go to the contest if they are mazes, and else to the marking. */
export async function receiveWork(app: App, files: HandedIn[], mayLackFiles = false): Promise<void> {
  const { league, marking } = app;
  if (!(await completesCourse(app, files)) && (await league.take(files, mayLackFiles))) return;
  const earlier = league.pile.value;
  const joins = earlier && areFields(earlier.files) && (await marking.lackFields(files));
  league.close();
  if (joins) await marking.receive([...earlier.files, ...files], mayLackFiles || earlier.mayLackFiles);
  else await marking.receive(files, mayLackFiles);
}
