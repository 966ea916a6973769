import { Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app';
import type { Groups, Problem, Row, Standing } from '../core/protocol';
import { formatNumber, placeOf, say, tr } from '../language';
import { Button } from '../ui/Button';
import { Sign, type Tone } from '../ui/Sign';
import type { SchoolClass } from './marking';

/** Rows shown at first, and added by each «show more». */
const PAGE_OF_ROWS = 300;

const TONES: Record<Standing, Tone> = { right: 'good', partial: 'partial', wrong: 'bad', human: 'open' };

/** Only these rows are shown. */
interface Filter {
  key: string;
  rows: number[];
}

interface Filtering {
  filter: Filter | null;
  toggle: (filter: Filter) => void;
}

function Tally({ filter, toggle }: Filtering) {
  const { rows } = useApp().marking;
  const labels: Record<Standing, string> = {
    right: tr('верно', 'right'),
    partial: tr('частично', 'partly right'),
    wrong: tr('неверно', 'wrong'),
    human: tr('посмотрите сами', 'need a look'),
  };
  return (
    <div class="tally">
      {(Object.keys(labels) as Standing[]).map((key) => {
        const numbers = rows.value.flatMap((row, number) => (row.standing === key ? [number] : []));
        const choose = () => {
          toggle({ key, rows: numbers });
        };
        return (
          <button key={key} class={`card tone-${TONES[key]}`} aria-pressed={filter?.key === key} onClick={choose}>
            <Sign tone={TONES[key]} />
            <strong>{numbers.length}</strong> <span>{labels[key]}</span>
          </button>
        );
      })}
    </div>
  );
}

function TableRow({ row, number, withTask }: { row: Row; number: number; withTask: boolean }) {
  const { marking, notices } = useApp();
  const open = () => {
    if (row.hasProgram) notices.attempt(marking.replay(number));
  };
  return (
    <tr class={row.hasProgram ? 'openable' : ''} onClick={open}>
      <th scope="row" title={row.file}>
        {row.pupil}
      </th>
      {withTask && <td>{row.taskTitle || row.task}</td>}
      <td class="points">
        <strong>{row.points ?? '—'}</strong>
        {row.points !== null && <span class="faint"> / {row.maxPoints}</span>}
      </td>
      <td>
        <span class={`badge tone-${TONES[row.standing]}`}>
          <Sign tone={TONES[row.standing]} />
          {say(row.label)}
        </span>
      </td>
      <td class="reason">
        {say(row.reason)}
        {row.disputedPoints !== null && (
          <strong class="disputed">
            {tr(`В тетради стоит ${row.disputedPoints}.`, `The workbook says ${row.disputedPoints}.`)}
          </strong>
        )}
      </td>
      <td>
        {row.hasProgram && (
          <button class="button quiet" aria-label={tr(`Открыть работу: ${row.pupil}`, `Open the work: ${row.pupil}`)}>
            <Play />
          </button>
        )}
      </td>
    </tr>
  );
}

function Table({ numbers }: { numbers: number[] }) {
  const { rows } = useApp().marking;
  const [shown, setShown] = useState(PAGE_OF_ROWS);
  const withTask = rows.value.some((row) => row.task !== rows.value[0]?.task);
  const showMore = () => {
    setShown(shown + PAGE_OF_ROWS);
  };
  return (
    <div class="card table">
      <table aria-label={tr('Журнал', 'Gradebook')}>
        <thead>
          <tr>
            <th>{tr('Ученик', 'Pupil')}</th>
            {withTask && <th>{tr('Задача', 'Task')}</th>}
            <th>{tr('Баллы', 'Points')}</th>
            <th>{tr('Итог', 'Verdict')}</th>
            <th colSpan={2}>{tr('Почему', 'Why')}</th>
          </tr>
        </thead>
        <tbody>
          {numbers.slice(0, shown).map((number) => {
            const row = rows.value[number];
            return row && <TableRow key={number} row={row} number={number} withTask={withTask} />;
          })}
        </tbody>
      </table>
      {numbers.length > shown && (
        <Button kind="link" act={showMore}>
          {tr('Показать ещё', 'Show more')}
        </Button>
      )}
    </div>
  );
}

function Findings({ mistakes, twins, filter, toggle }: Groups & Filtering) {
  const { rows } = useApp().marking;
  const finding = (key: string, numbers: number[], text: string, hint: string) => (
    <button
      key={key}
      class="finding"
      aria-pressed={filter?.key === key}
      onClick={() => {
        toggle({ key, rows: numbers });
      }}
    >
      <span class="finding-count">{numbers.length}</span>
      <span>
        <strong>{text}</strong>
        {hint && <span class="faint">{hint}</span>}
      </span>
    </button>
  );
  const pupilsOf = (numbers: number[]) => {
    const names = numbers.slice(0, 4).map((number) => rows.value[number]?.pupil);
    return names.join(', ') + (numbers.length > names.length ? ', …' : '');
  };
  return (
    <aside class="card findings">
      <h2>{tr('Что разобрать на уроке', 'What to teach next')}</h2>
      {mistakes.length === 0 && <p class="faint">{tr('Ошибок не нашлось.', 'No mistakes were found.')}</p>}
      {mistakes.map(({ mistake, rows: numbers }, index) =>
        finding(`mistake ${index}`, numbers, say(mistake.message), say(mistake.hint)),
      )}
      {twins.length > 0 && <h2>{tr('Одинаковые программы', 'Identical programs')}</h2>}
      {twins.map((numbers, index) => finding(`twins ${index}`, numbers, pupilsOf(numbers), ''))}
    </aside>
  );
}

export function Gradebook() {
  const { groups, rows } = useApp().marking;
  const [filter, setFilter] = useState<Filter | null>(null);
  const toggle = (next: Filter) => {
    setFilter(next.key === filter?.key ? null : next);
  };
  return (
    <div class="gradebook">
      <Tally filter={filter} toggle={toggle} />
      <Table numbers={filter?.rows ?? [...rows.value.keys()]} />
      {groups.value && <Findings {...groups.value} filter={filter} toggle={toggle} />}
    </div>
  );
}

function FileList({ heading, problems, open }: { heading: string; problems: Problem[]; open?: boolean }) {
  if (problems.length === 0) return null;
  return (
    <details class="card omissions" open={open}>
      <summary>
        {heading}: {formatNumber(problems.length)}
      </summary>
      <ul>
        {problems.map((problem, number) => (
          <li key={number}>
            <strong>{placeOf(problem)}</strong>
            {say(problem.message)}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What came with the class and has no row, or may not have come at all. */
export function Omissions({ opened, isAsking }: { opened: SchoolClass; isAsking: boolean }) {
  const { skipped } = useApp().marking;
  return (
    <>
      {opened.mayLackFiles && (
        <div class="card caution tone-warning" role="alert">
          <Sign tone="warning" />
          <div>
            <strong>{tr('Здесь могут быть не все работы.', 'Some work may be missing here.')}</strong>
            <p>
              {tr(
                'Когда папку перетаскивают вместе с чем-то ещё, браузер скрывает в ней имена с точкой на конце («Иванов И.») или со знаками " : ? * и не говорит, были ли такие. Сложите всё в одну папку и перетащите её одну.',
                'When a folder is dropped along with something else, the browser hides the names in it that end in a dot ("Smith J.") or hold " : ? *, and does not say whether there were any. Put everything in one folder and drop that alone.',
              )}
            </p>
          </div>
        </div>
      )}
      <FileList
        heading={tr('Файлы курсов и задач, которые не читаются', 'Course and task files that cannot be read')}
        problems={opened.contents.broken}
        open={isAsking}
      />
      <FileList heading={tr('Пропущено файлов', 'Files skipped')} problems={skipped.value} />
    </>
  );
}
