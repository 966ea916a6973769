import { useComputed } from '@preact/signals';
import { AlignLeft, WandSparkles } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../core/protocol';
import { say, tr } from '../language';
import { changeLesson, lesson, storageFailed } from '../lesson/work';
import { Button } from '../ui/Button';
import { Sign, type Tone } from '../ui/Sign';
import { placeOf } from '../ui/wording';
import { editor, goTo, tidy } from './editor';
import { problems } from './problems';

/** The editor underlines them all. */
const MAX_LISTED = 20;

function ProblemLine({ problem, tone }: { problem: Problem; tone: Tone }) {
  return (
    <li>
      <button onClick={() => goTo(problem)}>
        <Sign tone={tone} />
        <span>
          <strong>{placeOf(problem)}</strong>
          {say(problem.text)} <span class="faint">{say(problem.hint)}</span>
        </span>
      </button>
    </li>
  );
}

function Problems() {
  const { errors, repairs, warnings = [] } = problems.value;
  const listed = errors.length > 0 ? errors : [...warnings, ...repairs];
  if (listed.length === 0) return null;
  return (
    <ul class="problems" aria-label={errors.length > 0 ? tr('Ошибки', 'Errors') : tr('Описки', 'Slips')}>
      {listed.slice(0, MAX_LISTED).map((problem, index) => (
        <ProblemLine key={index} problem={problem} tone={errors.length > 0 ? 'bad' : 'warning'} />
      ))}
    </ul>
  );
}

export function EditorPanel() {
  const place = useRef<HTMLDivElement>(null);
  const name = useComputed(() => lesson.value.name).value;
  const hasSlips = problems.value.repairs.length > 0;
  useLayoutEffect(() => place.current?.append(editor.dom), []);
  return (
    <section class="card editor" aria-label={tr('Программа', 'Program')}>
      <div class="card-head">
        <input
          class="work-name"
          aria-label={tr('Название работы', 'Name of the work')}
          placeholder={tr('Без названия', 'Untitled')}
          maxLength={80}
          value={name}
          onInput={(event) => changeLesson({ name: event.currentTarget.value })}
        />
        {storageFailed.value && (
          <span class="badge tone-bad" role="alert">
            <Sign tone="warning" />
            {tr('Браузер не запоминает работу: сохраните файл', 'The browser is not keeping this: save a file')}
          </span>
        )}
        <Button kind={hasSlips ? 'plain' : 'quiet'} icon={hasSlips ? WandSparkles : AlignLeft} act={tidy}>
          {hasSlips ? tr('Исправить описки', 'Mend the slips') : tr('Выровнять', 'Tidy')}
        </Button>
      </div>
      <div class="editor-place" ref={place} />
      <Problems />
    </section>
  );
}
