import { Archive, Braces, FileSpreadsheet, FileText, FolderOpen, Users, X } from 'lucide-preact';
import { useApp } from '../app';
import { fromBase64 } from '../bytes';
import { count, tr } from '../language';
import { Button } from '../ui/Button';
import { offersOf } from './assignments';
import { Question, TaskChoice, TaskList } from './Choosing';
import { Gradebook, Omissions } from './Gradebook';
import { chooseFiles, readAll } from './handed-in';
import type { Marking } from './marking';

const SAMPLE_FILES = import.meta.glob<string>('../../../../programs/class/**/*.{kum,txt}', {
  query: '?base64',
  import: 'default',
  eager: true,
});

function openSampleClass(marking: Marking): Promise<void> {
  const folder = tr('Пример класса', 'Sample class');
  const files = Object.entries(SAMPLE_FILES).map(([path, packed]) => ({
    path: path.replace(/^.*programs\/class/, folder),
    bytes: fromBase64(packed),
  }));
  return marking.openClass(files, { wanted: 'wall-gap' });
}

async function choose(marking: Marking, what: 'files' | 'folder'): Promise<void> {
  await marking.openClass(await readAll((await chooseFiles(what)).files));
}

function Invitation() {
  const { marking } = useApp();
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
        <Button kind="primary" icon={FolderOpen} act={() => choose(marking, 'folder')}>
          {tr('Выбрать папку', 'Choose a folder')}
        </Button>
        <Button icon={Archive} act={() => choose(marking, 'files')}>
          {tr('Выбрать архив или файлы', 'Choose an archive or files')}
        </Button>
      </div>
      <Button kind="link" act={() => openSampleClass(marking)}>
        {tr('Посмотреть на примере', 'Try a sample class')}
      </Button>
      <p class="faint">{tr('Файлы не покидают этот компьютер.', 'The files never leave this computer.')}</p>
    </div>
  );
}

function Reports() {
  const { marking } = useApp();
  const { groups, progress } = marking;
  if (progress.value) {
    return (
      <div class="row">
        <progress aria-label={tr('Идёт проверка', 'Marking')} value={progress.value.done} max={progress.value.total} />
        <Button act={() => marking.stopMarking()}>{tr('Остановить', 'Stop')}</Button>
      </div>
    );
  }
  return (
    groups.value && (
      <div class="row">
        <Button icon={FileText} act={() => marking.saveReport('html')}>
          {tr('Отчёт HTML', 'HTML report')}
        </Button>
        <Button icon={FileSpreadsheet} act={() => marking.saveReport('csv')}>
          {tr('Таблица CSV', 'CSV table')}
        </Button>
        <Button icon={Braces} act={() => marking.saveReport('jsonl')}>
          JSON
        </Button>
      </div>
    )
  );
}

export function ClassView() {
  const { lesson, marking } = useApp();
  const { task, taskView } = lesson;
  const opened = marking.schoolClass.value;
  if (!opened) {
    return (
      <main class="page">
        <Invitation />
      </main>
    );
  }
  const { contents, library } = opened;
  const offers = offersOf(contents, library, task && taskView.value && { ...task, title: taskView.value.title });
  const chosen = marking.assignment.value;
  return (
    <main class="page">
      <div class="page-head class-head">
        <div>
          <h1>{opened.name || tr('Работы класса', "The class's work")}</h1>
          <p class="faint">
            {count(opened.files.length, ['файл', 'файла', 'файлов'], ['file', 'files'])}
            {chosen && chosen.files.length > 0 && ` · ${tr('тесты из', 'tests from')} ${chosen.files.join(', ')}`}
          </p>
        </div>
        <TaskChoice contents={contents} offers={offers} />
        <span class="spring" />
        <Reports />
        <Button kind="quiet" icon={X} label={tr('Закрыть класс', 'Close the class')} act={() => marking.closeClass()} />
      </div>
      <Omissions opened={opened} isAsking={!chosen} />
      {chosen && <Gradebook key={chosen.key} />}
      {!chosen &&
        (marking.isListing.value ? <TaskList offers={offers} /> : <Question contents={contents} offers={offers} />)}
    </main>
  );
}
