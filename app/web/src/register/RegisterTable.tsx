// Pupils by tasks. Its many cells are plain elements, and the table hears their clicks.

import type { JSX } from 'preact';
import { useApp } from '../app';
import type { RegisterCell, RegisterResult, RegisterView } from '../core/homework';
import { formatDay } from '../dates';
import { formatNumber, tr } from '../language';
import { useKeptScroll } from '../ui/scroll';
import { STANDING_TONES } from '../ui/Sign';
import { type ColumnRange, spansOver, useColumnsInSight } from './columns';

type Assignment = RegisterView['assignments'][number];
type Pupil = RegisterView['pupils'][number];

/** What was pressed: a pupil, an assignment, the pupil's result in it, or one task of that. */
export interface Spot {
  pupil?: string | undefined;
  assignment?: string | undefined;
  task?: string | undefined;
}

function decorations({ byTeacher, note }: { byTeacher: boolean; note: string }): string {
  return (byTeacher ? ' by-teacher' : '') + (note ? ' noted' : '');
}

function taskCell(cell: RegisterCell | null, assignment: string, task: string): JSX.Element {
  const look = cell ? `tone-${STANDING_TONES[cell.standing]}${decorations(cell)}` : 'blank';
  const text = cell?.standing === 'human' ? '?' : (cell?.points ?? '·');
  return (
    <td key={`task ${assignment} ${task}`} class={look}>
      <button data-assignment={assignment} data-task={task} title={cell?.note} tabIndex={-1}>
        {text}
      </button>
    </td>
  );
}

function markCell(result: RegisterResult, assignment: string): JSX.Element {
  const { mark, waiting, handedIn, late, note } = result;
  const look = mark === null ? (waiting > 0 ? 'tone-open' : 'blank') : `mark-${mark}`;
  const remarks = [
    !handedIn && tr('не сдано', 'not handed in'),
    waiting > 0 && tr('ждёт учителя', 'awaits the teacher'),
    late && tr('сдано после срока', 'late'),
    note,
  ];
  return (
    <td key={`mark ${assignment}`} class={`mark ${look}${decorations(result)}${late ? ' late' : ''}`}>
      <button data-assignment={assignment} title={remarks.filter(Boolean).join('; ')} tabIndex={-1}>
        {mark ?? (waiting > 0 ? '?' : '—')}
      </button>
    </td>
  );
}

function sumCell({ handedIn, points }: RegisterResult, assignment: string): JSX.Element {
  return (
    <td key={`sum ${assignment}`} class="sum">
      {handedIn || points > 0 ? points : ''}
    </td>
  );
}

/** Gives a pupil's cell. */
type Column = (pupil: Pupil) => JSX.Element | undefined;

function columnsOf(assignments: Assignment[], showsTasks: boolean): Column[] {
  return assignments.flatMap(({ id, tasks }, at): Column[] => [
    ...(showsTasks ? tasks : []).map(
      ({ name }, task) =>
        ({ results }: Pupil) =>
          taskCell(results[at]?.cells[task] ?? null, id, name),
    ),
    ({ results }) => results[at] && sumCell(results[at], id),
    ({ results }) => results[at] && markCell(results[at], id),
  ]);
}

function pupilRow(pupil: Pupil, columns: Column[], { first, end }: ColumnRange): JSX.Element {
  const gap = (width: number) => spansOver(width).map((span, at) => <td key={at} colSpan={span} />);
  return (
    <tr key={pupil.name} data-pupil={pupil.name}>
      <th scope="row">
        <button>
          {pupil.name}
          {pupil.resembles !== null && <small>{tr(`это ${pupil.resembles}?`, `is it ${pupil.resembles}?`)}</small>}
        </button>
      </th>
      {gap(Math.min(first, columns.length))}
      {columns.slice(first, end).map((cellOf) => cellOf(pupil))}
      {gap(Math.max(0, columns.length - end))}
      <td class="total">{pupil.points}</td>
      <td class="total average">{pupil.average === null ? '' : formatNumber(Math.round(pupil.average * 100) / 100)}</td>
    </tr>
  );
}

function Heading({ assignments, showsTasks }: { assignments: Assignment[]; showsTasks: boolean }) {
  return (
    <thead>
      <tr>
        <th rowSpan={2}>{tr('Ученик', 'Pupil')}</th>
        {assignments.map(({ id, title, date, tasks }) => (
          <th key={id} class="assignment" colSpan={(showsTasks ? tasks.length : 0) + 2}>
            <button data-assignment={id} title={title}>
              <span>{title}</span>
              <small>{formatDay(date)}</small>
            </button>
          </th>
        ))}
        <th rowSpan={2} class="total">
          {tr('Всего баллов', 'Total points')}
        </th>
        <th rowSpan={2} class="total average">
          {tr('Средняя оценка', 'Average mark')}
        </th>
      </tr>
      <tr>
        {assignments.flatMap(({ tasks, maxPoints }) => [
          ...(showsTasks
            ? tasks.map(({ name, title }, at) => (
                <th scope="col" title={title || name}>
                  {at + 1}
                </th>
              ))
            : []),
          <th scope="col" class="sum">
            {tr(`из ${maxPoints}`, `of ${maxPoints}`)}
          </th>,
          <th scope="col" class="mark">
            {tr('оценка', 'mark')}
          </th>,
        ])}
      </tr>
    </thead>
  );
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
  const columns = columnsOf(view.assignments, showsTasks);
  const inSight = useColumnsInSight(scrolled, [view, showsTasks]);
  const hasList = view.pupils.some(({ listed }) => listed);
  const rowsOf = (listed: boolean) =>
    view.pupils.filter((pupil) => pupil.listed === listed).map((pupil) => pupilRow(pupil, columns, inSight));
  const others = rowsOf(false);
  function onClick(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    const { assignment, task } = button.dataset;
    choose({ pupil: button.closest('tr')?.dataset.pupil, assignment, task });
  }
  return (
    <div class="card register" ref={scrolled}>
      <table aria-label={tr('Журнал', 'Register')} onClick={onClick} onKeyDown={moveFocus}>
        <Heading assignments={view.assignments} showsTasks={showsTasks} />
        <tbody>
          {rowsOf(true)}
          {hasList && others.length > 0 && (
            <tr class="divider">
              <th>{tr('Нет в списке класса', 'Not on the class list')}</th>
            </tr>
          )}
          {others}
        </tbody>
      </table>
    </div>
  );
}
