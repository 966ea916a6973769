import { useComputed } from '@preact/signals';
import { Redo2, Target, Trash2, Undo2 } from 'lucide-preact';
import { useApp, useLesson } from '../app';
import type { Cell } from '../core/protocol';
import { say, tr } from '../language';
import { Pad } from '../run/Controls';
import { currentStatus } from '../run/status';
import { FieldChoice } from '../task/FieldChoice';
import { TestView } from '../task/TestView';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { later } from '../ui/later';
import { Logo } from '../ui/Logo';
import { Sign } from '../ui/Sign';
import { labelsAt, type Tool } from './editing';
import { FieldShape, WalkerChoice } from './FieldSettings';
import { MainField } from './MainField';
import { TOOLS } from './tools';

const Worlds = later(() => import('../executors/ExecutorStage'), 'Worlds');
const ExecutorControls = later(() => import('../executors/ExecutorStage'), 'ExecutorControls');
const SamplesView = later(() => import('../task/SamplesView'), 'SamplesView');

function Toolbar() {
  const { chosenTool, lesson } = useApp();
  const { editing, run, stage } = lesson;
  const { kind, width, height } = stage.value.field;
  const choose = (name: Tool) => {
    chosenTool.value = name;
    lesson.cameAlone.value = false;
    if (name !== 'hand') run.reset();
  };
  return (
    <div class="card-head toolbar" role="group" aria-label={tr('Инструменты', 'Tools')}>
      {(Object.keys(TOOLS) as Tool[]).map((name) => {
        const { icon, name: label } = TOOLS[name];
        return (
          editing.offers(name) && (
            <Button
              key={name}
              kind="quiet"
              icon={icon}
              label={say(label)}
              pressed={editing.tool.value === name}
              act={() => choose(name)}
            >
              {say(label)}
            </Button>
          )
        );
      })}
      <span class="spring" />
      <Button
        kind="quiet"
        icon={Undo2}
        label={tr('Отменить', 'Undo')}
        disabled={editing.undoable.value.length === 0}
        act={() => editing.undo()}
      />
      <Button
        kind="quiet"
        icon={Redo2}
        label={tr('Вернуть', 'Redo')}
        disabled={editing.redoable.value.length === 0}
        act={() => editing.redo()}
      />
      <Button
        kind="quiet"
        icon={Trash2}
        label={tr('Очистить поле', 'Clear the field')}
        act={() => editing.apply({ edit: 'blank', kind, width, height })}
      />
    </div>
  );
}

function StatusBar() {
  const lesson = useLesson();
  const { tone, title, text, offer } = currentStatus(lesson);
  return (
    <div class={`status tone-${tone}`}>
      {tone === 'plain' ? <Logo /> : <Sign tone={tone} />}
      <div class="status-words" role="status" aria-busy={lesson.run.mode.value !== 'paused'}>
        <strong>{title}</strong>
        <p>{text}</p>
      </div>
      {offer && <Button act={offer.act}>{offer.label}</Button>}
    </div>
  );
}

function OwnFieldControls() {
  const app = useApp();
  const isSquare = useComputed(() => app.lesson.stage.value.field.kind !== 'triangles').value;
  return (
    <>
      <FieldShape />
      {isSquare && !app.lesson.drafting.draft.value && (
        <Button icon={Target} act={() => app.lesson.drafting.open()}>
          {tr('Сделать задачу', 'Make a task')}
        </Button>
      )}
      <WalkerChoice />
    </>
  );
}

function CellDialog({ cell }: { cell: Cell }) {
  const { editing, ownField } = useLesson();
  const labels = labelsAt(ownField.value, cell);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    const form = new FormData(event.currentTarget);
    const text = (name: string) => form.get(name) as string;
    const [radiation, temperature] = [Number(text('radiation')), Number(text('temperature'))];
    editing.apply({ edit: 'labels', cell, upper: text('upper'), lower: text('lower'), radiation, temperature });
  }
  return (
    <Dialog title={tr('Что в клетке', 'In this cell')} onClose={() => (editing.labelledCell.value = null)}>
      <form class="cell-form" method="dialog" onSubmit={submit}>
        <label>
          {tr('Верхняя буква', 'Upper letter')}
          <input name="upper" maxLength={1} defaultValue={labels.upper} />
        </label>
        <label>
          {tr('Нижняя буква', 'Lower letter')}
          <input name="lower" maxLength={1} defaultValue={labels.lower} />
        </label>
        <label>
          {tr('Радиация', 'Radiation')}
          <input name="radiation" type="number" step="any" min={0} defaultValue={String(labels.radiation)} />
        </label>
        <label>
          {tr('Температура', 'Temperature')}
          <input name="temperature" type="number" step="any" min={-273} defaultValue={String(labels.temperature)} />
        </label>
        <button class="button primary">{tr('Готово', 'Done')}</button>
      </form>
    </Dialog>
  );
}

export function StagePanel() {
  const { editing, executors, samples, task, taskView } = useLesson();
  const [hasWorlds, showsRobot] = [executors.cast.value.worlds.length > 0, executors.showsRobot.value];
  const { labelledCell } = editing;
  return (
    <section class="card stage" aria-label={tr('Поле', 'Field')}>
      {!task && showsRobot && <Toolbar />}
      {samples.isShown.value ? (
        <SamplesView />
      ) : taskView.value?.fields === 'tests' ? (
        <TestView view={taskView.value} />
      ) : (
        <div class="stage-body">
          {hasWorlds ? <Worlds /> : <MainField />}
          <aside class={task ? 'side' : 'side own'}>
            {showsRobot && (task ? <FieldChoice /> : <OwnFieldControls />)}
            {hasWorlds ? <ExecutorControls /> : <Pad />}
          </aside>
        </div>
      )}
      <StatusBar />
      {labelledCell.value && <CellDialog cell={labelledCell.value} />}
    </section>
  );
}
