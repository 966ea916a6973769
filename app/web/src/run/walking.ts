// The chosen walker's whole walk, worked out again after every change to the field.

import { signal } from '@preact/signals';
import type { WalkProgress, WalkRule } from '../core/protocol';
import { countMoves, tr } from '../language';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';

const WALKERS: Record<WalkRule, string> = { bug: 'жуком', right: 'правой рукой', left: 'левой рукой' };
/** On an endless field a hand's round is not worked out, and it may have none. */
const MOVES_WITH_NO_ROUND = 100;

export function lengthInWords({ status, moves }: WalkProgress): string {
  return status === 'no_exit' ? tr('Не дойдёт до выхода', 'It never gets out') : countMoves(moves);
}

export class Walking {
  readonly walk = signal<WalkProgress | null>(null);
  private readonly walks = new Turns();

  constructor(private readonly lesson: Lesson) {
    lesson.lifetime.watch([lesson.stage, lesson.walker], () => lesson.app.notices.attempt(this.walkAgain()));
  }

  /** The program that makes the walk. A hand that never gets out goes once round before it is told so. */
  program(rule: WalkRule): string {
    const { status, moves = 0 } = this.walk.value ?? {};
    const goesRound = status === 'no_exit' && rule !== 'bug';
    const round = goesRound ? `нц ${moves || MOVES_WITH_NO_ROUND} раз\nход ${WALKERS[rule]}\nкц\n` : '';
    return `использовать Лабиринт\nалг\nнач\n${round}пройти ${WALKERS[rule]}\nкон\n`;
  }

  private async walkAgain(): Promise<void> {
    const { core, stage, walker } = this.lesson;
    const inTurn = this.walks.take();
    const rule = walker.value;
    if (!rule) {
      this.walk.value = null;
      return;
    }
    this.walk.value = await inTurn(core.call('walk.start', { field: stage.value.field, rule }));
    while (this.walk.value.status === 'limit') this.walk.value = await inTurn(core.call('walk.advance', null));
  }
}
