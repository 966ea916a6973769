// The goal of an endless family, where marks and a finish cannot show it: a pattern, readings, a number to print.

import { useLesson } from '../app';
import { type DrawnGoal, GAUGE_SCALES, GOAL_CHOICES, type GoalChoice } from '../core/drafts';
import { tr } from '../language';
import { Labelled } from '../ui/Form';
import { NumberInput } from '../ui/NumberInput';
import { parseGoal, type SavedDraft } from './draft';

/** What a newly chosen gauge starts with. */
const USUAL_READINGS = { radiation: { low: 0, high: 99, bound: 50 }, temperature: { low: -30, high: 30, bound: 0 } };

function wordsOfChoices(): { [Choice in GoalChoice]: Record<DrawnGoal[Choice], string> } {
  return {
    paint: {
      marked: tr('все метки', 'all the marks'),
      chessboard: tr('метки в шахматном порядке', 'the marks as a chessboard'),
      columns: tr('столбцы меток через один', 'every other column of marks'),
      rows: tr('строки меток через одну', 'every other row of marks'),
      lattice: tr('метки решёткой', 'the marks as a lattice'),
      passing: tr('метки по условию', 'marks that meet a condition'),
      nothing: tr('ничего', 'nothing'),
    },
    stop: {
      drawn: tr('как на рисунке', 'as drawn'),
      marked: tr('на любой метке', 'on any mark'),
      greatest: tr('где значение наибольшее', 'at the greatest reading'),
      least: tr('где значение наименьшее', 'at the least reading'),
    },
    print: {
      nothing: tr('ничего', 'nothing'),
      solution: tr('то же, что моё решение', 'what my solution does'),
      max: tr('наибольшее значение', 'the greatest reading'),
      min: tr('наименьшее значение', 'the least reading'),
      sum: tr('сумму значений', 'the sum of the readings'),
      average: tr('среднее значение', 'the average reading'),
      count: tr('число меток по условию', 'how many meet a condition'),
    },
    gauge: {
      '': tr('ничего', 'nothing'),
      radiation: tr('радиацию на метках', 'radiation on the marks'),
      temperature: tr('температуру на метках', 'temperature on the marks'),
    },
    test: {
      '>': tr('больше', 'above'),
      '>=': tr('не меньше', 'at least'),
      '=': tr('равно', 'equal to'),
      '<=': tr('не больше', 'at most'),
      '<': tr('меньше', 'below'),
      'above-average': tr('больше среднего', 'above the average'),
      greatest: tr('наибольшее', 'the greatest'),
      least: tr('наименьшее', 'the least'),
    },
  };
}

export function GoalChoices({ draft }: { draft: SavedDraft }) {
  const { drafting } = useLesson();
  const goal = draft.goal ?? parseGoal({});
  const words = wordsOfChoices();
  function change(changes: Record<string, unknown>): void {
    const next = parseGoal({ ...goal, ...changes });
    const usual = next.gauge !== '' && next.gauge !== goal.gauge ? USUAL_READINGS[next.gauge] : {};
    drafting.choose({ goal: { ...next, ...usual } });
  }
  const select = (choice: GoalChoice, label: string) => (
    <Labelled label={label}>
      <select
        aria-label={label}
        value={goal[choice]}
        onChange={({ currentTarget }) => change({ [choice]: currentTarget.value })}
      >
        {GOAL_CHOICES[choice].map((name) => (
          <option key={name} value={name}>
            {(words[choice] as Record<string, string>)[name]}
          </option>
        ))}
      </select>
    </Labelled>
  );
  const reading = (name: 'low' | 'high' | 'bound', label: string) =>
    goal.gauge !== '' && (
      <Labelled label={label}>
        <NumberInput
          label={label}
          value={goal[name]}
          {...GAUGE_SCALES[goal.gauge]}
          onChange={(value) => change({ [name]: value })}
        />
      </Labelled>
    );
  const hasTest = goal.gauge !== '' && (goal.paint === 'passing' || goal.print === 'count');
  return (
    <div class="goal-choices" role="group" aria-label={tr('Цель', 'Goal')}>
      {select('paint', tr('Закрасить', 'Paint'))}
      {select('stop', tr('Остановиться', 'Stop'))}
      {select('print', tr('Напечатать', 'Print'))}
      {select('gauge', tr('Измерять', 'Measure'))}
      {reading('low', tr('Значения от', 'Readings from'))}
      {reading('high', tr('Значения до', 'Readings up to'))}
      {hasTest && select('test', tr('Значение в клетке', "A cell's reading"))}
      {hasTest && /^[<=>]/.test(goal.test) && reading('bound', tr('Число', 'Number'))}
    </div>
  );
}
