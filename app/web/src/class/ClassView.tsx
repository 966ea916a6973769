import { Archive, ClipboardPaste, Download, FolderOpen, Plus, Users, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import { count, tr } from '../language';
import { receiveWork } from '../league/league';
import { UnkeptRegister } from '../register/RegisterChoice';
import { teachersFiles } from '../teachers-block';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Form, Labelled } from '../ui/Form';
import { Menu } from '../ui/Menu';
import { useKeptScroll } from '../ui/scroll';
import { assignTasks, offersOf } from './assignments';
import { Arrived, Omissions, OtherAssignments, Recording } from './Cautions';
import { Question, TaskChoice, TaskList } from './Choosing';
import { Gradebook } from './Gradebook';
import { chooseFiles, readAll } from './handed-in';
import type { Marking } from './marking';
import { newPile, type Pile } from './pile';

async function openSampleClass({ library, marking }: App): Promise<void> {
  const folder = tr('Пример класса', 'Sample class');
  const files = teachersFiles('programs/class/')
    .filter(({ path }) => /\.(kum|txt)$/.test(path))
    .map(({ path, bytes }) => ({ path: path.replace('programs/class', folder), bytes }));
  const tasks = (await library.tasks()).filter(({ name }) => name === 'wall-gap');
  const chosen = assignTasks(tasks.map((task) => ({ ...task, key: `library:${task.name}` })));
  await marking.openClass({ ...newPile(files, false), chosen, isSample: true });
}

async function choose(app: App, what: 'files' | 'folder'): Promise<void> {
  await receiveWork(app, await readAll((await chooseFiles(what)).files));
}

/** Pasted texts and mended programs exist nowhere else. */
function close(marking: Marking, { files, amendments, isRecorded }: Pile): void {
  const losesWork = !isRecorded && (amendments.length > 0 || files.some(({ isPasted }) => isPasted));
  const question = tr(
    'Вставленные тексты и ваши исправления не записаны в журнал. Всё равно закрыть?',
    'Pasted texts and your mendings are not in the register. Close anyway?',
  );
  if (!losesWork || confirm(question)) marking.closeClass();
}

function PasteDialog({ onClose }: { onClose: () => void }) {
  const { marking, notices } = useApp();
  function add(text: string, pupil: string): void {
    onClose();
    notices.attempt(marking.receiveText(text, pupil));
  }
  return (
    <Dialog title={tr('Работы из сообщений', 'Work from messages')} onClose={onClose}>
      <Form action={tr('Добавить', 'Add')} submit={(field) => add(field('text'), field('pupil'))}>
        <Labelled
          label={tr(
            'Тексты и ссылки от учеников, можно всю переписку сразу',
            "Pupils' texts and links; a whole chat will do",
          )}
        >
          <textarea name="text" rows={8} required spellcheck={false} />
        </Labelled>
        <Labelled
          label={tr('Чья работа, если это просто программа или ссылка', 'Whose it is, for a plain program or a link')}
        >
          <input name="pupil" maxLength={100} placeholder={tr('Иванов Иван, задача 2', 'John Smith, task 2')} />
        </Labelled>
      </Form>
    </Dialog>
  );
}

function Invitation({ paste }: { paste: () => void }) {
  const app = useApp();
  return (
    <div class="invitation card">
      <div class="invitation-icon">
        <Users />
      </div>
      <h1>{tr('Проверьте весь класс разом', 'Mark a whole class at once')}</h1>
      <p>
        {tr(
          'Перетащите сюда сданные файлы, папку с программами, zip-архив или курс «Практикума» с тетрадями. Опоздавших можно добавить потом. Из лабиринтов для жука получится таблица мест.',
          'Drop the hand-ins here, or a folder of programs, a zip archive, or a Kumir course with its workbooks. Late work can be added afterwards. Mazes for the bug give a league table.',
        )}
      </p>
      <div class="row">
        <Button kind="primary" icon={FolderOpen} act={() => choose(app, 'folder')}>
          {tr('Выбрать папку', 'Choose a folder')}
        </Button>
        <Button icon={Archive} act={() => choose(app, 'files')}>
          {tr('Выбрать архив или файлы', 'Choose an archive or files')}
        </Button>
        <Button icon={ClipboardPaste} act={paste}>
          {tr('Вставить текст', 'Paste a text')}
        </Button>
      </div>
      <Button kind="link" act={() => openSampleClass(app)}>
        {tr('Посмотреть на примере', 'Try a sample class')}
      </Button>
      <p class="faint">{tr('Файлы не покидают этот компьютер.', 'The files never leave this computer.')}</p>
    </div>
  );
}

