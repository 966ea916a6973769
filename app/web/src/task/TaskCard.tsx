import { Ellipsis, LayoutGrid, ShieldCheck } from 'lucide-preact';
import { tr } from '../language';
import { taskView } from '../lesson/work';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { showsDozen } from '../view';
import { check } from './checking';
import { DrawingReview } from './DrawingReview';
import { fieldFromTask, openSolution, orientTask } from './library';

export function TaskCard() {
  const view = taskView.value;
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
            { label: tr('Повернуть', 'Turn'), note: variant, act: () => orientTask(false) },
            { label: tr('Отразить', 'Mirror'), note: variant, act: () => orientTask(true) },
            { label: tr('Рисовать на этом поле', 'Draw on this field'), act: fieldFromTask },
            view.solution !== '' && {
              label: tr('Открыть образец решения', 'Open the model answer'),
              act: openSolution,
            },
          ]}
        />
        <Button icon={LayoutGrid} pressed={showsDozen.value} act={() => (showsDozen.value = !showsDozen.value)}>
          {tr('12 полей', '12 fields')}
        </Button>
        <Button kind="accent" icon={ShieldCheck} keys="Ctrl+Enter" act={check}>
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
