import { useComputed } from '@preact/signals';
import { ArrowLeft, CheckCheck } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type App, useApp, useLesson } from '../app';
import { EditorButtons, EditorPanel } from '../editor/EditorPanel';
import { StagePanel } from '../field/StagePanel';
import { TaskStrip } from '../homework/HomeworkView';
import { say, tr } from '../language';
import { Transport } from '../run/Controls';
import { Inspector, isWorthInspecting } from '../run/Inspector';
import { TaskCard } from '../task/TaskCard';
import { Button } from '../ui/Button';
import { later } from '../ui/later';
import { isBlankProgram } from './content';
import type { Lesson, Review } from './lesson';

const DraftCard = later(() => import('../authoring/DraftCard'), 'DraftCard');

/** On a small screen the field is always in sight, and these take turns beside it. */
type Pane = 'statement' | 'program' | 'controls';

/** What brings out a phone's keyboard. */
const TYPED_IN = '.cm-content, .inspector input, .side [type=number]';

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
  const labels: Record<Pane, string> = {
    statement: tr('Условие', 'Statement'),
    program: tr('Программа', 'Program'),
    controls: taskView.value?.fields === 'tests' ? tr('Тесты', 'Tests') : tr('Поле и пульт', 'Controls'),
  };
  const panes = (Object.keys(labels) as Pane[]).filter((name) => name !== 'statement' || task);
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    const next = (panes.indexOf(pane) + (event.key === 'ArrowRight' ? 1 : panes.length - 1)) % panes.length;
    choose(panes[next] ?? pane);
    event.currentTarget.querySelectorAll('button')[next]?.focus();
  }
  return (
    <div class="pane-tabs">
      <div role="tablist" onKeyDown={onKeyDown}>
        {panes.map((name) => (
          <button
            key={name}
            role="tab"
            aria-selected={pane === name}
            tabIndex={pane === name ? 0 : -1}
            onClick={() => choose(name)}
          >
            {labels[name]}
          </button>
        ))}
      </div>
      <div class="pane-buttons" onClick={() => choose('program')}>
        <EditorButtons />
      </div>
    </div>
  );
}

function firstPane({ drafting, program, task }: Lesson): Pane {
  if (!isBlankProgram(program.peek())) return 'program';
  if (task) return 'statement';
  const kind = drafting.draft.peek()?.kind;
  return kind && kind !== 'tests' ? 'controls' : 'program';
}

/** What is going on, as classes by which a small screen shares out its room. */
function circumstances({ homework, lesson }: App): string {
  const { drafting, editing, hint, playback, review, run, samples, task } = lesson;
  const facts = {
    'has-top': homework ?? review.value,
    'has-title': task ?? drafting.draft.value,
    'has-run': playback.range.value,
    'has-inspector': isWorthInspecting(run.moment.value),
    'has-hint': hint.rungs.value.length > 0,
    'has-samples': samples.isShown.value,
    'has-tool': editing.tool.value !== 'hand',
    'awaits-input': run.moment.value?.awaitsInput,
  };
  return Object.entries(facts)
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(' ');
}

/** Stays drawn while hidden, so that the editor keeps its place and the field its zoom. */
export function LessonView({ hidden }: { hidden: boolean }) {
  const app = useApp();
  const { homework, lesson } = app;
  const [pane, setPane] = useState<Pane>('program');
  useLayoutEffect(() => setPane(firstPane(lesson)), [lesson]);
  const now = useComputed(() => circumstances(app)).value;
  const [isTyping, setTyping] = useState(false);
  // A tap moves the focus before it clicks, and its button must stay under the finger until then.
  const noteTyping = () => setTimeout(() => setTyping(document.activeElement?.matches(TYPED_IN) ?? false));
  const main = useRef<HTMLElement>(null);
  // A drop may bring another view to the front, and a dialog that is open out of sight would block the whole page.
  useLayoutEffect(() => {
    if (hidden) main.current?.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  }, [hidden]);
  return (
    <main
      ref={main}
      class={`lesson pane-${pane} ${now}${isTyping ? ' typing' : ''}`}
      hidden={hidden}
      onFocusIn={noteTyping}
      onFocusOut={noteTyping}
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
        {lesson.drafting.draft.value && <DraftCard />}
        <StagePanel />
      </div>
      <Transport />
    </main>
  );
}
