import { X } from 'lucide-preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useApp } from '../app';
import { ClassView } from '../class/ClassView';
import { placeOf, say, tr } from '../language';
import { LessonView } from '../lesson/LessonView';
import { LibraryView } from '../task/LibraryView';
import { Button } from './Button';
import { Header } from './Header';
import { DropZone } from './opening';
import { onShortcut } from './shortcuts';
import { Sign } from './Sign';

function Notice() {
  const { notices } = useApp();
  const problem = notices.shown.value;
  if (!problem) return null;
  return (
    <div class="notice" role="alert">
      <Sign tone="warning" />
      <div>
        <strong>
          {placeOf(problem)}
          {say(problem.message)}
        </strong>
        <p>{say(problem.hint)}</p>
      </div>
      <Button kind="quiet" icon={X} label={tr('Закрыть', 'Close')} act={() => notices.dismiss()} />
    </div>
  );
}

export function Page() {
  const app = useApp();
  const { projector, view } = app;
  useLayoutEffect(() => addEventListener('keydown', (event) => onShortcut(app, event)), []);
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
