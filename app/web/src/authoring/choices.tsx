// The parts of the form in which a teacher says what the task asks.

import { Plus, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import type { DraftKind, DraftTest, Matched } from '../core/drafts';
import type { ReplyOf } from '../core/protocol';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Labelled } from '../ui/Form';
import type { SavedDraft } from './draft';
import { GoalChoices } from './GoalChoices';

/** As for `max_commands` in a task file. */
const MOST_COMMANDS = 10_000;
const NO_TEST: DraftTest = { input: '', output: '' };

interface Props {
  draft: SavedDraft;
}

interface TickProps {
  isOn: boolean;
  disabled?: boolean;
  set: (isOn: boolean) => void;
  children: ComponentChildren;
}

function Tick({ isOn, disabled, set, children }: TickProps) {
  return (
    <label class="row">
      <input type="checkbox" checked={isOn} disabled={disabled} onChange={() => set(!isOn)} />
      {children}
    </label>
  );
}

function toggled<Name>(names: Name[], name: Name, isOn: boolean): Name[] {
  return [...names.filter((other) => other !== name), ...(isOn ? [name] : [])];
}

function Matches({ draft }: Props) {
  const { drafting } = useLesson();
  const labels: [Matched, string][] = [
    ['paint', tr('закраска', 'paint')],
    ['robot', tr('последняя клетка', 'last cell')],
    ['output', tr('вывод', 'output')],
  ];
  return (
    <div class="fields matches" role="group" aria-label={tr('Что должно совпасть', 'What must match')}>
      {labels.map(([name, label]) => (
        <Tick
          key={name}
          isOn={draft.match.includes(name)}
          set={(isOn) => drafting.choose({ match: toggled(draft.match, name, isOn) })}
        >
          {label}
        </Tick>
      ))}
    </div>
  );
}

function kindsFor({ original }: SavedDraft): [DraftKind, string, string][] {
  const kinds: [DraftKind, string, string][] = [
    [
      'family',
      tr('Любые поля такого вида', 'Any field of this kind'),
      tr('Длины и число проходов неизвестны.', 'Lengths and openings vary.'),
    ],
    [
      'fixed',
      tr('Только эти поля', 'Just these fields'),
      tr(
        'С радиацией, температурой и буквами. Цель — метки и финиш.',
        'With their readings and letters. Marks and the finish are the goal.',
      ),
    ],
    [
      'solved',
      tr('Сделать то же, что моё решение', 'Do what my solution does'),
      tr('На этих полях; метки не нужны.', 'On these fields; no marks are needed.'),
    ],
    [
      'tests',
      tr('Ввод и вывод', 'Input and output'),
      tr('Без Робота, по тестам, как задание 16 ОГЭ.', 'No Robot: by tests, as in ОГЭ task 16.'),
    ],
  ];
  if (!original) return kinds;
  const note = tr('Меняются только условие, решение и требования.', 'Only the statement, solution and rules change.');
  return [['same', tr('Как в исходной задаче', 'As in the original task'), note], ...kinds];
}

export function Kinds({ draft }: Props) {
  const { drafting } = useLesson();
  const choose = (kind: DraftKind) =>
    drafting.choose({
      kind,
      ...(kind === 'solved' && { usesSolution: true }),
      ...(kind === 'tests' && draft.tests.length === 0 && { tests: [NO_TEST] }),
    });
  const kinds = kindsFor(draft).filter(([kind]) => kind === 'same' || !drafting.isOfExercise.value);
  return (
    <fieldset class="kinds">
      <legend>{tr('Вид задачи', 'Kind of task')}</legend>
      {kinds.map(([kind, label, note]) => (
        <div key={kind}>
          <label class="kind">
            <input type="radio" name="kind" checked={draft.kind === kind} onChange={() => choose(kind)} />
            <strong>{label}</strong>
            <small class="faint">{note}</small>
          </label>
          {kind === 'family' && draft.kind === kind && <GoalChoices draft={draft} />}
          {kind === 'solved' && draft.kind === kind && <Matches draft={draft} />}
        </div>
      ))}
    </fieldset>
  );
}

