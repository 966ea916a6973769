import { Ellipsis, LayoutGrid, ShieldCheck, X } from 'lucide-preact';
import { useApp, useLesson } from '../app';
import type { Problem } from '../core/protocol';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { Sign, type Tone } from '../ui/Sign';
import { fieldFromTask, openSolution, orientTask } from './library';

function Remark({ tone, problem }: { tone: Tone; problem: Problem }) {
  return (
    <p class="review-remark">
      <Sign tone={tone} />
      <span>
        <strong>{say(problem.message)}</strong> {tone === 'warning' && say(problem.hint)}
      </span>
    </p>
  );
}

/** For the author of a task just made. The hints of its faults speak of the command line, so they are left out. */
function DrawingReview() {
  const { drawnTask, lesson } = useApp();
  const drawn = drawnTask.value;
  if (!drawn || drawn.source !== lesson.task?.source) return null;
  return (
    <section class="review" aria-label={tr('Как понят рисунок', 'How the drawing was read')}>
      <div class="review-text" role="alert" tabIndex={0}>
        {drawn.faults.map((problem) => (
          <Remark key={problem.message.en} tone="bad" problem={problem} />
        ))}
        {drawn.warnings.map((problem) => (
          <Remark key={problem.message.en} tone="warning" problem={problem} />
        ))}
        <p>{say(drawn.fixedHeading)}</p>
        <ul>
          {drawn.fixed.map(({ message }) => (
            <li key={message.en}>{say(message)}</li>
          ))}
        </ul>
      </div>
      <Button kind="quiet" icon={X} label={tr('Скрыть', 'Hide')} act={() => (drawnTask.value = null)} />
    </section>
  );
}

function TaskMenu() {
  const lesson = useLesson();
  const variant = tr('другой вариант', 'another variant');
  return (
    <Menu
      icon={Ellipsis}
      iconOnly
      label={tr('Ещё о задаче', 'More on the task')}
      items={[
        { label: tr('Повернуть', 'Turn'), note: variant, act: () => orientTask(lesson, false) },
        { label: tr('Отразить', 'Mirror'), note: variant, act: () => orientTask(lesson, true) },
        { label: tr('Рисовать на этом поле', 'Draw on this field'), act: () => fieldFromTask(lesson) },
        lesson.taskView.value?.solution !== '' && {
          label: tr('Открыть образец решения', 'Open the model answer'),
          act: () => openSolution(lesson),
        },
      ]}
    />
  );
}

function Checks() {
  const { check, samples } = useLesson();
  const { isShown } = samples;
  const label = tr('12 полей', '12 fields');
  return (
    <>
      <Button icon={LayoutGrid} label={label} pressed={isShown.value} act={() => (isShown.value = !isShown.value)}>
        {label}
      </Button>
      <Button kind="accent" icon={ShieldCheck} keys="Ctrl+Enter" act={() => check.start()}>
        {tr('Проверить', 'Check')}
      </Button>
    </>
  );
}

export function TaskCard() {
  const { homework, lesson } = useApp();
  const view = lesson.taskView.value;
  if (!view) return null;
  return (
    <section class="card task" aria-label={tr('Задача', 'Task')}>
      <div class="row task-head">
        <h1 class="spring">{view.title}</h1>
        {!homework && <TaskMenu />}
        {lesson.rules.checking && <Checks />}
      </div>
      <div class="task-words">
        <p class="statement" tabIndex={0}>
          {view.text}
        </p>
        <DrawingReview />
      </div>
    </section>
  );
}
