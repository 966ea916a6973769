// The teacher's registers, one for each class. One is open, in a core of its own; the rules are all the core's.

import { batch, signal } from '@preact/signals';
import type { App } from '../app';
import { type Caller, type Core, Trap } from '../core/client';
import type { AssignmentView, RegisterEdit, RegisterView } from '../core/homework';
import type { CallName, ReplyOf, RequestOf } from '../core/protocol';
import { tr } from '../language';
import { isRecord } from '../lesson/content';
import { download } from '../lesson/files';
import { newId } from '../lesson/shelf';

export const REGISTER_EXTENSION = '.kletka-register';

const HEAD = 'register-head.';
const TEXT = 'register.';
/** A register with a longer text takes a noticeable time to store. */
const QUICKLY_STORED_LENGTH = 500_000;

/** What is known of a stored register without opening it. */
export interface Head {
  id: string;
  title: string;
  /** Those of which it keeps the teacher's copy. */
  assignments: { id: string; title: string; date: string }[];
  /** Milliseconds since 1970. It also tells a change made in another tab. */
  savedAt: number;
}

function isHead(value: unknown): value is Head {
  return isRecord(value) && typeof value.id === 'string' && Array.isArray(value.assignments);
}

/** With no text, an empty one. */
function openIn(core: Caller, text: string | null): Promise<RegisterView> {
  return core.call('register.open', null, text === null ? [] : [new TextEncoder().encode(text)]);
}

export function titleOf({ title }: { title: string }): string {
  return title || tr('Мой класс', 'My class');
}

export function classListOf({ pupils }: RegisterView): string {
  return pupils.flatMap(({ name, listed }) => (listed ? name : [])).join('\n');
}

export class Register {
  /** The latest first. */
  readonly heads = signal<Head[]>([]);
  readonly openId = signal('');
  /** Null until one has been opened. */
  readonly view = signal<RegisterView | null>(null);
  /** The registers whose latest text the browser has refused, and that no file holds either. */
  readonly unkept = signal<string[]>([]);
  /** Where the table was left. */
  readonly scroll = { top: 0, left: 0 };
  readonly showsTasks = signal(true);

  /** The open one's text, and any that the database lacks. */
  private readonly texts = new Map<string, string>();
  private readonly unstored = new Set<string>();
  private isInCore = false;
  private jobs: Promise<unknown> = Promise.resolve();
  private changesUnderWay = 0;

  constructor(
    private readonly app: App,
    private readonly core: Core,
  ) {}

  get isUnsaved(): boolean {
    return this.changesUnderWay > 0 || this.unkept.value.length > 0;
  }

  /** Opens the latest register, or a new one, unless one is open. */
  load(): Promise<void> {
    return this.inOrder(() => Promise.resolve());
  }

  choose(id: string): Promise<void> {
    return this.inOrder(() => this.openStored(id));
  }

  create(title: string, names: string): Promise<void> {
    return this.change(async () => {
      await this.open(newId(), null);
      const edits: RegisterEdit[] = [
        { edit: 'title', title },
        { edit: 'list', names },
      ];
      this.view.value = await this.core.call('register.edit', { edits });
    });
  }

  /** A file never writes over a stored register: it is opened beside them, unless one is exactly the same. */
  openFile(text: string): Promise<void> {
    return this.change(async () => {
      let id = newId();
      for (const head of this.heads.value) if ((await this.textOf(head.id)) === text) id = head.id;
      await this.open(id, text);
    });
  }

  saveFile(): Promise<void> {
    return this.inOrder(async () => {
      const text = await this.core.call('register.save', null);
      download(this.fileName(REGISTER_EXTENSION), text);
      this.forgetUnkept(this.openId.value);
    });
  }

  remove(): Promise<void> {
    return this.inOrder(async () => {
      const id = this.openId.value;
      await this.app.database.remove(HEAD + id, TEXT + id);
      this.texts.delete(id);
      this.unstored.delete(id);
      this.forgetUnkept(id);
      this.heads.value = this.heads.value.filter((head) => head.id !== id);
      this.openId.value = '';
      await this.catchUp();
    });
  }

  /** "9А - журнал.xlsx" */
  fileName(ending: string): string {
    return `${titleOf(this.view.value ?? { title: '' })} - ${tr('журнал', 'register')}${ending}`;
  }

  /** For calls that only read the open register. */
  ask<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<ReplyOf<Name>> {
    return this.inOrder(() => this.core.call(name, request));
  }

  /** A large register is stored while the teacher goes on; until then the page warns against leaving. */
  edit(...edits: RegisterEdit[]): Promise<void> {
    return new Promise((resolve, reject) => {
      let report: (error: unknown) => void = reject;
      this.change(async () => {
        this.view.value = await this.core.call('register.edit', { edits });
        if ((this.texts.get(this.openId.value)?.length ?? 0) <= QUICKLY_STORED_LENGTH) return;
        report = (error) => this.app.notices.report(error);
        resolve();
      }).then(resolve, (error: unknown) => report(error));
    });
  }

