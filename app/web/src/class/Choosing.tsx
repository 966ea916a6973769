// Where the teacher says what the class was set.

import { ArrowDown, ArrowUp, FileKey, ListOrdered, X } from 'lucide-preact';
import { useApp } from '../app';
import type { ClassContents, Found } from '../core/protocol';
import { formatDay } from '../dates';
import { count, tr } from '../language';
import { bytesOf } from '../lesson/files';
import { titleOf } from '../register/register';
import { Button } from '../ui/Button';
import { type Assignment, assignCourse, assignTasks, type Offer, type Offers, SEVERAL } from './assignments';
import { chooseFiles } from './handed-in';
import type { Marking } from './marking';

interface Choices {
  contents: ClassContents;
  offers: Offers;
}

const EDIT_LIST = 'edit-list';
const HANDED_OUT = 'assignment:';

function labelOf({ title, found }: Offer): string {
  return found ? `${title} (${found.file})` : title;
}

function TaskOptions({ offers, without = [] }: { offers: Offers; without?: Offer[] }) {
  const group = (label: string, listed: Offer[]) =>
    listed.length > 0 && (
      <optgroup label={label}>
        {listed.map((offer) => (
          <option key={offer.key} value={offer.key} disabled={without.some(({ name }) => name === offer.name)}>
            {labelOf(offer)}
          </option>
        ))}
      </optgroup>
    );
  return (
    <>
      {group(tr('Свои задачи', 'Your own tasks'), offers.own)}
      {group(tr('Библиотека', 'Library'), offers.library)}
    </>
  );
}

function offerWith(key: string, { own, library }: Offers): Offer | undefined {
  return [...own, ...library].find((offer) => offer.key === key);
}

