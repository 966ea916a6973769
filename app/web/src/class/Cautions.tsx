// What stands above the marks: files that came late, did not come or got no row, and the way to the register.

import { BookOpen } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app';
import type { ClassContents, Problem } from '../core/protocol';
import { formatDay, today } from '../dates';
import { count, formatNumber, placeOf, say, tr } from '../language';
import { RegisterChoice } from '../register/RegisterChoice';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import type { Assignment } from './assignments';
import { type Arrival, newPile, type Pile } from './pile';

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

export function Arrived({ files, mayLackFiles, added, replaced, before }: Arrival) {
  const { marking } = useApp();
  const counted = (number: number) => count(number, ['файл', 'файла', 'файлов'], ['file', 'files']);
  if (added + replaced === 0)
    return <Caution tone="good" title={tr('Эти файлы здесь уже есть.', 'These files are here already.')} />;
  const changes = [
    added > 0 && tr(`К открытым работам добавлено: ${counted(added)}.`, `Added to the open class: ${counted(added)}.`),
    replaced > 0 && tr(`Обновлено: ${counted(replaced)}.`, `Brought up to date: ${counted(replaced)}.`),
  ];
  return (
    <Caution tone="good" title={changes.filter(Boolean).join(' ')}>
      <Button act={() => marking.openClass(newPile(files, mayLackFiles))}>
        {tr('Открыть только новые', 'Open only the new ones')}
      </Button>
      <Button act={() => marking.openClass(before)}>{tr('Отменить', 'Undo')}</Button>
    </Caution>
  );
}

/** What came with the class and has no row, or may not have come at all. */
export function Omissions({ pile, contents }: { pile: Pile; contents: ClassContents }) {
  const { assignment, skipped, storageFailed } = useApp().marking;
  const chosen = assignment.value;
  const missing = contents.courses[chosen ? (chosen.course ?? -1) : 0]?.missing;
  return (
    <>
      {storageFailed.value && (
        <Caution
          title={tr('Браузер не запоминает эти работы.', 'The browser is not keeping this work.')}
          text={tr(
            'В нём кончилось место или запрещено хранить данные. Пока страница открыта, всё цело: запишите работы в журнал и сохраните его в файл.',
            'Its storage is full or forbidden. Nothing is lost while the page is open: put the work into the register, and save that to a file.',
          )}
        />
      )}
      {pile.mayLackFiles && (
        <Caution
          title={tr('Здесь могут быть не все работы.', 'Some work may be missing here.')}
          text={tr(
            'Когда папку перетаскивают вместе с чем-то ещё, браузер скрывает в ней имена с точкой на конце («Иванов И.») или со знаками " : ? * и не говорит, были ли такие. Закройте класс и перетащите папки по одной.',
            'When a folder is dropped along with something else, the browser hides the names in it that end in a dot ("Smith J.") or hold " : ? *, and does not say whether there were any. Close the class, and drop the folders one by one.',
          )}
        />
      )}
      {missing && <Caution title={say(missing.message)} text={say(missing.hint)} />}
      <FileList
        heading={tr('Файлы курсов и задач, которые не читаются', 'Course and task files that cannot be read')}
        problems={contents.broken}
        open={!chosen}
      />
      <FileList heading={tr('Пропущено файлов', 'Files skipped')} problems={skipped.value} />
    </>
  );
}

/** Hand-ins among the class's that answer another of the teacher's assignments. */
export function OtherAssignments({ contents, chosen }: { contents: ClassContents; chosen: Assignment }) {
  const { marking, register } = useApp();
  const kept = register.heads.value.flatMap(({ assignments }) => assignments);
  const others = contents.handIns.flatMap(({ id, count: works }) => {
    const copy = kept.find((one) => one.id === id && id !== chosen.handedOut?.id);
    return copy ? { ...copy, works } : [];
  });
  return (
    <>
      {others.map(({ id, title, works }) => (
        <Caution
          key={id}
          title={tr(
            `Здесь есть и работы по заданию «${title}»: ${works}.`,
            `There is also work for "${title}": ${works}.`,
          )}
        >
          <Button act={() => marking.markByKept(id)}>{tr('Проверить их', 'Mark those')}</Button>
        </Caution>
      ))}
    </>
  );
}

function titleFor({ handedOut, tasks, course }: Assignment, contents: ClassContents): string {
  return handedOut?.title ?? contents.courses[course ?? -1]?.title ?? tasks.map(({ title }) => title).join(', ');
}

export function Recording({ pile, contents, chosen }: { pile: Pile; contents: ClassContents; chosen: Assignment }) {
  const { marking, register, view } = useApp();
  const { record, isRecorded } = pile;
  const [title, setTitle] = useState(record?.key === chosen.key ? record.title : titleFor(chosen, contents));
  const [received, setReceived] = useState(today);
  const sheetId = chosen.handedOut?.id ?? record?.assignment;
  const { due = '' } = register.view.value?.assignments.find(({ id }) => id === sheetId) ?? {};
  const isInOpenRegister =
    record?.register === register.openId.value &&
    register.view.value?.assignments.some(({ id }) => id === record.assignment);
  if (isRecorded && isInOpenRegister) {
    const notes = marking.recordNotes.value.map(({ message }) => say(message)).join(' ');
    return (
      <Caution tone="good" title={tr('Работы записаны в журнал.', 'The work is in the register.')} text={notes}>
        <Button icon={BookOpen} act={() => (view.value = 'register')}>
          {tr('Открыть журнал', 'Open the register')}
        </Button>
      </Caution>
    );
  }
  return (
    <div class="card caution recording">
      <strong class="caution-words">
        {record
          ? tr('Есть изменения, которых нет в журнале.', 'There are changes that the register lacks.')
          : tr('Работы проверены.', 'The work is marked.')}
      </strong>
      {!chosen.handedOut && (
        <input
          aria-label={tr('Название в журнале', 'Its title in the register')}
          placeholder={tr('Введите название', 'Type a title')}
          value={title}
          onInput={({ currentTarget }) => setTitle(currentTarget.value)}
        />
      )}
      {due !== '' && due < today() && (
        <label class="row">
          {tr(`Срок был ${formatDay(due)}. Работы получены`, `It was due on ${formatDay(due)}. The work came on`)}
          <input type="date" value={received} onInput={({ currentTarget }) => setReceived(currentTarget.value)} />
        </label>
      )}
      <RegisterChoice />
      <Button
        kind="primary"
        icon={BookOpen}
        disabled={title.trim() === '' || received === ''}
        act={() => marking.record(title.trim(), received)}
      >
        {tr('Записать в журнал', 'Put into the register')}
      </Button>
    </div>
  );
}
