// One pupil's work in the register: a task with its attempts, or a whole assignment with its mark.

import { Play, Undo2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import type { Attempt, Place, RegisterResult, RegisterView } from '../core/homework';
import { formatDay, today } from '../dates';
import { say, tr } from '../language';
import { newContent } from '../lesson/content';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Form, Labelled } from '../ui/Form';
import { Sign, STANDING_TONES } from '../ui/Sign';

type Assignment = RegisterView['assignments'][number];

interface Props {
  view: RegisterView;
  pupil: string;
  assignment: Assignment;
  result: RegisterResult;
  onClose: () => void;
}

async function openAttempt(app: App, place: Place, attempt: Attempt, maxPoints: number): Promise<void> {
  const { program, task, files, points, reason } = attempt;
  const registerId = app.register.openId.value;
  const lesson = await app.open(newContent({ name: place.pupil, program, task, files }));
  async function credit(mended: string): Promise<void> {
    if (app.register.openId.value !== registerId) await app.register.choose(registerId);
    await app.register.amend({ ...place, program: mended, today: today() });
  }
  lesson.review.value = { from: 'register', pupil: place.pupil, points, maxPoints, reason, program, credit };
  app.view.value = 'lesson';
  await lesson.check.start();
}

function useAttempts({ assignment, pupil, task }: Place, view: RegisterView): Attempt[] {
  const { language, notices, register } = useApp();
  const [attempts, setAttempts] = useState<Attempt[]>([]);
  useEffect(() => {
    const request = { assignment, pupil, task, language: language.value };
    notices.attempt(register.ask('register.work', request).then(setAttempts));
  }, [assignment, pupil, task, view]);
  return attempts;
}

function Attempts({ place, attempts, maxPoints }: { place: Place; attempts: Attempt[]; maxPoints: number }) {
  const app = useApp();
  const facts = ({ received, file, signed, variant, amended, counts }: Attempt) => [
    formatDay(received),
    file,
    signed !== place.pupil && tr(`подпись «${signed}»`, `signed "${signed}"`),
    variant !== null && tr(`вариант ${variant}`, `variant ${variant}`),
    amended && tr('исправлено учителем', 'mended by the teacher'),
    counts && attempts.length > 1 && tr('идёт в зачёт', 'this one counts'),
  ];
  return (
    <ul class="attempts">
      {attempts.map((attempt, at) => (
        <li key={at}>
          <div class="row">
            <span class={`badge tone-${STANDING_TONES[attempt.standing]}`}>
              <Sign tone={STANDING_TONES[attempt.standing]} />
              {attempt.points === null ? say(attempt.label) : `${attempt.points} / ${maxPoints}`}
            </span>
            <span class="spring faint">{facts(attempt).filter(Boolean).join(' · ')}</span>
            {attempt.task && attempt.program && (
              <Button icon={Play} act={() => openAttempt(app, place, attempt, maxPoints)}>
                {tr('Открыть', 'Open')}
              </Button>
            )}
          </div>
          <p>{say(attempt.reason)}</p>
          {attempt.program && (
            <details open={attempts.length === 1}>
              <summary>{tr('Программа', 'Program')}</summary>
              <pre tabIndex={0}>{attempt.program}</pre>
            </details>
          )}
          {Object.entries(attempt.files).map(([file, text]) => (
            <details key={file}>
              <summary>{file}</summary>
              <pre tabIndex={0}>{text}</pre>
            </details>
          ))}
        </li>
      ))}
    </ul>
  );
}

/** The teacher's own number, or none, with a note. */
function Verdict({
  label,
  numbers,
  own,
  note,
}: {
  label: string;
  numbers: number[];
  own: number | null;
  note: string;
}) {
  return (
    <div class="fields own-mark">
      <Labelled label={label}>
        <select name="own">
          <option value="">{tr('как решит Клетка', 'as Kletka decides')}</option>
          {numbers.map((number) => (
            <option key={number} value={number} selected={number === own}>
              {number}
            </option>
          ))}
        </select>
      </Labelled>
      <Labelled label={tr('Заметка: её увидит ученик на листке', "A note, for the pupil's slip")}>
        <input name="note" defaultValue={note} maxLength={2000} />
      </Labelled>
    </div>
  );
}