export function Options({ draft }: Props) {
  const { drafting } = useLesson();
  const hasProgram = drafting.hasProgram.value;
  const hasBorders =
    !['tests', 'same'].includes(draft.kind) && draft.drawings.some(({ field }) => field.kind === 'room');
  return (
    <>
      <Tick
        isOn={draft.usesSolution && hasProgram}
        disabled={!hasProgram}
        set={(usesSolution) => drafting.choose({ usesSolution })}
      >
        {hasProgram
          ? tr('Программа в редакторе — моё решение', 'The program in the editor is my solution')
          : tr('Решения пока нет: редактор пуст', 'No solution yet: the editor is empty')}
      </Tick>
      {hasBorders && (
        <Tick isOn={draft.endless} set={(endless) => drafting.choose({ endless })}>
          {tr('Убрать границу: поле бесконечное', 'Drop the border: the field is endless')}
        </Tick>
      )}
    </>
  );
}

export function Tests({ draft: { tests } }: Props) {
  const { drafting } = useLesson();
  const change = (at: number, changes: Partial<DraftTest>) =>
    drafting.choose({ tests: tests.map((test, index) => (index === at ? { ...test, ...changes } : test)) });
  return (
    <fieldset class="draft-tests">
      <legend>{tr('Тесты', 'Tests')}</legend>
      {tests.map(({ input, output }, at) => (
        <div key={at} class="row">
          <span class="faint">{at + 1}</span>
          <textarea
            rows={2}
            aria-label={tr(`Ввод теста ${at + 1}`, `Input of test ${at + 1}`)}
            placeholder={tr('ввод', 'input')}
            value={input}
            onInput={({ currentTarget }) => change(at, { input: currentTarget.value })}
          />
          <textarea
            rows={2}
            aria-label={tr(`Ответ теста ${at + 1}`, `Answer of test ${at + 1}`)}
            placeholder={tr('ответ; пусто — из решения', 'answer; empty: from the solution')}
            value={output}
            onInput={({ currentTarget }) => change(at, { output: currentTarget.value })}
          />
          <Button
            kind="quiet"
            icon={X}
            removes
            label={tr(`Убрать тест ${at + 1}`, `Remove test ${at + 1}`)}
            disabled={tests.length === 1}
            act={() => drafting.choose({ tests: tests.filter((_, index) => index !== at) })}
          />
        </div>
      ))}
      <Button icon={Plus} act={() => drafting.choose({ tests: [...tests, NO_TEST] })}>
        {tr('Ещё тест', 'Add a test')}
      </Button>
    </fieldset>
  );
}

export function Requirements({ draft: { use, avoid, maxCommands } }: Props) {
  const { core, lesson, notices } = useApp();
  const { drafting } = lesson;
  const [constructs, setConstructs] = useState<ReplyOf<'draft.constructs'>>([]);
  useEffect(() => notices.attempt(core.call('draft.constructs', null).then(setConstructs)), []);
  const set = (name: string, rule: string) =>
    drafting.choose({ use: toggled(use, name, rule === 'use'), avoid: toggled(avoid, name, rule === 'avoid') });
  const rules = [
    ['use', tr('Требовать', 'Require'), use],
    ['avoid', tr('Запретить', 'Rule out'), avoid],
  ] as const;
  function limit({ currentTarget: { valueAsNumber: typed } }: { currentTarget: HTMLInputElement }): void {
    drafting.choose({ maxCommands: typed >= 1 ? Math.min(Math.round(typed), MOST_COMMANDS) : null });
  }
  return (
    <fieldset class="requirements">
      <legend>{tr('Требования к программе', 'How it must be written')}</legend>
      <div class="fields">
        {rules.map(([rule, label, chosen]) => (
          <select
            key={rule}
            aria-label={label}
            value=""
            onChange={({ currentTarget }) => set(currentTarget.value, rule)}
          >
            <option value="">{label}…</option>
            {constructs.map(({ name, words }) => (
              <option key={name} value={name} disabled={chosen.includes(name)}>
                {say(words)}
              </option>
            ))}
          </select>
        ))}
      </div>
      {rules.flatMap(([, label, chosen]) =>
        constructs
          .filter(({ name }) => chosen.includes(name))
          .map(({ name, words }) => (
            <div key={name} class="row requirement">
              <span class="spring">
                {label} {say(words)}
              </span>
              <Button
                kind="quiet"
                icon={X}
                removes
                label={`${tr('Убрать', 'Remove')}: ${say(words)}`}
                act={() => set(name, '')}
              />
            </div>
          )),
      )}
      <Labelled label={tr('Команд не больше', 'Commands, at most')}>
        <input
          type="number"
          min={1}
          max={MOST_COMMANDS}
          placeholder={tr('сколько угодно', 'any number')}
          value={maxCommands ?? ''}
          onInput={limit}
        />
      </Labelled>
    </fieldset>
  );
}
