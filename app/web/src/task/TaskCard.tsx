import { Ellipsis, LayoutGrid, ShieldCheck } from 'lucide-preact';
import { useLesson } from '../app';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { DrawingReview } from './DrawingReview';
import { fieldFromTask, openSolution, orientTask } from './library';

export function TaskCard() {
  const lesson = useLesson();
  const { isShown } = lesson.samples;
  const view = lesson.taskView.value;
  if (!view) return null;
  const variant = tr('другой вариант', 'another variant');
  return (
    <section class="card task" aria-label={tr('Задача', 'Task')}>
      <div class="row">
        <h1 class="spring">{view.title}</h1>
        <Menu
          icon={Ellipsis}
          iconOnly
          label={tr('Ещё о задаче', 'More on the task')}
          items={[
            { label: tr('Повернуть', 'Turn'), note: variant, act: () => orientTask(lesson, false) },
            { label: tr('Отразить', 'Mirror'), note: variant, act: () => orientTask(lesson, true) },
            { label: tr('Рисовать на этом поле', 'Draw on this field'), act: () => fieldFromTask(lesson) },
            view.solution !== '' && {
              label: tr('Открыть образец решения', 'Open the model answer'),
              act: () => openSolution(lesson),
            },
          ]}
        />
        <Button icon={LayoutGrid} pressed={isShown.value} act={() => (isShown.value = !isShown.value)}>
          {tr('12 полей', '12 fields')}
        </Button>
        <Button kind="accent" icon={ShieldCheck} keys="Ctrl+Enter" act={() => lesson.check.start()}>
          {tr('Проверить', 'Check')}
        </Button>
      </div>
      <p class="statement" tabIndex={0}>
        {view.text}
      </p>
      <DrawingReview />
    </section>
  );
}
