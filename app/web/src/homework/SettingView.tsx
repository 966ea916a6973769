// Where the teacher ticks tasks and gets the files to hand out.

import { ArrowUp, FilePlus, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../app';
import { chooseFiles } from '../class/handed-in';
import type { AssignmentView, HintLevel } from '../core/homework';
import type { Problem } from '../core/protocol';
import { count, say, tr } from '../language';
import { RegisterChoice, UnkeptRegister } from '../register/RegisterChoice';
import type { Entry } from '../task/library';
import { byTopic, matching, TaskSearch, TaskTile } from '../task/TaskTile';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { Dialog } from '../ui/Dialog';
import { Form, Labelled } from '../ui/Form';
import { Handouts } from './Handouts';

const VARIANT_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

function Tiles({ heading, entries }: { heading: string; entries: Entry[] }) {
  const { setting } = useApp();
  if (entries.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <div class="library">
        {entries.map((entry) => {
          const number = setting.numberOf(entry.task);
          return (
            <TaskTile
              key={entry.task.name + entry.task.source}
              {...entry}
              isTicked={number > 0}
              act={() => setting.toggle(entry.task)}
            >
              <span class="tick">{number || ''}</span>
            </TaskTile>
          );
        })}
      </div>
    </section>
  );
}

function Ticked() {
  const { setting } = useApp();
  const tasks = setting.ticked.value;
  if (tasks.length === 0)
    return <p class="nothing-ticked faint">{tr('Отметьте задачи в списке', 'Tick some tasks')}</p>;
  return (
    <ol class="task-list">
      {tasks.map((task, at) => (
        <li key={task.name + task.source}>
          <span class="finding-count">{at + 1}</span>
          <strong class="spring">{task.title}</strong>
          <Button
            kind="quiet"
            icon={ArrowUp}
            label={`${tr('Выше', 'Move up')}: ${task.title}`}
            disabled={at === 0}
            act={() => setting.moveUp(at)}
          />
          <Button
            kind="quiet"
            icon={X}
            removes
            label={`${tr('Убрать', 'Remove')}: ${task.title}`}
            act={() => setting.toggle(task)}
          />
        </li>
      ))}
    </ol>
  );
}

function Variants() {
  const { setting } = useApp();
  const { variants, deal } = setting.choices.value;
  return (
    <div class="fields">
      <Labelled label={tr('Вариантов', 'Variants')}>
        <select
          value={variants}
          onChange={({ currentTarget }) => setting.choose({ variants: Number(currentTarget.value) })}
        >
          {VARIANT_COUNTS.map((number) => (
            <option key={number} value={number}>
              {number}
            </option>
          ))}
        </select>
      </Labelled>
      <Labelled label={tr('Кому какой', 'Who gets which')}>
        <select
          value={deal}
          disabled={variants === 1}
          onChange={({ currentTarget }) => setting.choose({ deal: currentTarget.value === 'name' ? 'name' : 'choice' })}
        >
          <option value="name">{tr('по имени', 'by name')}</option>
          <option value="choice">{tr('назову сам(а)', 'I will tell them')}</option>
        </select>
      </Labelled>
    </div>
  );
}

function Help() {
  const { setting } = useApp();
  const { checking, hints } = setting.choices.value;
  const levels: Record<HintLevel, string> = {
    none: tr('без подсказок', 'no hints'),
    what: tr('что случилось', 'what happened'),
    where: tr('что и в какой строке', 'what, and on which line'),
    why: tr('что, где и почему', 'what, where and why'),
    change: tr('вплоть до исправления', 'as far as the change to make'),
  };
  return (
    <>
      <label class="row">
        <input type="checkbox" checked={checking} onChange={() => setting.choose({ checking: !checking })} />
        {tr('Ученики могут проверять себя', 'Pupils may check their answers')}
      </label>
      <Labelled label={tr('Подсказки', 'Hints')}>
        <select
          value={checking ? hints : 'none'}
          disabled={!checking}
          onChange={({ currentTarget }) => setting.choose({ hints: currentTarget.value as HintLevel })}
        >
          {Object.entries(levels).map(([level, label]) => (
            <option key={level} value={level}>
              {label}
            </option>
          ))}
        </select>
      </Labelled>
    </>
  );
}

function Order() {
  const { register, setting } = useApp();
  const { title, date } = setting.choices.value;
  const listed = register.view.value?.pupils.filter((pupil) => pupil.listed).length ?? 0;
  return (
    <aside class="card order" aria-label={tr('Задание', 'Assignment')}>
      <div class="labelled">
        <span>
          {tr('Класс', 'Class')} ·{' '}
          {listed > 0
            ? count(listed, ['ученик', 'ученика', 'учеников'], ['pupil', 'pupils'])
            : tr('без списка', 'no list')}
        </span>
        <RegisterChoice />
      </div>
      <Form
        action={tr('Создать задание', 'Make the assignment')}
        disabled={setting.ticked.value.length === 0}
        submit={() => setting.make()}
      >
        <div class="fields">
          <Labelled label={tr('Название', 'Title')}>
            <input
              value={title}
              placeholder={setting.title}
              maxLength={80}
              onInput={({ currentTarget }) => setting.choose({ title: currentTarget.value })}
            />
          </Labelled>
          <Labelled label={tr('Дата', 'Date')}>
            <input
              type="date"
              required
              value={date}
              onInput={({ currentTarget }) => setting.choose({ date: currentTarget.value })}
            />
          </Labelled>
        </div>
        <Ticked />
        <Variants />
        <Help />
      </Form>
    </aside>
  );
}

function Made({ assignment, warnings }: { assignment: AssignmentView; warnings: Problem[] }) {
  const { setting } = useApp();
  return (
    <Dialog
      title={tr(`Задание «${assignment.title}» готово`, `"${assignment.title}" is ready`)}
      onClose={() => (setting.made.value = null)}
    >
      {warnings.map(({ message, hint }) => (
        <Caution key={message.en} title={say(message)} text={say(hint)} />
      ))}
      <UnkeptRegister />
      <div class="handouts">
        <Handouts assignment={assignment} />
      </div>
      <p class="faint">
        {tr(
          'Задание записано в журнал: там эти файлы можно получить снова. Сданные работы перетащите в раздел «Класс».',
          'It is in the register, which gives these files again. Drop the hand-ins under "Class".',
        )}
      </p>
    </Dialog>
  );
}

export function SettingView() {
  const { library, notices, setting } = useApp();
  const [query, setQuery] = useState('');
  useEffect(() => notices.attempt(Promise.all([library.loadEntries(), setting.findOwnTasks()])), []);
  const addFiles = async () => setting.addFiles((await chooseFiles('files')).files.map(({ file }) => file));
  return (
    <main class="page setting">
      <div class="page-head">
        <div>
          <h1>{tr('Составьте задание', 'Set an assignment')}</h1>
          <p class="faint">
            {tr(
              'Решения библиотеки открыты всем: для контрольной берите варианты или свои задачи.',
              "The library's solutions are public: for a test, use variants or tasks of your own.",
            )}
          </p>
        </div>
        <TaskSearch onSearch={setQuery} />
        <Button icon={FilePlus} act={addFiles}>
          {tr('Задача из файла', 'A task from a file')}
        </Button>
      </div>
      <Order />
      <div class="choice">
        <Tiles heading={tr('Свои задачи', 'Your own tasks')} entries={matching(setting.own.value, query)} />
        {byTopic(matching(library.entries.value, query)).map(([topic, entries]) => (
          <Tiles key={topic} heading={topic} entries={entries} />
        ))}
      </div>
      {setting.made.value && <Made {...setting.made.value} />}
    </main>
  );
}
