import { Archive, FileSpreadsheet, FileText, FolderOpen, Braces, Users, X } from 'lucide-preact';
import { count, tr } from '../language';
import { task } from '../lesson/work';
import { attempt } from '../notices';
import { Button } from '../ui/Button';
import { chooseFiles } from '../ui/choose-files';
import { Gradebook } from './Gradebook';
import { chosenFiles, readAll } from './handed-in';
import {
  type Assignment,
  assignment,
  closeClass,
  groups,
  markClass,
  openClass,
  progress,
  saveReport,
  type SchoolClass,
  schoolClass,
  stopMarking,
} from './marking';
import { openSampleClass } from './sample';

async function choose(what: 'files' | 'folder'): Promise<void> {
  await openClass(await readAll(chosenFiles(await chooseFiles(what))));
}

function Invitation() {
  return (
    <div class="invitation card">
      <div class="invitation-icon">
        <Users />
      </div>
      <h1>{tr('Проверьте весь класс разом', 'Mark a whole class at once')}</h1>
      <p>
        {tr(
          'Перетащите сюда папку с работами, zip-архив или курс «Практикума» вместе с тетрадями. Имя ученика берётся из имени файла или папки.',
          'Drop a folder of programs here, or a zip archive, or a Kumir course with its workbooks. A pupil is named after the file or its folder.',
        )}
      </p>
      <div class="row">
        <Button kind="primary" icon={FolderOpen} act={() => choose('folder')}>
          {tr('Выбрать папку', 'Choose a folder')}
        </Button>
        <Button icon={Archive} act={() => choose('files')}>
          {tr('Выбрать архив или файлы', 'Choose an archive or files')}
        </Button>
      </div>
      <Button kind="link" act={openSampleClass}>
        {tr('Посмотреть на примере', 'Try a sample class')}
      </Button>
      <p class="faint">{tr('Файлы не покидают этот компьютер.', 'The files never leave this computer.')}</p>
    </div>
  );
}

function titleOf({ title, group }: Assignment): string {
  return (
    title ??
    (group === 'course'
      ? tr('Весь курс', 'The whole course')
      : tr('Разные: по именам файлов и папок', 'Several: by the names of files and folders'))
  );
}

function TaskChoice({ assignments }: SchoolClass) {
  const headings = {
    course: tr('Курс', 'Course'),
    own: tr('Свои задачи', 'Your own tasks'),
    library: tr('Библиотека', 'Library'),
  };
  return (
    <select
      aria-label={tr('Задача', 'Task')}
      value={assignment.value?.key ?? ''}
      onChange={({ currentTarget }) => {
        const chosen = assignments.find(({ key }) => key === currentTarget.value);
        if (chosen) attempt(markClass(chosen));
      }}
    >
      <option value="" disabled>
        {tr('Выберите задачу…', 'Choose the task…')}
      </option>
      {Object.entries(headings).map(([group, heading]) => {
        const listed = assignments.filter((one) => one.group === group);
        return (
          listed.length > 0 && (
            <optgroup key={group} label={heading}>
              {listed.map((one) => (
                <option key={one.key} value={one.key}>
                  {titleOf(one)}
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </select>
  );
}

function Question({ assignments }: SchoolClass) {
  const open = assignments.find(({ title, tasks }) => title !== null && tasks[0]?.name === task.value?.name);
  return (
    <div class="invitation card">
      <h1>{tr('Какую задачу решал класс?', 'Which task did the class answer?')}</h1>
      <p>
        {tr(
          'Выберите её в списке наверху. Если задача своя, положите её файл .toml в папку с работами.',
          'Choose it in the list above. For a task of your own, put its .toml file in the folder with the programs.',
        )}
      </p>
      {open && (
        <Button kind="primary" act={() => markClass(open)}>
          {tr(`Ту, что открыта в уроке: «${titleOf(open)}»`, `The one open in the lesson: "${titleOf(open)}"`)}
        </Button>
      )}
    </div>
  );
}

function Reports() {
  if (progress.value) {
    return (
      <div class="row">
        <progress aria-label={tr('Идёт проверка', 'Marking')} value={progress.value.done} max={progress.value.total} />
        <Button act={stopMarking}>{tr('Остановить', 'Stop')}</Button>
      </div>
    );
  }
  return (
    groups.value && (
      <div class="row">
        <Button icon={FileText} act={() => saveReport('html')}>
          {tr('Отчёт HTML', 'HTML report')}
        </Button>
        <Button icon={FileSpreadsheet} act={() => saveReport('csv')}>
          {tr('Таблица CSV', 'CSV table')}
        </Button>
        <Button icon={Braces} act={() => saveReport('jsonl')}>
          JSON
        </Button>
      </div>
    )
  );
}

export function ClassView() {
  const opened = schoolClass.value;
  if (!opened) {
    return (
      <main class="page">
        <Invitation />
      </main>
    );
  }
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <h1>{opened.name || tr('Работы класса', "The class's work")}</h1>
          <p class="faint">
            {count(opened.files.length, ['файл', 'файла', 'файлов'], ['file', 'files'])}
            {assignment.value?.group === 'course' && ` · ${tr('тесты из', 'tests from')} ${opened.courseFile ?? ''}`}
          </p>
        </div>
        <TaskChoice {...opened} />
        <span class="spring" />
        <Reports />
        <Button kind="quiet" icon={X} label={tr('Закрыть класс', 'Close the class')} act={closeClass} />
      </div>
      {assignment.value ? <Gradebook key={assignment.value.key} /> : <Question {...opened} />}
    </main>
  );
}