  amend(request: RequestOf<'register.amend'>): Promise<void> {
    return this.change(async () => {
      this.view.value = await this.core.call('register.amend', request);
    });
  }

  /** Lets `act` change the open register inside another core: the one that holds the marked class. */
  lendTo<Result>(other: Caller, act: () => Promise<Result>): Promise<Result> {
    return this.change(async () => {
      await openIn(other, await this.core.call('register.save', null));
      const result = await act();
      await this.open(this.openId.value, await other.call('register.save', null));
      return result;
    });
  }

  /** The teacher's copy of an assignment. The register that keeps it becomes the open one. */
  findAssignment(id: string): Promise<AssignmentView | null> {
    return this.inOrder(async () => {
      const keepers = this.heads.value.filter(({ assignments }) => assignments.some((one) => one.id === id));
      const keeper = keepers.find((head) => head.id === this.openId.value) ?? keepers[0];
      if (!keeper) return null;
      if (keeper.id !== this.openId.value) await this.openStored(keeper.id);
      return this.core.call('register.assignment', { assignment: id });
    });
  }

  /** One job at a time, each on the latest text. A job that fails holds up no other. */
  private inOrder<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.jobs.then(async () => {
      await this.catchUp();
      return job();
    });
    this.jobs = result.catch((error: unknown) => {
      if (error instanceof Trap) this.isInCore = false;
    });
    return result;
  }

  private async change<Result>(job: () => Promise<Result>): Promise<Result> {
    ++this.changesUnderWay;
    try {
      return await this.inOrder(async () => {
        const result = await job();
        await this.store();
        return result;
      });
    } finally {
      --this.changesUnderWay;
    }
  }

  /** Takes in what other tabs have stored, and gives a core that has crashed its register again. */
  private async catchUp(): Promise<void> {
    const { database } = this.app;
    const stored = await Promise.all((await database.keysFrom(HEAD)).map((key) => database.read(key)));
    const id = this.openId.value;
    const known = this.headOf(id);
    const latest = [...stored.filter(isHead), ...this.heads.value.filter((head) => this.texts.has(head.id))]
      .sort((first, second) => second.savedAt - first.savedAt)
      .filter((head, at, all) => all.findIndex((other) => other.id === head.id) === at);
    this.heads.value = latest;
    if (id === '') return this.openLatest();
    if (this.headOf(id)?.savedAt !== known?.savedAt && !this.unstored.has(id)) {
      this.texts.delete(id);
      await this.openStored(id);
    } else if (!this.isInCore) {
      await this.open(id, this.texts.get(id) ?? null);
    }
  }

  /** One that will not open is told of, and left as it is. */
  private async openLatest(): Promise<void> {
    for (const { id } of this.heads.value) {
      try {
        await this.openStored(id);
        return;
      } catch (error) {
        this.app.notices.report(error);
      }
    }
    await this.open(newId(), null);
  }

  private headOf(id: string): Head | undefined {
    return this.heads.value.find((head) => head.id === id);
  }

  private async textOf(id: string): Promise<string> {
    const text = this.texts.get(id) ?? (await this.app.database.read(TEXT + id));
    return typeof text === 'string' ? text : '';
  }

  private async openStored(id: string): Promise<void> {
    await this.open(id, await this.textOf(id));
  }

  private async open(id: string, text: string | null): Promise<void> {
    const view = await openIn(this.core, text);
    this.isInCore = true;
    if (!this.unstored.has(this.openId.value)) this.texts.delete(this.openId.value);
    if (text !== null) this.texts.set(id, text);
    batch(() => {
      this.openId.value = id;
      this.view.value = view;
    });
  }

  private async store(): Promise<void> {
    const id = this.openId.value;
    const text = await this.core.call('register.save', null);
    const { title = '', assignments = [] } = this.view.value ?? {};
    const copies = assignments.flatMap((one) =>
      one.handedOut ? { id: one.id, title: one.title, date: one.date } : [],
    );
    const head: Head = { id, title, assignments: copies, savedAt: Date.now() };
    this.texts.set(id, text);
    this.heads.value = [head, ...this.heads.value.filter((other) => other.id !== id)];
    if (await this.app.database.write({ [HEAD + id]: head, [TEXT + id]: text })) {
      this.unstored.delete(id);
      this.forgetUnkept(id);
    } else {
      this.unstored.add(id);
      this.unkept.value = [...new Set([...this.unkept.value, id])];
    }
  }

  private forgetUnkept(id: string): void {
    this.unkept.value = this.unkept.value.filter((other) => other !== id);
  }
}
