// «Подсказка»: one more rung of the ladder at each press.

import { computed, signal } from '@preact/signals';
import type { Ladder } from '../core/hints';
import type { HintLevel } from '../core/homework';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';

/** A level's index is the number of rungs that it allows. */
const LEVELS: readonly HintLevel[] = ['none', 'what', 'where', 'why', 'change'];

/** The editor indents a text by itself, which moves no line. */
const bare = (text: string) => text.replace(/^[ \t]+/gm, '');

interface Given {
  program: string;
  ladder: Ladder;
  /** How many rungs the core was asked for, and how many of them the pupil has asked for. */
  asked: number;
  shown: number;
}

export class Hint {
  private readonly given = signal<Given | null>(null);
  private readonly requests = new Turns();

  readonly isSearching = signal(false);
  readonly ladder = computed(() => this.given.value?.ladder ?? null);
  readonly rungs = computed(() => this.ladder.value?.rungs.slice(0, this.given.value?.shown) ?? []);
  /** The rungs stay in sight while the pupil makes the change, but the next press starts again. */
  readonly isStale = computed(() => {
    const given = this.given.value;
    return given !== null && given.program !== bare(this.lesson.program.value);
  });
  /** Whether the program has further rungs, as far as is known. */
  private readonly goesOn = computed(() => {
    const { ladder, asked = 0, shown = 0 } = this.given.value ?? {};
    if (!ladder || ladder.isRight) return false;
    return shown < ladder.rungs.length || (shown === asked && shown < LEVELS.length - 1);
  });
  readonly hasNext = computed(() => !this.given.value || this.isStale.value || (this.goesOn.value && !this.isAtLimit));
  /** The assignment allows no further rung. */
  readonly isHeldBack = computed(() => !this.isStale.value && this.goesOn.value && this.isAtLimit);
  /** From the second rung on: the line of a symptom would draw the eye from that of the cause. */
  readonly marks = computed(() =>
    (this.rungs.value.find(({ rung }) => rung === 'where')?.remarks ?? []).filter(({ line }) => line > 0),
  );

  constructor(private readonly lesson: Lesson) {
    const text = computed(() => bare(lesson.program.value));
    lesson.lifetime.watch([text], () => this.cancel());
    lesson.lifetime.onEnd(() => this.cancel());
  }

  get isAllowed(): boolean {
    return this.lesson.task !== null && this.limit > 0;
  }

  async next(): Promise<void> {
    if (!this.isAllowed || this.isSearching.value || !this.hasNext.value) return;
    const given = this.isStale.value ? null : this.given.value;
    if (!given) {
      this.given.value = null;
      const { failure } = await this.ask(1, 1);
      if (failure) await this.lesson.check.showFailure(failure);
    } else if (given.shown < given.asked) {
      this.given.value = { ...given, shown: given.shown + 1 };
    } else {
      await this.ask(this.limit, given.shown + 1);
    }
  }

  /** Stops the search, and keeps the rungs that are shown. */
  cancel(): void {
    this.requests.end();
    if (this.isSearching.value) this.lesson.app.hinter.interrupt();
    this.isSearching.value = false;
  }

  close(): void {
    this.cancel();
    this.given.value = null;
  }

  private get limit(): number {
    const { checking, hints } = this.lesson.rules;
    return checking ? LEVELS.indexOf(hints) : 0;
  }

  private get isAtLimit(): boolean {
    return (this.given.value?.shown ?? 0) >= this.limit;
  }

  private async ask(asked: number, shown: number): Promise<Ladder> {
    const { app, task } = this.lesson;
    if (!task) throw new Error('a hint needs a task');
    const { program, files } = this.lesson.answer();
    const inTurn = this.requests.take();
    const call = app.hinter.call('hint.ladder', { program, task, files, level: LEVELS[asked] ?? 'none' });
    this.isSearching.value = true;
    const ladder = await inTurn(call.finally(() => (this.isSearching.value = false)));
    this.given.value = { program: bare(program), ladder, asked, shown };
    return ladder;
  }
}
