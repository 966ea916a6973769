import { Ellipsis, LayoutGrid, ShieldCheck } from 'lucide-preact';
import { useApp, useLesson } from '../app';
import { editTask } from '../authoring/starting';
import type { TaskView } from '../core/protocol';
import { withVariant } from '../homework/variants';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { fieldFromTask, openSolution, orientTask } from './library';
import { samplesLabel } from './words';

function TaskMenu() {
  const lesson = useLesson();
  const hasField = lesson.taskView.value?.fields !== 'tests' && !lesson.taskView.value?.exercise;
  const variant = tr('другой вариант', 'another variant');
  return (
    <Menu
      icon={Ellipsis}
      iconOnly
      label={tr('Ещё о задаче', 'More on the task')}
      items={[
        { label: tr('Изменить задачу', 'Edit the task'), act: () => editTask(lesson) },
        hasField && { label: tr('Повернуть', 'Turn'), note: variant, act: () => orientTask(lesson, false) },
        hasField && { label: tr('Отразить', 'Mirror'), note: variant, act: () => orientTask(lesson, true) },
        hasField && { label: tr('Рисовать на этом поле', 'Draw on this field'), act: () => fieldFromTask(lesson) },
        lesson.taskView.value?.solution !== '' && {
          label: tr('Открыть образец решения', 'Open the model answer'),
          act: () => openSolution(lesson),
        },
      ]}
    />
  );
}

function Checks({ view }: { view: TaskView }) {
  const { check, samples } = useLesson();
  const { isShown } = samples;
  const label = samplesLabel(view);
  return (
    <>
      {view.count !== 1 && (
        <Button icon={LayoutGrid} label={label} pressed={isShown.value} act={() => (isShown.value = !isShown.value)}>
          {label}
        </Button>
      )}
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
        <h1 class="spring">{homework ? view.title : withVariant(view.title, view)}</h1>
        {!homework && <TaskMenu />}
        {lesson.rules.checking && <Checks view={view} />}
      </div>
      <div class="task-words">
        <p class="statement" tabIndex={0}>
          {view.exercise ? `${view.text.trim()}\n${say(view.exercise.statement)}` : view.text}
        </p>
        {view.rules.length > 0 && (
          <ul class="task-rules" aria-label={tr('Требования к программе', 'How it must be written')}>
            {view.rules.map((rule) => (
              <li key={rule.en}>{say(rule)}</li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