export function TaskChoice({ contents, offers }: Choices) {
  const { marking, notices, register } = useApp();
  const handedOut = register.heads.value
    .flatMap((head) => head.assignments.map((one) => ({ ...one, key: HANDED_OUT + one.id, keeper: titleOf(head) })))
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
  const courses = contents.courses.map((course, number) => ({
    file: course.file,
    parts: [{ id: undefined, title: tr('Весь курс', 'The whole course') }, ...course.tasks].map(({ id, title }) => ({
      title,
      chosen: assignCourse(number, course, id),
    })),
  }));
  const assignmentWith = (key: string): Assignment | undefined => {
    const offer = offerWith(key, offers);
    if (offer) return assignTasks([offer]);
    return courses.flatMap(({ parts }) => parts).find(({ chosen }) => chosen.key === key)?.chosen;
  };
  const current = marking.assignment.value;
  return (
    <select
      aria-label={tr('Задача', 'Task')}
      value={current?.key ?? (marking.isListing.value ? EDIT_LIST : '')}
      onChange={({ currentTarget: { value } }) => {
        const chosen = assignmentWith(value);
        if (chosen) notices.attempt(marking.markClass(chosen));
        else if (value.startsWith(HANDED_OUT)) notices.attempt(marking.markByKept(value.slice(HANDED_OUT.length)));
        else if (value === EDIT_LIST) marking.startListing();
      }}
    >
      <option value="" disabled>
        {tr('Выберите задачу…', 'Choose the task…')}
      </option>
      {current && !assignmentWith(current.key) && !handedOut.some(({ key }) => key === current.key) && (
        <option value={current.key}>
          {current.handedOut?.title}
          {current.tasks.map(({ title }, at) => (current.key === SEVERAL ? `${at + 1}. ${title}` : title)).join(', ')}
        </option>
      )}
      <option value={EDIT_LIST}>{tr('Несколько задач…', 'Several tasks…')}</option>
      {handedOut.length > 0 && (
        <optgroup label={tr('Ваши задания', 'Your assignments')}>
          {handedOut.map(({ key, title, date, keeper }) => (
            <option key={key} value={key}>
              {`${title} (${keeper}, ${formatDay(date)})`}
            </option>
          ))}
        </optgroup>
      )}
      {courses.map(({ file, parts }) => (
        <optgroup key={file} label={`${tr('Курс', 'Course')} ${file}`}>
          {parts.map(({ title, chosen }) => (
            <option key={chosen.key} value={chosen.key}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
      <TaskOptions offers={offers} />
    </select>
  );
}

export function TaskList({ offers }: { offers: Offers }) {
  const { marking } = useApp();
  const tasks = marking.taskList.value;
  const without = (offer: Offer) => tasks.filter((other) => other !== offer);
  const move = (offer: Offer, to: number) => {
    marking.taskList.value = [...without(offer).slice(0, to), offer, ...without(offer).slice(to)];
  };
  return (
    <div class="invitation card">
      <h1>{tr('Какие задачи вы задавали?', 'Which tasks did you set?')}</h1>
      <p>
        {tr(
          'Добавьте их в том порядке, в каком задавали. Файл относится к задаче, если в его имени или в имени папки есть её название или номер: «1.kum», «задача 2.kum».',
          'Add them in the order in which you set them. A file answers the task whose title or number stands in its name or its folder\'s: "1.kum", "task 2.kum".',
        )}
      </p>
      {tasks.length > 0 && (
        <ol class="task-list">
          {tasks.map((offer, at) => (
            <li key={offer.name}>
              <span class="finding-count">{at + 1}</span>
              <strong class="spring">{labelOf(offer)}</strong>
              <Button
                kind="quiet"
                icon={ArrowUp}
                label={`${tr('Выше', 'Move up')}: ${offer.title}`}
                disabled={at === 0}
                act={() => move(offer, at - 1)}
              />
              <Button
                kind="quiet"
                icon={ArrowDown}
                label={`${tr('Ниже', 'Move down')}: ${offer.title}`}
                disabled={at === tasks.length - 1}
                act={() => move(offer, at + 1)}
              />
              <Button
                kind="quiet"
                icon={X}
                removes
                label={`${tr('Убрать', 'Remove')}: ${offer.title}`}
                act={() => (marking.taskList.value = without(offer))}
              />
            </li>
          ))}
        </ol>
      )}
      <select
        aria-label={tr('Добавить задачу', 'Add a task')}
        value=""
        onChange={({ currentTarget }) => {
          const offer = offerWith(currentTarget.value, offers);
          currentTarget.value = '';
          if (offer) marking.taskList.value = [...tasks, offer];
        }}
      >
        <option value="" disabled>
          {tr('Добавить задачу…', 'Add a task…')}
        </option>
        <TaskOptions offers={offers} without={tasks} />
      </select>
      <div class="row">
        <Button kind="primary" disabled={tasks.length === 0} act={() => marking.markClass(assignTasks(tasks))}>
          {tr('Проверить класс', 'Mark the class')}
        </Button>
        <Button act={() => (marking.isListing.value = false)}>{tr('Назад', 'Back')}</Button>
      </div>
    </div>
  );
}

function FoundFile({ title, found, chosen }: { title: string; found: Found; chosen: Assignment }) {
  const { marking, notices } = useApp();
  const copies = count(found.copies - 1, ['копия', 'копии', 'копий'], ['copy', 'copies']);
  return (
    <button class="finding" onClick={() => notices.attempt(marking.markClass(chosen))}>
      <span>
        <strong>{found.file}</strong>
        <span class="faint">
          {title}
          {found.copies > 1 && tr(` · есть ещё ${copies} без изменений`, ` · and ${copies} with no changes`)}
        </span>
      </span>
    </button>
  );
}

function FoundFiles({ contents, offers }: Choices) {
  const heading = tr('Нашлось среди работ', 'Found among the work');
  return (
    <section class="found" aria-label={heading}>
      <h2>{heading}</h2>
      <p class="faint">
        {tr(
          'Выбирайте только свой файл: в копии ученика проверка может быть изменена.',
          "Choose only a file of your own: a pupil's copy may have edited tests.",
        )}
      </p>
      {contents.courses.map((course, number) => (
        <FoundFile
          key={number}
          title={tr(`Курс «${course.title}»`, `The course "${course.title}"`)}
          found={course}
          chosen={assignCourse(number, course)}
        />
      ))}
      {offers.own.map(
        (offer) =>
          offer.found && (
            <FoundFile
              key={offer.key}
              title={tr(`Задача «${offer.title}»`, `The task "${offer.title}"`)}
              found={offer.found}
              chosen={assignTasks([offer])}
            />
          ),
      )}
    </section>
  );
}

async function markByCopy(marking: Marking): Promise<void> {
  const [chosen] = (await chooseFiles('files')).files;
  if (chosen) await marking.markByCopy(await bytesOf(chosen.file));
}

function CopyRequest({ title }: { title: string }) {
  const { marking } = useApp();
  return (
    <div class="invitation card">
      <h1>{tr(`Это ответы на задание «${title}»`, `These answer the assignment "${title}"`)}</h1>
      <p>
        {tr(
          'В журналах этого браузера его нет. Откройте свою копию задания или, если в нём нет скрытых тестов, страницу, которую раздавали. Файл от ученика не годится: задачи в нём могут быть изменены.',
          "No register in this browser has it. Open your own copy of it, or, unless it has hidden tests, the page that you handed out. A pupil's file will not do: its tasks may have been edited.",
        )}
      </p>
      <Button kind="primary" icon={FileKey} act={() => markByCopy(marking)}>
        {tr('Открыть копию задания', 'Open your copy')}
      </Button>
    </div>
  );
}

export function Question({ contents, offers }: Choices) {
  const { marking } = useApp();
  const [named] = contents.handIns;
  if (named) return <CopyRequest title={named.title} />;
  const { inLesson } = offers;
  const hasFound = contents.courses.length + contents.tasks.length > 0;
  return (
    <div class="invitation card">
      <h1>{tr('Какую задачу решал класс?', 'Which task did the class answer?')}</h1>
      <p>
        {hasFound
          ? tr('Выберите её здесь или в списке наверху.', 'Choose it here, or in the list above.')
          : tr(
              'Выберите её в списке наверху. Если задача своя, положите её файл .toml в папку с работами.',
              'Choose it in the list above. For a task of your own, put its .toml file in the folder with the programs.',
            )}
      </p>
      {hasFound && <FoundFiles contents={contents} offers={offers} />}
      <div class="row">
        {inLesson && (
          <Button kind={hasFound ? 'plain' : 'primary'} act={() => marking.markClass(assignTasks([inLesson]))}>
            {tr(`Ту, что открыта в уроке: «${inLesson.title}»`, `The one open in the lesson: "${inLesson.title}"`)}
          </Button>
        )}
        <Button icon={ListOrdered} act={() => marking.startListing()}>
          {tr('Несколько задач', 'Several tasks')}
        </Button>
        <Button icon={FileKey} act={() => markByCopy(marking)}>
          {tr('Открыть копию задания', 'Open your copy of an assignment')}
        </Button>
      </div>
    </div>
  );
}
