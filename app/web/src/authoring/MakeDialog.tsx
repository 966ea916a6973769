// «Сделать задачу»: the teacher's choices, beside the task that they make.

import { ArrowLeft, Check } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLesson } from '../app';
import type { MadeTask } from '../core/drafts';
import type { Problem, TaskView } from '../core/protocol';
import { say, tr } from '../language';
import { Refusal } from '../notices';
import { captionOf } from '../task/words';
import { TaskPicture } from '../task/TaskTile';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { Dialog } from '../ui/Dialog';
import { Labelled } from '../ui/Form';
import { Sign, type Tone } from '../ui/Sign';
import { Kinds, Options, Requirements, Tests } from './choices';
import type { SavedDraft } from './draft';

/** They ask for a statement, so they end once there is one. */
const ABOUT_STATEMENT = ['draft-say-what-is-read', 'fixed-say-what-to-print'];

/** Without the options of `kletka task new`: the choices stand beside it here. */
function hintOf({ hint }: Problem): string {
  return say(hint).replace(/ \(--[a-z, -]+\)/g, '');
}

function Remark({ tone, problem, withHint }: { tone: Tone; problem: Problem; withHint: boolean }) {
  return (
    <p class="review-remark">
      <Sign tone={tone} />
      <span>
        {say(problem.message)} {withHint && <span class="faint">{hintOf(problem)}</span>}
      </span>
    </p>
  );
}

/** The audit's hints speak of the task file, so they are left out. */
function Review({ made, hasStatement }: { made: MadeTask; hasStatement: boolean }) {
  const tones = { ok: 'good', unchecked: 'open', failed: 'bad' } as const;
  const findings = made.findings.filter(({ check, status }) => check === 'solution' || status !== 'ok');
  const warnings = made.warnings.filter(({ code }) => !hasStatement || !ABOUT_STATEMENT.includes(code));
  const isUrgent = warnings.length > 0 || findings.some(({ status }) => status === 'failed');
  return (
    <section
      class={isUrgent ? 'review urgent' : 'review'}
      aria-label={tr('Как понята задача', 'How the task was read')}
    >
      {findings.map(({ check, status, what }) => (
        <Remark key={check} tone={tones[status]} problem={what} withHint={check === 'answers'} />
      ))}
      {warnings.map((problem) => (
        <Remark key={problem.message.en} tone="warning" problem={problem} withHint />
      ))}
      {made.fixed.length > 0 && <p>{say(made.fixedHeading)}</p>}
      <ul>
        {made.fixed.map(({ message }) => (
          <li key={message.en}>{say(message)}</li>
        ))}
      </ul>
    </section>
  );
}

function Fields({ fields }: { fields: TaskView[] }) {
  return (
    <ul class="guess" aria-label={tr('Поля получившейся задачи', 'Fields of the task that is made')}>
      {fields.map((view, at) => (
        <li key={at} class="tile tone-plain" title={captionOf(view)}>
          <TaskPicture view={view} />
          <span class="tile-caption">
            <span class="tile-lengths">{captionOf(view)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Refused({ problem }: { problem: Problem }) {
  const place = problem.file ? `${tr('Рисунок', 'Drawing')} ${problem.file}. ` : '';
  return <Caution title={place + say(problem.message)} text={hintOf(problem)} />;
}

function Statement({ draft, madeUp }: { draft: SavedDraft; madeUp: string }) {
  const lesson = useLesson();
  // A statement that has been rubbed out must not grow back under the cursor.
  const [isEdited, setEdited] = useState(false);
  return (
    <>
      <Labelled label={tr('Название', 'Title')}>
        <input
          maxLength={80}
          placeholder={lesson.drafting.title}
          value={lesson.name.value}
          onInput={({ currentTarget }) => lesson.change({ name: currentTarget.value })}
        />
      </Labelled>
      <Labelled label={tr('Условие', 'Statement')}>
        <textarea
          rows={4}
          placeholder={madeUp}
          value={isEdited ? draft.text : draft.text || madeUp}
          onInput={({ currentTarget }) => {
            setEdited(true);
            lesson.drafting.choose({ text: currentTarget.value });
          }}
        />
      </Labelled>
    </>
  );
}

export function MakeDialog({ draft }: { draft: SavedDraft }) {
  const { drafting } = useLesson();
  const [refused, setRefused] = useState<Problem | null>(null);
  const [preview, isMaking] = [drafting.preview.value, drafting.isMaking.value];
  const result = preview && 'made' in preview ? preview : null;
  const isFaulty = !isMaking && result?.made.findings.some(({ status }) => status === 'failed');
  const hasDrawings = draft.kind !== 'tests' && !drafting.isOfExercise.value;
  const close = () => (drafting.isOpen.value = false);
  const finish = () =>
    drafting.finish().catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      setRefused(error.problem);
    });
  return (
    <div class="making">
      <Dialog title={tr('Сделать задачу', 'Make a task')} onClose={close}>
        <div class="making-body">
          <div class="making-choices">
            <Kinds draft={draft} />
            {draft.kind === 'tests' && <Tests draft={draft} />}
            <Options draft={draft} />
            <Requirements draft={draft} />
          </div>
          <div class="making-result">
            <div class="making-statement">
              <Statement draft={draft} madeUp={result?.made.text ?? ''} />
            </div>
            <div class="making-preview" aria-live="polite" aria-busy={isMaking}>
              {preview && 'refusal' in preview && <Refused problem={preview.refusal} />}
              {result && <Fields fields={result.fields} />}
              {result && <Review made={result.made} hasStatement={draft.text.trim() !== ''} />}
            </div>
          </div>
        </div>
        {refused && <Refused problem={refused} />}
        <div class="row making-buttons">
          <Button icon={ArrowLeft} act={close}>
            {hasDrawings ? tr('К рисункам', 'To the drawings') : tr('К решению', 'To the solution')}
          </Button>
          <span class="spring faint" role="status">
            {isMaking && tr('Составляем задачу…', 'Making the task…')}
            {!isMaking && preview && !result && tr('Задача пока не получается.', 'This makes no task yet.')}
            {isFaulty && tr('В задаче есть ошибка.', 'The task has a fault.')}
          </span>
          <Button kind={isFaulty ? 'plain' : 'accent'} icon={Check} disabled={isMaking || !result} act={finish}>
            {isFaulty ? tr('Всё равно готово', 'Done anyway') : tr('Готово', 'Done')}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
