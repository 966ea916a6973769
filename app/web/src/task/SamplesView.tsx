import { useApp, useLesson } from '../app';
import type { TaskView, Trial } from '../core/protocol';
import { FieldCanvas } from '../field/FieldCanvas';
import { runScene, stillScene } from '../field/scene';
import { tr } from '../language';
import { lastStep, momentAt } from '../run/recording';
import { Sign, type Tone } from '../ui/Sign';
import type { Attempt } from './samples';
import { TestPicture } from './TaskTile';
import { captionOf } from './words';

function resultOf({ failure, undecided }: Trial): [Tone, string] {
  if (!failure) return undecided ? ['open', tr('неясно', 'unclear')] : ['good', tr('верно', 'right')];
  const faults = {
    crash: tr('авария', 'crash'),
    runtime_error: tr('ошибка', 'error'),
    endless: tr('без конца', 'endless'),
    wrong_finish: tr('не там', 'astray'),
    wrong_paint: tr('не те клетки', 'wrong cells'),
    wrong_output: tr('не тот ответ', 'wrong answer'),
    broken_rule: tr('не по условию', 'breaks a rule'),
    wrong_lines: tr('не те линии', 'wrong lines'),
    missed_goal: tr('мимо цели', 'misses the goal'),
  };
  return ['bad', faults[failure.kind]];
}

function Tile({ view, attempt }: { view: TaskView; attempt: Attempt | undefined }) {
  const { lesson, notices } = useApp();
  const { samples } = lesson;
  const step = samples.step.value;
  const scene = attempt ? runScene(view, momentAt(attempt.recording, step), attempt.trial) : stillScene(view);
  const [tone, word] =
    attempt && step >= lastStep(attempt.recording) ? resultOf(attempt.trial) : ['plain' as const, ''];
  return (
    <button class={`tile tone-${tone}`} title={captionOf(view)} onClick={() => notices.attempt(samples.enlarge(view))}>
      {view.fields === 'tests' ? (
        <TestPicture view={view} />
      ) : (
        <FieldCanvas
          scene={scene}
          label={tr('Поле', 'Field')}
          glideMilliseconds={samples.glideMilliseconds.value}
          fitKey={view}
        />
      )}
      <span class="tile-caption">
        <span class="tile-lengths">{captionOf(view)}</span>
        {word && (
          <span class={`badge tone-${tone}`}>
            <Sign tone={tone} />
            {word}
          </span>
        )}
      </span>
    </button>
  );
}

export function SamplesView() {
  const { attempts, fields } = useLesson().samples;
  return (
    <div class="samples" role="group" aria-label={tr('Поля задачи', 'Fields of the task')}>
      {fields.value.map((view, index) => (
        <Tile key={index} view={view} attempt={attempts.value?.[index]} />
      ))}
    </div>
  );
}
