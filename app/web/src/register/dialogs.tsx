// What frames the marks: the class list, a pupil's name, the scale, an assignment's dates.

import { Printer } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import type { AssignmentView, RegisterEdit, RegisterView, Scale } from '../core/homework';
import { Handout, Handouts } from '../homework/Handouts';
import { tr } from '../language';
import { download } from '../lesson/files';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { DeleteButton, type Fields, Form, Labelled } from '../ui/Form';
import { classListOf } from './register';

type Assignment = RegisterView['assignments'][number];

const MOST_NAMED = 3;

/** Follows the question before deleting. The register may be the only place that has the teacher's copies. */
function warningAboutCopies(assignments: Assignment[]): string {
  const titles = assignments.flatMap(({ handedOut, title }) => (handedOut ? tr(`«${title}»`, `"${title}"`) : []));
  if (titles.length === 0) return '';
  const which = titles.slice(0, MOST_NAMED).join(', ') + (titles.length > MOST_NAMED ? '…' : '');
  return tr(
    `\n\nПропадёт и копия учителя (${which}), а с ней скрытые тесты, если они есть: в странице для учеников их нет, и проверить работы будет нечем. Чтобы сохранить копию, сначала нажмите на название задания и выберите «Копия учителя».`,
    `\n\nYour own copy (${which}) goes too, and with it any hidden tests: the pupils' page lacks them, so work could no longer be marked. To keep the copy, first press the assignment's title and choose "Your own copy".`,
  );
}

/** With no `view`, it starts a new register. */
export function ClassDialog({ view, onClose }: { view: RegisterView | null; onClose: () => void }) {
  const { register } = useApp();
  const save = (field: Fields) =>
    view
      ? register.edit({ edit: 'title', title: field('title') }, { edit: 'list', names: field('names') })
      : register.create(field('title'), field('names'));
  return (
    <Dialog title={view ? tr('Список класса', 'Class list') : tr('Новый класс', 'A new class')} onClose={onClose}>
      <Form
        action={tr('Сохранить', 'Save')}
        submit={(field) => save(field).then(onClose)}
        aside={
          view && (
            <DeleteButton
              label={tr('Удалить журнал', 'Delete the register')}
              question={
                tr('Удалить этот журнал со всеми оценками?', 'Delete this register with all its marks?') +
                warningAboutCopies(view.assignments)
              }
              act={() => register.remove().then(onClose)}
            />
          )
        }
      >
        <Labelled label={tr('Класс', 'Class')}>
          <input name="title" defaultValue={view?.title ?? ''} placeholder="9А" maxLength={80} />
        </Labelled>
        <Labelled label={tr('Ученики, по одному в строке', 'Pupils, one on each line')}>
          <textarea name="names" rows={10} defaultValue={view ? classListOf(view) : ''} />
        </Labelled>
        <p class="faint">
          {tr(
            'Список можно вставить из электронного журнала или Excel. По нему видно, кто ничего не сдал, и по нему раздаются варианты.',
            'Paste it from a spreadsheet if you like. It shows who handed in nothing, and variants are dealt by it.',
          )}
        </p>
      </Form>
    </Dialog>
  );
}

