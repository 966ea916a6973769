// The stage of a program that uses other executors than the Robot, or those beside it.

import { useLesson } from '../app';
import { MainField } from '../field/MainField';
import { tr } from '../language';
import { PadKeys, RecordButton } from '../run/Controls';
import { ExecutorView } from './ExecutorView';
import { MeasurePanel } from './MeasurePanel';
import { ROBOT } from './opening';
import { Remote } from './Remotes';
import { GrasshopperEditor, VesselsEditor } from './Setups';

function Settings() {
  const { worlds } = useLesson().executors.cast.value;
  return (
    <>
      {worlds.map((world) => {
        if (world.kind === 'vessels') return <VesselsEditor key={world.kind} setup={world.setup} />;
        if (world.kind === 'grasshopper') return <GrasshopperEditor key={world.kind} setup={world.setup} />;
        return world.kind === 'sheet' && <MeasurePanel key={world.kind} />;
      })}
    </>
  );
}

function Remotes() {
  const { names, showsRobot, sights } = useLesson().executors;
  const areSeveral = names.value.length > 1;
  return (
    <section class="remotes" aria-label={tr('Пульт', 'Remote control')}>
      <div class="remote-head">
        <h2>{tr('Пульт', 'Remote')}</h2>
        <RecordButton />
      </div>
      {showsRobot.value && (
        <div class="remote-row">
          <h3>{ROBOT}</h3>
          <PadKeys />
        </div>
      )}
      {sights.value.map((sight) => (
        <div key={sight.executor} class="remote" role="group" aria-label={sight.executor}>
          {areSeveral && <h3>{sight.executor}</h3>}
          <Remote sight={sight} />
        </div>
      ))}
    </section>
  );
}

export function ExecutorControls() {
  const { drafting, task, workId } = useLesson();
  return (
    <>
      {!task && !drafting.isOfExercise.value && <Settings />}
      <Remotes key={workId.value} />
    </>
  );
}

export function Worlds() {
  const { executors, workId } = useLesson();
  return (
    <div class="worlds">
      {executors.showsRobot.value && <MainField />}
      {executors.sights.value.map((sight) => (
        <ExecutorView key={workId.value + sight.executor} sight={sight} />
      ))}
    </div>
  );
}
