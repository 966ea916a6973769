import { X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../app';
import { HomeworkView } from '../homework/HomeworkView';
import { PupilHeader } from '../homework/PupilHeader';
import { SettingView } from '../homework/SettingView';
import { placeOf, say, tr } from '../language';
import { LeagueOrClass } from '../league/LeagueView';
import { LessonView } from '../lesson/LessonView';
import { RegisterView } from '../register/RegisterView';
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
  const { homework, projector, view } = app;
  useLayoutEffect(() => addEventListener('keydown', (event) => onShortcut(app, event)), []);
  const isProjected = projector.value;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('projector', isProjected);
  }, [isProjected]);
  return (
    <>
      {homework ? <PupilHeader homework={homework} /> : <Header />}
      <LessonView hidden={view.value !== 'lesson'} />
      {view.value === 'tasks' && (homework ? <HomeworkView homework={homework} /> : <LibraryView />)}
      {view.value === 'setting' && <SettingView />}
      {view.value === 'class' && <LeagueOrClass />}
      {view.value === 'register' && <RegisterView />}
      <Notice />
      <DropZone />
    </>
  );
}
