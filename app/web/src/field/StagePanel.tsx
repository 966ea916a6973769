import { useComputed } from '@preact/signals';
import { Redo2, Target, Trash2, Undo2 } from 'lucide-preact';
import { say, tr } from '../language';
import { stage, task } from '../lesson/work';
import { Pad } from '../run/Pad';
import { run } from '../run/run';
import { currentStatus } from '../run/status';
import { Dozen } from '../task/DozenView';
import { Lengths } from '../task/Lengths';
import { taskFromField } from '../task/library';
import { Button } from '../ui/Button';
import { Logo } from '../ui/Logo';
import { Sign } from '../ui/Sign';
import { showsDozen } from '../view';
import { CellDialog } from './CellDialog';
import { applyEdit, chosenTool, labelledCell, redo, redoable, type Tool, undo, undoable } from './editing';
import { FieldShape, WalkerChoice } from './FieldSettings';
import { MainField } from './MainField';
import { TOOLS } from './tools';

function Toolbar() {
  const { kind, width, height } = stage.value.field;
  const choose = (name: Tool) => {
    chosenTool.value = name;
    if (name !== 'hand') run.reset();
  };
  return (
    <div class="card-head toolbar" role="group" aria-label={tr('Инструменты', 'Tools')}>
      {(Object.keys(TOOLS) as Tool[]).map((name) => {
        const { icon, name: label } = TOOLS[name];
        return (
          <Button key={name} kind="quiet" icon={icon} pressed={chosenTool.value === name} act={() => choose(name)}>
            {say(label)}
          </Button>
        );
      })}
      <span class="spring" />
      <Button
        kind="quiet"
        icon={Undo2}
        label={tr('Отменить', 'Undo')}
        disabled={undoable.value.length === 0}
        act={undo}
      />
      <Button
        kind="quiet"
        icon={Redo2}
        label={tr('Вернуть', 'Redo')}
        disabled={redoable.value.length === 0}
        act={redo}
      />
      <Button
        kind="quiet"
        icon={Trash2}
        label={tr('Очистить поле', 'Clear the field')}
        act={() => applyEdit({ edit: 'blank', kind, width, height })}
      />
    </div>
  );
}

function StatusBar() {
  const { tone, title, text, offer } = currentStatus();
  return (
    <div class={`status tone-${tone}`}>
      {tone === 'plain' ? <Logo /> : <Sign tone={tone} />}
      <div class="status-words" role="status" aria-busy={run.mode.value !== 'paused'}>
        <strong>{title}</strong>
        <p>{text}</p>
      </div>
      {offer && <Button act={offer.act}>{offer.label}</Button>}
    </div>
  );
}

function OwnFieldControls() {
  const isSquare = useComputed(() => stage.value.field.kind !== 'triangles').value;
  return (
    <>
      <FieldShape />
      {isSquare && (
        <Button icon={Target} act={taskFromField}>
          {tr('Сделать задачу', 'Make a task')}
        </Button>
      )}
      <WalkerChoice />
    </>
  );
}

export function StagePanel() {
  return (
    <section class="card stage" aria-label={tr('Поле', 'Field')}>
      {!task.value && <Toolbar />}
      {showsDozen.value ? (
        <Dozen />
      ) : (
        <div class="stage-body">
          <MainField />
          <aside class={task.value ? 'side' : 'side own'}>
            {task.value ? <Lengths /> : <OwnFieldControls />}
            <Pad />
          </aside>
        </div>
      )}
      <StatusBar />
      {labelledCell.value && <CellDialog cell={labelledCell.value} />}
    </section>
  );
}