/** For work that was taken for a namesake's, or sent under a wrong name. */
function Moving({
  view,
  place,
  attempts,
  onClose,
}: Pick<Props, 'view' | 'onClose'> & { place: Place; attempts: Attempt[] }) {
  const { register } = useApp();
  const { assignment, pupil } = place;
  const signatures = [...new Set(attempts.map(({ signed }) => signed))];
  if (signatures.length === 0 || view.pupils.length < 2) return null;
  const move = (signed: string, to: string) => register.edit({ edit: 'move', assignment, pupil, signed, to });
  return (
    <details class="moving">
      <summary>{tr('Это работа другого ученика?', "Is it another pupil's work?")}</summary>
      <Form
        action={tr('Передать всё задание', 'Move the whole assignment')}
        submit={(field) => move(signatures[Number(field('signed'))] ?? '', field('to')).then(onClose)}
      >
        <div class="fields">
          <Labelled label={tr('Подпись в работе', 'Signed')}>
            <select name="signed">
              {signatures.map((name, at) => (
                <option key={name} value={at}>
                  {name}
                </option>
              ))}
            </select>
          </Labelled>
          <Labelled label={tr('Чья она', 'Whose it is')}>
            <select name="to" required>
              <option value="" />
              {view.pupils.map(({ name }) => name !== pupil && <option key={name}>{name}</option>)}
            </select>
          </Labelled>
        </div>
      </Form>
    </details>
  );
}

function numberIn(text: string): number | null {
  return text === '' ? null : Number(text);
}

export function TaskDialog({ view, pupil, assignment, result, task, onClose }: Props & { task: string }) {
  const { register } = useApp();
  const place = { assignment: assignment.id, pupil, task };
  const attempts = useAttempts(place, view);
  const at = assignment.tasks.findIndex(({ name }) => name === task);
  const { title = '', maxPoints = 0 } = assignment.tasks[at] ?? {};
  const cell = result.cells[at];
  return (
    <Dialog title={`${pupil}: ${title || task}`} onClose={onClose}>
      {!cell?.attempts && <p class="faint">{tr('Эта задача не сдана.', 'This task was not handed in.')}</p>}
      <Attempts place={place} attempts={attempts} maxPoints={maxPoints} />
      <Form
        action={tr('Сохранить', 'Save')}
        aside={
          attempts.some(({ amended }) => amended) && (
            <Button kind="quiet" icon={Undo2} act={() => register.edit({ edit: 'unmend', ...place })}>
              {tr('Убрать исправления', 'Take your mendings away')}
            </Button>
          )
        }
        submit={(field) =>
          register.edit({ edit: 'points', ...place, points: numberIn(field('own')), note: field('note') }).then(onClose)
        }
      >
        <Verdict
          label={tr('Ваши баллы', 'Your points')}
          numbers={[...Array<null>(maxPoints + 1).keys()]}
          own={cell?.byTeacher ? cell.points : null}
          note={cell?.note ?? ''}
        />
      </Form>
      <Moving {...{ view, place, attempts, onClose }} />
    </Dialog>
  );
}

function Strays({ view, pupil, assignment }: Props) {
  const { register } = useApp();
  const place = { assignment: assignment.id, pupil, task: '' };
  const strays = useAttempts(place, view);
  return (
    <section class="strays">
      <h3>{tr('Файлы, которые не удалось оценить', 'Files that could not be marked')}</h3>
      <Attempts place={place} attempts={strays} maxPoints={0} />
      <Button act={() => register.edit({ edit: 'points', ...place, points: null, note: '' })}>
        {tr('Не ждать их: выставить оценку', 'Give the mark without them')}
      </Button>
    </section>
  );
}

export function ResultDialog(props: Props) {
  const { pupil, assignment, result, onClose } = props;
  const { register } = useApp();
  const { handedIn, points, variant, late, waiting } = result;
  const facts = [
    handedIn
      ? tr(`Баллы: ${points} из ${assignment.maxPoints}`, `Points: ${points} of ${assignment.maxPoints}`)
      : tr('Работа не сдана', 'Not handed in'),
    variant !== null && tr(`вариант ${variant}`, `variant ${variant}`),
    late && tr('сдано после срока', 'late'),
    waiting > 0 && tr(`ждут вашего решения: ${waiting}`, `awaiting you: ${waiting}`),
  ];
  const save = (field: (name: string) => string) =>
    register.edit({
      edit: 'mark',
      assignment: assignment.id,
      pupil,
      mark: numberIn(field('own')),
      note: field('note'),
    });
  return (
    <Dialog title={`${pupil}: ${assignment.title}`} onClose={onClose}>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {result.strays > 0 && <Strays {...props} />}
      <Form action={tr('Сохранить', 'Save')} submit={(field) => save(field).then(onClose)}>
        <Verdict
          label={tr('Ваша оценка', 'Your mark')}
          numbers={[5, 4, 3, 2]}
          own={result.byTeacher ? result.mark : null}
          note={result.note}
        />
      </Form>
    </Dialog>
  );
}
