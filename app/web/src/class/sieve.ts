// Which rows of the class are shown, and where the teacher is among them. It outlives the view.

import { computed, signal } from '@preact/signals';
import type { Groups, Row } from '../core/protocol';
import type { Marking } from './marking';

/** Rows shown at first, and added by each «show more». */
const PAGE_OF_ROWS = 300;

export const DISPUTED = 'disputed';

export function numbersOf(rows: Row[], key: string): number[] {
  const fits = (row: Row) => (key === DISPUTED ? row.disputedPoints !== null : row.standing === key);
  return rows.flatMap((row, number) => (fits(row) ? [number] : []));
}

export const mistakeKey = ({ mistake }: Groups['mistakes'][number]) => `mistake ${mistake.message.en}`;
export const twinsKey = (numbers: number[]) => `twins ${numbers.join()}`;

export class Sieve {
  /** A standing, DISPUTED, or the key of a group; empty for all rows. */
  readonly key = signal('');
  readonly shown = signal(PAGE_OF_ROWS);
  /** The row that was opened last. */
  readonly opened = signal<number | null>(null);
  readonly scroll = { top: 0, left: 0 };

  /** They follow the rows as those come in. A group that is gone filters nothing. */
  readonly numbers = computed(() => {
    const [key, rows, groups] = [this.key.value, this.marking.rows.value, this.marking.groups.value];
    if (key !== '' && !key.includes(' ')) return numbersOf(rows, key);
    const group =
      groups?.mistakes.find((one) => mistakeKey(one) === key)?.rows ??
      groups?.twins.find((one) => twinsKey(one) === key);
    return group ?? [...rows.keys()];
  });

  constructor(private readonly marking: Marking) {}

  toggle(key: string): void {
    this.key.value = key === this.key.value ? '' : key;
    this.shown.value = PAGE_OF_ROWS;
  }

  showMore(): void {
    this.shown.value += PAGE_OF_ROWS;
  }

  reset(): void {
    this.toggle('');
    this.opened.value = null;
    this.scroll.top = 0;
  }
}
