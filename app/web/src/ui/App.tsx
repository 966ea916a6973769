import { Upload, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ClassView } from '../class/ClassView';
import { droppedFiles } from '../class/handed-in';
import { say, tr } from '../language';
import { LessonView } from '../lesson/LessonView';
import { attempt, notice } from '../notices';
import { LibraryView } from '../task/LibraryView';
import { projector, view } from '../view';
import { Button } from './Button';
import { Header } from './Header';
import { openAnything } from './opening';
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

function hasFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** Covers the page while files are dragged over it, so that the editor never takes them for text. */
function DropZone() {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const intercept = (name: 'dragenter' | 'dragover' | 'drop', act: (data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer || !hasFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        act(event.dataTransfer);
      };
      addEventListener(name, listener, { capture: true });
    };
    intercept('dragenter', () => setOver(true));
    intercept('dragover', () => setOver(true));
    intercept('drop', (data) => {
      setOver(false);
      attempt(droppedFiles(data).then(openAnything));
    });
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-zone" onDragLeave={() => setOver(false)}>
      <Upload aria-hidden />
      <strong>{tr('Отпустите, чтобы открыть', 'Drop to open')}</strong>
      <span>
        {tr(
          'программу, поле, лабиринт, задачу или работы класса',
          "a program, a field, a maze, a task or a class's work",
        )}
      </span>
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
