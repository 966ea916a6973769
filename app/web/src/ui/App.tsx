import { X } from 'lucide-preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { ClassView } from '../class/ClassView';
import { say, tr } from '../language';
import { LessonView } from '../lesson/LessonView';
import { notice } from '../notices';
import { LibraryView } from '../task/LibraryView';
import { projector, view } from '../view';
import { Button } from './Button';
import { DropZone } from './DropZone';
import { Header } from './Header';
import { onShortcut } from './shortcuts';
import { Sign } from './Sign';
import { placeOf } from './wording';

function Notice() {
  const problem = notice.value;
  if (!problem) return null;
  return (
    <div class="notice" role="alert">
      <Sign tone="warning" />
      <div>
        <strong>
          {placeOf(problem)}
          {say(problem.text)}
        </strong>
        <p>{say(problem.hint)}</p>
      </div>
      <Button kind="quiet" icon={X} label={tr('Закрыть', 'Close')} act={() => (notice.value = null)} />
    </div>
  );
}

export function App() {
  useLayoutEffect(() => addEventListener('keydown', onShortcut), []);
  const isProjected = projector.value;
  useEffect(() => {
    document.documentElement.classList.toggle('projector', isProjected);
  }, [isProjected]);
  return (
    <>
      <Header />
      <LessonView hidden={view.value !== 'lesson'} />
      {view.value === 'tasks' && <LibraryView />}
      {view.value === 'class' && <ClassView />}
      <Notice />
      <DropZone />
    </>
  );
}
