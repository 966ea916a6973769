// The register on the screen: it scrolls, and its cells can be pressed.

import { useApp } from '../app';
import type { RegisterView } from '../core/homework';
import { tr } from '../language';
import { useKeptScroll } from '../ui/scroll';
import { useColumnsInSight } from './columns';
import { MarksTable, wholeSections } from './MarksTable';

/** What was pressed: a pupil, an assignment, the pupil's result in it, or one task of that. */
export interface Spot {
  pupil?: string | undefined;
  assignment?: string | undefined;
  task?: string | undefined;
}

/** Tab goes by the names, and the arrows from there among the cells. */
function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as Element).closest('tbody tr');
  const buttonsOf = (line: Element | undefined) => [...(line?.querySelectorAll('button') ?? [])];
  if (!row || !event.key.startsWith('Arrow')) return;
  if (event.key === 'ArrowRight' && event.target === buttonsOf(row)[0]) {
    // The name stays in place, so what follows it is the first cell that it does not cover.
    const edge = (event.target as Element).getBoundingClientRect().right;
    event.preventDefault();
    return buttonsOf(row)
      .find((button) => button.getBoundingClientRect().left >= edge)
      ?.focus();
  }
  const column = buttonsOf(row).indexOf(event.target as HTMLButtonElement);
  const rows = [...(row.parentElement?.querySelectorAll('tr[data-pupil]') ?? [])];
  const next = {
    ArrowLeft: buttonsOf(row)[column - 1],
    ArrowRight: buttonsOf(row)[column + 1],
    ArrowUp: buttonsOf(rows[rows.indexOf(row) - 1])[column],
    ArrowDown: buttonsOf(rows[rows.indexOf(row) + 1])[column],
  }[event.key];
  event.preventDefault();
  next?.focus();
}

export function RegisterTable({ view, choose }: { view: RegisterView; choose: (spot: Spot) => void }) {
  const { register } = useApp();
  const showsTasks = register.showsTasks.value;
  const scrolled = useKeptScroll<HTMLDivElement>(register.scroll);
  const inSight = useColumnsInSight(scrolled, [view, showsTasks]);
  function onClick(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    const { assignment, task } = button.dataset;
    choose({ pupil: button.closest('tr')?.dataset.pupil, assignment, task });
  }
  return (
    <div class="card register" ref={scrolled}>
      <MarksTable
        aria-label={tr('Журнал', 'Register')}
        pupils={view.pupils}
        sections={wholeSections(view, showsTasks)}
        hasTotals
        drawn={inSight}
        onClick={onClick}
        onKeyDown={moveFocus}
      />
    </div>
  );
}
