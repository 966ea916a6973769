import { ArrowLeft, CheckCheck } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import { DraftCard } from '../authoring/DraftCard';
import { EditorPanel } from '../editor/EditorPanel';
import { StagePanel } from '../field/StagePanel';
import { TaskStrip } from '../homework/HomeworkView';
import { say, tr } from '../language';
import { Transport } from '../run/Controls';
import { Inspector } from '../run/Inspector';
import { TaskCard } from '../task/TaskCard';
import { Button } from '../ui/Button';
import { isBlankProgram } from './content';
import type { Review } from './lesson';

/** On a small screen the field is always in sight, and these take turns beside it. */
type Pane = 'statement' | 'program' | 'controls';

function Reviewed({ from, pupil, points, maxPoints, reason, program, credit }: Review) {
  const { view, lesson } = useApp();
  const back = () => (view.value = from);
  // The editor indents what it is given, which is no mending.
  const bare = (text: string) => text.replace(/^[ \t]+/gm, '').trim();
  return (
    <div class="card replayed">
      <Button kind="link" icon={ArrowLeft} act={back}>
        {from === 'class' ? tr('К работам', 'To the class') : tr('К журналу', 'To the register')}
      </Button>
      <p>
        <strong>
          {pupil}: {points ?? '—'} / {maxPoints}.
        </strong>{' '}
        {!lesson.task && say(reason)}
      </p>
      {bare(lesson.program.value) !== bare(program) && (
        <Button kind="primary" icon={CheckCheck} act={() => credit(lesson.program.value).then(back)}>
          {tr('Зачесть исправленную', 'Count the mended one')}
        </Button>
      )}
    </div>
  );
}

function PaneTabs({ pane, choose }: { pane: Pane; choose: (pane: Pane) => void }) {
  const { task, taskView } = useLesson();
  const labels: [Pane, string | null][] = [
    ['statement', task && tr('Условие', 'Statement')],
    ['program', tr('Программа', 'Program')],
    ['controls', taskView.value?.fields === 'tests' ? tr('Тесты', 'Tests') : tr('Поле и пульт', 'Field and remote')],
  ];
  return (
    <div class="pane-tabs" role="tablist">
      {labels.map(
        ([name, label]) =>
          label && (
            <button key={name} role="tab" aria-selected={pane === name} onClick={() => choose(name)}>
              {label}
            </button>
          ),
      )}
    </div>
  );
}

/** Stays drawn while hidden, so that the editor keeps its place and the field its zoom. */
export function LessonView({ hidden }: { hidden: boolean }) {
  const { editorView, homework, lesson } = useApp();
  const [pane, setPane] = useState<Pane>('program');
  useLayoutEffect(
    () => setPane(lesson.task && isBlankProgram(lesson.program.peek()) ? 'statement' : 'program'),
    [lesson],
  );
  const [isTyping, setTyping] = useState(false);
  return (
    <main
      class={`lesson pane-${pane}${isTyping ? ' typing' : ''}`}
      hidden={hidden}
      onFocusIn={({ target }) => setTyping(target === editorView.contentDOM)}
      onFocusOut={() => setTyping(false)}
    >
      <div class="column">
        <div class="lesson-top">
          {homework && <TaskStrip homework={homework} />}
          {lesson.review.value && <Reviewed {...lesson.review.value} />}
        </div>
        <PaneTabs pane={pane} choose={setPane} />
        <EditorPanel />
        <Inspector />
      </div>
      <div class="column">
        <TaskCard />
        <DraftCard />
        <StagePanel />
      </div>
      <Transport />
    </main>
  );
}
