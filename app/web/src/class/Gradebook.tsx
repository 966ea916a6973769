import { Play, Undo2 } from 'lucide-preact';
import { useApp } from '../app';
import type { Groups, Row, Standing } from '../core/protocol';
import { FixProgress, RowFixView } from '../hints/FixViews';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Sign, STANDING_TONES, type Tone } from '../ui/Sign';
import { CopiesHeading, Resembles } from './Copies';
import { DISPUTED, mistakeKey, numbersOf, twinsKey } from './sieve';

function Tile({ name, tone, label }: { name: string; tone: Tone; label: string }) {
  const { rows, sieve } = useApp().marking;
  return (
    <button class={`card tone-${tone}`} aria-pressed={sieve.key.value === name} onClick={() => sieve.toggle(name)}>
      <Sign tone={tone} />
      <strong>{numbersOf(rows.value, name).length}</strong> <span>{label}</span>
    </button>
  );
}

function Tally() {
  const { rows, sieve } = useApp().marking;
  const labels: Record<Standing, string> = {
    right: tr('верно', 'right'),
    partial: tr('частично', 'partly right'),
    wrong: tr('неверно', 'wrong'),
    human: tr('посмотрите сами', 'need a look'),
  };
  return (
    <div class="tally">
      {(Object.keys(labels) as Standing[]).map((name) => (
        <Tile key={name} name={name} tone={STANDING_TONES[name]} label={labels[name]} />
      ))}
      {(sieve.key.value === DISPUTED || numbersOf(rows.value, DISPUTED).length > 0) && (
        <Tile name={DISPUTED} tone="warning" label={tr('в тетради другая оценка', 'differ from the workbook')} />
      )}
    </div>
  );
}

function Amended({ row }: { row: Row }) {
  const { marking } = useApp();
  return (
    <span class="amended" onClick={(event) => event.stopPropagation()}>
      {tr('Исправлено учителем.', 'Mended by the teacher.')}
      <Button
        kind="link"
        icon={Undo2}
        label={tr('Вернуть текст ученика', "Put back the pupil's text")}
        act={() => marking.dropAmendment(row)}
      />
    </span>
  );
}

function TableRow({ row, number, withTask }: { row: Row; number: number; withTask: boolean }) {
  const { marking, notices } = useApp();
  const open = () => {
    if (row.hasProgram) notices.attempt(marking.replay(number));
  };
  const tone = STANDING_TONES[row.standing];
  return (
    <tr class={row.hasProgram ? 'openable' : ''} aria-current={marking.sieve.opened.value === number} onClick={open}>
      <th scope="row" title={row.file}>
        {row.pupil}
        {row.variant !== null && <small>{tr(`вариант ${row.variant}`, `variant ${row.variant}`)}</small>}
      </th>
      {withTask && <td class="task-name">{row.taskTitle || row.task}</td>}
      <td class="points">
        <strong>{row.points ?? '—'}</strong>
        {row.points !== null && <span class="faint"> / {row.maxPoints}</span>}
      </td>
      <td class="standing">
        <span class={`badge tone-${tone}`}>
          <Sign tone={tone} />
          {say(row.label)}
        </span>
      </td>
      <td class="reason">
        {say(row.reason)}
        <RowFixView row={row} />
        {row.disputedPoints !== null && (
          <strong class="disputed">
            {tr(`В тетради стоит ${row.disputedPoints}.`, `The workbook says ${row.disputedPoints}.`)}
          </strong>
        )}
        <Resembles number={number} />
        {marking.isAmended(row) && <Amended row={row} />}
      </td>
      <td class="opener">
        {row.hasProgram && (
          <button class="button quiet" aria-label={tr(`Открыть работу: ${row.pupil}`, `Open the work: ${row.pupil}`)}>
            <Play />
          </button>
        )}
      </td>
    </tr>
  );
}

function Table() {
  const { rows, sieve } = useApp().marking;
  const [numbers, shown] = [sieve.numbers.value, sieve.shown.value];
  const withTask = rows.value.some((row) => row.task !== rows.value[0]?.task);
  return (
    <div class="card table">
      <table aria-label={tr('Работы', 'The work')}>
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
        <Button kind="link" act={() => sieve.showMore()}>
          {tr('Показать ещё', 'Show more')}
        </Button>
      )}
    </div>
  );
}

function Findings({ mistakes, twins }: Groups) {
  const { rows, sieve } = useApp().marking;
  const finding = (key: string, numbers: number[], text: string, hint: string) => (
    <button key={key} class="finding" aria-pressed={sieve.key.value === key} onClick={() => sieve.toggle(key)}>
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
      <FixProgress />
      {mistakes.length === 0 && <p class="faint">{tr('Ошибок не нашлось.', 'No mistakes were found.')}</p>}
      {mistakes.map((group) =>
        finding(mistakeKey(group), group.rows, say(group.mistake.message), say(group.mistake.hint)),
      )}
      {twins.length > 0 && <CopiesHeading />}
      {twins.map((numbers) =>
        finding(twinsKey(numbers), numbers, pupilsOf(numbers), rows.value[numbers[0] ?? 0]?.taskTitle ?? ''),
      )}
    </aside>
  );
}

export function Gradebook() {
  const { groups } = useApp().marking;
  return (
    <div class="gradebook">
      <Tally />
      <Table />
      {groups.value && <Findings {...groups.value} />}
    </div>
  );
}