function Reports() {
  const { marking } = useApp();
  const { found, groups, progress } = marking;
  if (progress.value) {
    return (
      <div class="row">
        <progress aria-label={tr('Идёт проверка', 'Marking')} value={progress.value.done} max={progress.value.total} />
        {found.value && <Button act={() => marking.stopMarking()}>{tr('Остановить', 'Stop')}</Button>}
      </div>
    );
  }
  return (
    groups.value && (
      <Menu
        kind="plain"
        icon={Download}
        label={tr('Сохранить', 'Save')}
        items={[
          { label: tr('Листки с разбором', 'Slips for pupils'), note: '.html', act: () => marking.saveSlips() },
          { label: tr('Отчёт', 'Report'), note: '.html', act: () => marking.saveReport('html') },
          { label: tr('Таблица CSV', 'CSV table'), note: '.csv', act: () => marking.saveReport('csv') },
          { label: 'JSON', note: '.jsonl', act: () => marking.saveReport('jsonl') },
        ]}
      />
    )
  );
}

function OpenClass({ pile, paste }: { pile: Pile; paste: () => void }) {
  const app = useApp();
  const { lesson, marking } = app;
  const { task, taskView } = lesson;
  const { contents, library = [] } = marking.found.value ?? {};
  const lessonTask = task && taskView.value && { ...task, title: taskView.value.title };
  const choices = contents && { contents, offers: offersOf(contents, library, lessonTask) };
  const chosen = marking.assignment.value;
  return (
    <>
      <div class="page-head class-head">
        <div>
          <h1>{pile.name || tr('Работы класса', "The class's work")}</h1>
          <p class="faint">
            {count(pile.files.length, ['файл', 'файла', 'файлов'], ['file', 'files'])}
            {chosen && chosen.files.length > 0 && ` · ${tr('тесты из', 'tests from')} ${chosen.files.join(', ')}`}
          </p>
        </div>
        {choices && <TaskChoice {...choices} />}
        <span class="spring" />
        <Menu
          kind="plain"
          icon={Plus}
          label={tr('Добавить работы', 'Add work')}
          items={[
            { label: tr('Файлы или архив', 'Files or an archive'), act: () => choose(app, 'files') },
            { label: tr('Папку', 'A folder'), act: () => choose(app, 'folder') },
            { label: tr('Текст из сообщения', 'A text from a message'), note: 'Ctrl+V', act: paste },
          ]}
        />
        <Reports />
        <Button kind="quiet" icon={X} label={tr('Закрыть класс', 'Close the class')} act={() => close(marking, pile)} />
      </div>
      {marking.arrival.value && <Arrived {...marking.arrival.value} />}
      <UnkeptRegister />
      {contents && <Omissions pile={pile} contents={contents} />}
      {contents && chosen && <OtherAssignments contents={contents} chosen={chosen} />}
      {contents && chosen && marking.groups.value && <Recording key={chosen.key} {...{ pile, contents, chosen }} />}
      {chosen && <Gradebook />}
      {choices && !chosen && (marking.isListing.value ? <TaskList {...choices} /> : <Question {...choices} />)}
    </>
  );
}

export function ClassView() {
  const { marking, notices } = useApp();
  const [isPasting, setPasting] = useState(false);
  const scrolled = useKeptScroll<HTMLElement>(marking.sieve.scroll);
  useEffect(() => notices.attempt(marking.resume()), []);
  useLayoutEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text/plain').trim();
      if (text && !(target as Element).closest('input, dialog')) notices.attempt(marking.receiveText(text));
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  const pile = marking.pile.value;
  const paste = () => setPasting(true);
  return (
    <main class="page" ref={scrolled}>
      {pile ? <OpenClass pile={pile} paste={paste} /> : <Invitation paste={paste} />}
      {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
    </main>
  );
}