export function PupilDialog({ view, pupil, onClose }: { view: RegisterView; pupil: string; onClose: () => void }) {
  const { register } = useApp();
  const resembles = view.pupils.find(({ name }) => name === pupil)?.resembles;
  const rename = (to: string) => register.edit({ edit: 'rename', pupil, to }).then(onClose);
  return (
    <Dialog title={pupil} onClose={onClose}>
      {resembles && (
        <Button kind="primary" act={() => rename(resembles)}>
          {tr(`Да, это ${resembles}`, `Yes, it is ${resembles}`)}
        </Button>
      )}
      <Form
        action={tr('Сохранить', 'Save')}
        submit={(field) => rename(field('name'))}
        aside={
          <DeleteButton
            label={tr('Удалить', 'Delete')}
            question={tr(`Удалить «${pupil}» со всеми работами?`, `Delete "${pupil}" with all their work?`)}
            act={() => register.edit({ edit: 'removePupil', pupil }).then(onClose)}
          />
        }
      >
        <Labelled label={tr('Фамилия и имя', 'Name')}>
          <input name="name" list="pupils" defaultValue={pupil} required maxLength={100} autocomplete="off" />
        </Labelled>
        <datalist id="pupils">
          {view.pupils.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <p class="faint">
          {tr(
            'Если ввести имя другого ученика, две строки станут одной.',
            "With another pupil's name, the two lines become one.",
          )}
        </p>
      </Form>
    </Dialog>
  );
}

function ScaleFields({ scale }: { scale: Scale }) {
  return (
    <div class="fields">
      {scale.map((percent, at) => (
        <Labelled key={at} label={tr(`«${at + 3}» от, %`, `${at + 3} from, %`)}>
          <input name={`from${at + 3}`} type="number" min={0} max={100} required defaultValue={String(percent)} />
        </Labelled>
      ))}
    </div>
  );
}

function scaleIn(field: Fields): Scale {
  return [Number(field('from3')), Number(field('from4')), Number(field('from5'))];
}

export function ScaleDialog({ view, onClose }: { view: RegisterView; onClose: () => void }) {
  const { register } = useApp();
  return (
    <Dialog title={tr('Шкала оценок', 'The scale of marks')} onClose={onClose}>
      <p class="faint">
        {tr(
          'Сколько процентов баллов нужно для каждой оценки. Своя шкала для одного задания задаётся щелчком по его названию.',
          'The share of the points that each mark needs. Press an assignment to give it a scale of its own.',
        )}
      </p>
      <Form
        action={tr('Сохранить', 'Save')}
        submit={(field) => register.edit({ edit: 'scale', assignment: null, scale: scaleIn(field) }).then(onClose)}
      >
        <ScaleFields scale={view.scale} />
      </Form>
    </Dialog>
  );
}

async function saveSlips({ language, register }: App, { id, title }: Assignment): Promise<void> {
  const slips = await register.ask('register.slips', { assignment: id, language: language.value });
  download(`${title} - ${tr('листки', 'slips')}.html`, slips);
}

export function AssignmentDialog(props: { view: RegisterView; assignment: Assignment; onClose: () => void }) {
  const { view, assignment, onClose } = props;
  const { id, title, date, due, scale, handedOut, tasks } = assignment;
  const app = useApp();
  const { register } = app;
  const [copy, setCopy] = useState<AssignmentView>();
  useEffect(() => {
    if (handedOut) app.notices.attempt(register.ask('register.assignment', { assignment: id }).then(setCopy));
  }, [id]);
  const edits = (field: Fields): RegisterEdit[] => [
    { edit: 'describe', assignment: id, title: field('title'), date: field('date'), due: field('due') },
    { edit: 'scale', assignment: id, scale: String(scaleIn(field)) === String(view.scale) ? null : scaleIn(field) },
  ];
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="faint task-titles">{tasks.map((task, at) => `${at + 1}. ${task.title || task.name}`).join('  ')}</p>
      <div class="handouts">
        <Handout
          icon={Printer}
          title={tr('Листки с разбором', 'Slips')}
          text={tr('Каждому своя программа, поле и совет', 'For each, their program, field and advice')}
          act={() => saveSlips(app, assignment)}
        />
        {copy && <Handouts assignment={copy} />}
      </div>
      <Form
        action={tr('Сохранить', 'Save')}
        submit={(field) => register.edit(...edits(field)).then(onClose)}
        aside={
          <DeleteButton
            label={tr('Удалить задание', 'Delete the assignment')}
            question={
              tr(`Удалить «${title}» с работами и оценками?`, `Delete "${title}" with its work and marks?`) +
              warningAboutCopies([assignment])
            }
            act={() => register.edit({ edit: 'removeAssignment', assignment: id }).then(onClose)}
          />
        }
      >
        <div class="fields">
          <Labelled label={tr('Название', 'Title')}>
            <input name="title" defaultValue={title} required maxLength={80} />
          </Labelled>
          <Labelled label={tr('Дата', 'Date')}>
            <input name="date" type="date" defaultValue={date} required />
          </Labelled>
          <Labelled label={tr('Срок сдачи', 'Due')}>
            <input name="due" type="date" defaultValue={due} />
          </Labelled>
        </div>
        <ScaleFields scale={scale ?? view.scale} />
      </Form>
    </Dialog>
  );
}
