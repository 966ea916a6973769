// What a pupil sees first: the question of their name, and then the list of tasks.

import { LogOut } from 'lucide-preact';
import { formatDay } from '../dates';
import { count, tr } from '../language';
import { Progress, progressOf, TaskTile } from '../task/TaskTile';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { Form, Labelled } from '../ui/Form';
import { LanguageButton } from '../ui/Header';
import { Logo } from '../ui/Logo';
import type { Homework, Pupil } from './homework';

export function describePupil({ assignment }: Homework, { name, variant }: Pupil): string {
  return assignment.variants > 1 ? `${name} · ${tr('вариант', 'variant')} ${variant}` : name;
}

function SignIn({ homework }: { homework: Homework }) {
  const { title, date, tasks, pupils, variants, deal } = homework.assignment;
  const last = homework.lastPupil;
  const chooses = deal === 'choice' && variants > 1;
  return (
    <div class="invitation card sign-in">
      <Logo />
      <h1>{title}</h1>
      <p class="faint">
        {formatDay(date)} · {count(tasks.length, ['задача', 'задачи', 'задач'], ['task', 'tasks'])}
      </p>
      <Form
        action={tr('Начать', 'Start')}
        submit={(field) => homework.signIn(field('name'), chooses ? Number(field('variant')) : null)}
      >
        <Labelled label={tr('Фамилия и имя', 'Your name')}>
          <input name="name" list="pupils" required maxLength={100} autocomplete="off" autocapitalize="words" />
        </Labelled>
        <datalist id="pupils">
          {pupils.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        {chooses && (
          <Labelled label={tr('Вариант, который назвал учитель', 'The variant that you were given')}>
            <select name="variant" required>
              <option value="" />
              {Array.from({ length: variants }, (_, at) => (
                <option key={at}>{at + 1}</option>
              ))}
            </select>
          </Labelled>
        )}
      </Form>
      {last && (
        <Button act={() => homework.signIn(last.name, last.variant)}>
          {`${tr('Продолжить', 'Go on')}: ${describePupil(homework, last)}`}
        </Button>
      )}
      <LanguageButton />
    </div>
  );
}

export function Unsaved({ homework }: { homework: Homework }) {
  if (!homework.isUnsaved.value) return null;
  return (
    <Caution
      title={tr(
        'Браузер не запоминает работу. Не закрывайте страницу, пока не сдадите её.',
        'The browser is not keeping your work. Do not close the page until you have handed it in.',
      )}
    />
  );
}

/** A slip in the name may give another variant, and a line of its own in the register. */
function Unlisted({ homework, pupil }: { homework: Homework; pupil: Pupil }) {
  const { pupils } = homework.assignment;
  if (pupils.length === 0 || pupils.some(({ name }) => name === pupil.name)) return null;
  return (
    <Caution
      title={tr(`Имени «${pupil.name}» нет в списке класса.`, `"${pupil.name}" is not on the class list.`)}
      text={tr(
        'Если это опечатка, нажмите «Другой ученик» и выберите себя из списка, пока не начали решать.',
        'If that is a slip, press "Another pupil" and choose yourself from the list before you begin.',
      )}
    />
  );
}

/** Above the lesson: the way to each task, with how far it has got. */
export function TaskStrip({ homework }: { homework: Homework }) {
  return (
    <>
      <nav class="card task-strip" aria-label={tr('Задачи', 'Tasks')}>
        {homework.answers.value.map((work, at) => {
          const progress = progressOf(work);
          return (
            <span key={at} class={progress ? `begun tone-${progress.tone}` : ''}>
              <Button
                label={`${tr('Задача', 'Task')} ${at + 1}${progress ? `: ${progress.words}` : ''}`}
                pressed={homework.current.value === at}
                act={() => homework.current.value !== at && homework.open(at)}
              >
                {`${at + 1}${progress?.tone === 'good' ? ' ✓' : ''}`}
              </Button>
            </span>
          );
        })}
      </nav>
      <Unsaved homework={homework} />
    </>
  );
}

export function HomeworkView({ homework }: { homework: Homework }) {
  const pupil = homework.pupil.value;
  if (!pupil) {
    return (
      <main class="page">
        <SignIn homework={homework} />
      </main>
    );
  }
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <h1>{homework.assignment.title}</h1>
          <p class="faint">
            {tr(
              'Решайте в любом порядке: программы сохраняются сами. В конце нажмите «Сдать».',
              'Take them in any order: your programs are saved as you go. Press "Hand in" at the end.',
            )}
          </p>
        </div>
        <span class="spring" />
        <Button icon={LogOut} act={() => homework.signOut()}>
          {tr('Другой ученик', 'Another pupil')}
        </Button>
      </div>
      <Unlisted homework={homework} pupil={pupil} />
      <Unsaved homework={homework} />
      <div class="library homework">
        {homework.tasks.value.map((entry, at) => (
          <TaskTile key={entry.task.name} {...entry} act={() => homework.open(at)}>
            <span class="tick">{at + 1}</span>
            <Progress work={homework.answers.value[at]} />
          </TaskTile>
        ))}
      </div>
    </main>
  );
}
