import { BookOpen, Download, FileSpreadsheet, FolderOpen, Percent, Table2, Users } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import { chooseFiles } from '../class/handed-in';
import type { RegisterView as Marks } from '../core/homework';
import { count, tr } from '../language';
import { bytesOf } from '../lesson/files';
import { Refusal } from '../notices';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { AssignmentDialog, ClassDialog, PupilDialog, ScaleDialog } from './dialogs';
import { PrintedRegister } from './PrintedRegister';
import { RegisterChoice, UnkeptRegister } from './RegisterChoice';
import { RegisterTable, type Spot } from './RegisterTable';
import { saveSpreadsheet } from './spreadsheet';
import { ResultDialog, TaskDialog } from './WorkDialog';

/** Twenty times a term of 35 pupils by 200 tasks. */
const MAX_REGISTER_BYTES = 64 << 20;

export async function openRegisterFile(app: App, file: File): Promise<void> {
  if (file.size > MAX_REGISTER_BYTES) {
    const message = { ru: 'Этот файл слишком велик для журнала.', en: 'That file is too large for a register.' };
    throw Refusal.of(message, undefined, file.name);
  }
  await app.register.openFile(new TextDecoder().decode(await bytesOf(file)));
  app.view.value = 'register';
}

async function chooseRegisterFile(app: App): Promise<void> {
  for (const { file } of (await chooseFiles('files')).files) await openRegisterFile(app, file);
}

function SpotDialog({ view, spot, onClose }: { view: Marks; spot: Spot; onClose: () => void }) {
  const { pupil, task } = spot;
  const at = view.assignments.findIndex(({ id }) => id === spot.assignment);
  const assignment = view.assignments[at];
  if (pupil === undefined) return assignment ? <AssignmentDialog {...{ view, assignment, onClose }} /> : null;
  const result = view.pupils.find(({ name }) => name === pupil)?.results[at];
  if (!assignment || !result) return <PupilDialog {...{ view, pupil, onClose }} />;
  const shared = { view, pupil, assignment, result, onClose };
  return task === undefined ? <ResultDialog {...shared} /> : <TaskDialog {...shared} task={task} />;
}

function Empty({ editList }: { editList: () => void }) {
  const { view } = useApp();
  return (
    <div class="invitation card">
      <div class="invitation-icon">
        <BookOpen />
      </div>
      <h1>{tr('Журнал пока пуст', 'The register is empty so far')}</h1>
      <p>
        {tr(
          'Вставьте список класса и составьте задание. Проверенные работы появятся здесь, с баллами и оценками.',
          'Paste the class list and set an assignment. Marked work appears here, with points and marks.',
        )}
      </p>
      <div class="row">
        <Button kind="primary" icon={Users} act={editList}>
          {tr('Вставить список класса', 'Paste the class list')}
        </Button>
        <Button act={() => (view.value = 'setting')}>{tr('Составить задание', 'Set an assignment')}</Button>
      </div>
    </div>
  );
}

function Unrecorded() {
  const { marking, notices, view } = useApp();
  useEffect(() => notices.attempt(marking.restore()), []);
  if (!marking.awaitsRecording.value) return null;
  return (
    <Caution
      title={tr('Есть работы, которых ещё нет в журнале.', 'Some work is not in the register yet.')}
      text={tr('Они ждут в разделе «Класс».', 'It is waiting under "Class".')}
    >
      <Button act={() => (view.value = 'class')}>{tr('Показать', 'Show')}</Button>
    </Caution>
  );
}

function Key() {
  return (
    <p class="register-key faint">
      <span>
        <b class="tone-open">?</b> {tr('ждёт вашего решения', 'awaits you')}
      </span>
      <span>
        <b>—</b> {tr('не сдано', 'not handed in')}
      </span>
      <span>
        <b class="by-teacher">4</b> {tr('поставлено вами', 'given by you')}
      </span>
      <span>
        <b class="noted">4</b> {tr('есть заметка', 'has a note')}
      </span>
      <span>
        <b class="late">4</b> {tr('после срока', 'late')}
      </span>
      <span class="on-screen">
        {tr('Нажмите на клетку, имя или задание.', 'Press a cell, a name or an assignment.')}
      </span>
    </p>
  );
}

export function RegisterView() {
  const app = useApp();
  const { register } = app;
  const { showsTasks } = register;
  const view = register.view.value;
  const [open, setOpen] = useState<Spot | 'list' | 'scale' | null>(null);
  const onClose = () => setOpen(null);
  // A dialog that is saved is removed, not closed, so the browser would not bring the keyboard back to its cell.
  const pressed = useRef<Element | null>(null);
  function choose(spot: Spot): void {
    pressed.current = document.activeElement;
    setOpen(spot);
  }
  useLayoutEffect(() => {
    if (open !== null) return;
    if (pressed.current instanceof HTMLElement) pressed.current.focus({ preventScroll: true });
    pressed.current = null;
  }, [open]);
  // Opening a dialog must not draw the table again.
  const table = useMemo(() => view && <RegisterTable view={view} choose={choose} />, [view]);
  const isEmpty = view?.pupils.length === 0 && view.assignments.length === 0;
  return (
    <main class="page register-page">
      <div class="page-head">
        <div>
          <h1>{tr('Журнал', 'Register')}</h1>
          <p class="faint">
            {count(view?.pupils.length ?? 0, ['ученик', 'ученика', 'учеников'], ['pupil', 'pupils'])} ·{' '}
            {count(view?.assignments.length ?? 0, ['задание', 'задания', 'заданий'], ['assignment', 'assignments'])}
          </p>
        </div>
        <RegisterChoice />
        <Button icon={Users} act={() => setOpen('list')}>
          {tr('Список класса', 'Class list')}
        </Button>
        <Button icon={Percent} act={() => setOpen('scale')}>
          {tr('Шкала', 'Scale')}
        </Button>
        <Button icon={Table2} pressed={showsTasks.value} act={() => (showsTasks.value = !showsTasks.value)}>
          {tr('По задачам', 'By task')}
        </Button>
        <span class="spring" />
        <Button icon={FolderOpen} act={() => chooseRegisterFile(app)}>
          {tr('Открыть файл', 'Open a file')}
        </Button>
        <Button icon={Download} act={() => register.saveFile()}>
          {tr('Сохранить файл', 'Save a file')}
        </Button>
        <Button icon={FileSpreadsheet} act={() => saveSpreadsheet(app)}>
          {tr('Таблица Excel', 'Excel table')}
        </Button>
      </div>
      <UnkeptRegister />
      <Unrecorded />
      {isEmpty ? <Empty editList={() => setOpen('list')} /> : table}
      {view && !isEmpty && <PrintedRegister view={view} />}
      {view && !isEmpty && <Key />}
      {view && open === 'list' && <ClassDialog view={view} onClose={onClose} />}
      {view && open === 'scale' && <ScaleDialog view={view} onClose={onClose} />}
      {view && open && typeof open === 'object' && <SpotDialog view={view} spot={open} onClose={onClose} />}
    </main>
  );
}
