import { ArrowLeft } from 'lucide-preact';
import { useApp } from '../app';
import { EditorPanel } from '../editor/EditorPanel';
import { StagePanel } from '../field/StagePanel';
import { say, tr } from '../language';
import { Transport } from '../run/Controls';
import { Inspector } from '../run/Inspector';
import { TaskCard } from '../task/TaskCard';
import { Button } from '../ui/Button';

function Replayed() {
  const { view, lesson } = useApp();
  const row = lesson.replayed.value;
  if (!row) return null;
  return (
    <div class="card replayed">
      <Button kind="link" icon={ArrowLeft} act={() => (view.value = 'class')}>
        {tr('К журналу', 'Gradebook')}
      </Button>
      <p>
        <strong>
          {row.pupil}: {row.points ?? '—'} / {row.maxPoints}.
        </strong>{' '}
        {!lesson.task && say(row.reason)}
      </p>
    </div>
  );
}

/** Stays drawn while hidden, so that the editor keeps its place and the field its zoom. */
export function LessonView({ hidden }: { hidden: boolean }) {
  return (
    <main class="lesson" hidden={hidden}>
      <div class="column">
        <Replayed />
        <EditorPanel />
        <Inspector />
      </div>
      <div class="column">
        <TaskCard />
        <StagePanel />
      </div>
      <Transport />
    </main>
  );
}
