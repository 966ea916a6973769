// A term has hundreds of columns. The heading has them all and sets their widths; the rows have only those in sight.

import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The columns from `first`, and before `end`. */
export interface ColumnRange {
  first: number;
  end: number;
}

/** Columns come and go so many at a time, and at least so many are ready beyond each edge. */
const BLOCK = 6;

function rangeInSight(scroller: HTMLElement): ColumnRange {
  const { left, right } = scroller.getBoundingClientRect();
  const starts = [...scroller.querySelectorAll('thead tr + tr th')].map((cell) => cell.getBoundingClientRect().left);
  const blocksBefore = (edge: number) => starts.filter((start) => start < edge).length / BLOCK;
  return {
    first: Math.max(0, Math.floor(blocksBefore(left)) - 1) * BLOCK,
    end: (Math.ceil(blocksBefore(right)) + 1) * BLOCK,
  };
}

/** `layout` lists what else moves the columns. */
export function useColumnsInSight(scrolled: RefObject<HTMLElement>, layout: unknown[]): ColumnRange {
  const [range, setRange] = useState({ first: 0, end: 0 });
  useLayoutEffect(() => {
    const scroller = scrolled.current;
    if (!scroller) return;
    const follow = () => {
      const now = rangeInSight(scroller);
      setRange((before) => (before.first === now.first && before.end === now.end ? before : now));
    };
    const sizeWatcher = new ResizeObserver(follow);
    sizeWatcher.observe(scroller);
    scroller.addEventListener('scroll', follow);
    follow();
    return () => {
      sizeWatcher.disconnect();
      scroller.removeEventListener('scroll', follow);
    };
  }, layout);
  return range;
}

/** The widths of empty cells that cover so many columns. A cell spans at most 1000. */
export function spansOver(columns: number): number[] {
  const most = 1000;
  return Array.from({ length: Math.ceil(columns / most) }, (_, at) => Math.min(most, columns - at * most));
}
