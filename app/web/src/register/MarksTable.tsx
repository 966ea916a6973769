// Pupils by tasks, for the screen and for paper. Its many cells are plain elements, and the table hears their clicks.

import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import type { RegisterCell, RegisterResult, RegisterView } from '../core/homework';
import { formatDay } from '../dates';
import { formatNumber, tr } from '../language';
import { STANDING_TONES } from '../ui/Sign';
import { type ColumnRange, spansOver } from './columns';

type Assignment = RegisterView['assignments'][number];
type Pupil = RegisterView['pupils'][number];

/** Neighbouring columns of one assignment. */
export interface Section {
  assignment: Assignment;
  /** The assignment's place in the register. */
  at: number;
  /** Places among its tasks. */
  tasks: number[];
  /** Whether the sum and the mark follow. */
  hasResult: boolean;
}

/** One for each assignment. */
export function wholeSections({ assignments }: RegisterView, showsTasks: boolean): Section[] {
  return assignments.map((assignment, at) => ({
    assignment,
    at,
    tasks: showsTasks ? [...assignment.tasks.keys()] : [],
    hasResult: true,
  }));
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

function columnsOf({ assignment, at, tasks, hasResult }: Section): Column[] {
  const { id } = assignment;
  const columns = tasks.map((task): Column => {
    const name = assignment.tasks[task]?.name ?? '';
    return ({ results }) => taskCell(results[at]?.cells[task] ?? null, id, name);
  });
  if (hasResult) {
    columns.push(
      ({ results }) => results[at] && sumCell(results[at], id),
      ({ results }) => results[at] && markCell(results[at], id),
    );
  }
  return columns;
}

function pupilRow(pupil: Pupil, columns: Column[], { first, end }: ColumnRange, hasTotals: boolean): JSX.Element {
  const gap = (width: number) => spansOver(width).map((span, at) => <td key={at} colSpan={span} />);
  const average = pupil.average === null ? '' : formatNumber(Math.round(pupil.average * 100) / 100);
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
      {hasTotals && <td class="total">{pupil.points}</td>}
      {hasTotals && <td class="total average">{average}</td>}
    </tr>
  );
}

function columnHeadings({ assignment, tasks, hasResult }: Section): JSX.Element[] {
  const headings = tasks.map((task) => {
    const { title = '', name = '' } = assignment.tasks[task] ?? {};
    return (
      <th scope="col" title={title || name}>
        {task + 1}
      </th>
    );
  });
  if (hasResult) {
    headings.push(
      <th scope="col" class="sum">
        {tr(`из ${assignment.maxPoints}`, `of ${assignment.maxPoints}`)}
      </th>,
      <th scope="col" class="mark">
        {tr('оценка', 'mark')}
      </th>,
    );
  }
  return headings;
}

function Heading({ sections, hasTotals }: Pick<Props, 'sections' | 'hasTotals'>) {
  return (
    <thead>
      <tr>
        <th rowSpan={2}>{tr('Ученик', 'Pupil')}</th>
        {sections.map(({ assignment: { id, title, date }, tasks, hasResult }) => (
          <th key={id} class="assignment" colSpan={tasks.length + (hasResult ? 2 : 0)}>
            <button data-assignment={id} title={title}>
              <span>{title}</span>
              <small>{formatDay(date)}</small>
            </button>
          </th>
        ))}
        {hasTotals && (
          <>
            <th rowSpan={2} class="total">
              {tr('Всего баллов', 'Total points')}
            </th>
            <th rowSpan={2} class="total average">
              {tr('Средняя оценка', 'Average mark')}
            </th>
          </>
        )}
      </tr>
      <tr>{sections.flatMap(columnHeadings)}</tr>
    </thead>
  );
}

interface Props extends Pick<HTMLAttributes<HTMLTableElement>, 'aria-label' | 'style' | 'onClick' | 'onKeyDown'> {
  pupils: Pupil[];
  sections: Section[];
  hasTotals: boolean;
  /** The columns whose cells are drawn; by default all. */
  drawn?: ColumnRange;
  /** What comes before the heading. */
  children?: ComponentChildren;
}

export function MarksTable({ pupils, sections, hasTotals, drawn, children, ...attributes }: Props) {
  const columns = sections.flatMap(columnsOf);
  const range = drawn ?? { first: 0, end: columns.length };
  const rowsOf = (listed: boolean) =>
    pupils.filter((pupil) => pupil.listed === listed).map((pupil) => pupilRow(pupil, columns, range, hasTotals));
  const [onList, others] = [rowsOf(true), rowsOf(false)];
  return (
    <table {...attributes}>
      {children}
      <Heading sections={sections} hasTotals={hasTotals} />
      <tbody>
        {onList}
        {onList.length > 0 && others.length > 0 && (
          <tr class="divider">
            <th>{tr('Нет в списке класса', 'Not on the class list')}</th>
          </tr>
        )}
        {others}
      </tbody>
    </table>
  );
}
