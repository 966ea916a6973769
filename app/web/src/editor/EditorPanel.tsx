import { AlignLeft, Paperclip, WandSparkles } from 'lucide-preact';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import type { Problem } from '../core/protocol';
import { HintButton, HintPanel } from '../hints/HintPanel';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Sign, type Tone } from '../ui/Sign';
import { Listing } from './Listing';

/** The editor underlines them all. */
const MAX_LISTED = 20;

function ProblemLine({ problem, tone }: { problem: Problem; tone: Tone }) {
  const lesson = useLesson();
  return (
    <li>
      <button onClick={() => lesson.app.notices.attempt(lesson.editor.goTo(problem))}>
        <Sign tone={tone} />
        <span>
          <strong>{lesson.placeOf(problem)}</strong>
          {say(problem.message)} <span class="faint">{say(problem.hint)}</span>
        </span>
      </button>
    </li>
  );
}

function Problems() {
  const { errors, repairs, warnings = [] } = useLesson().editor.problems.value;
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

function countHidden(hidden: string): string {
  const lines = hidden.split('\n').length - 1;
  return tr(`скрытых строк: ${lines}`, `hidden lines: ${lines}`);
}

/** What runs with the program and is not in the editor. */
function Unseen() {
  const { app, content, editor, task } = useLesson();
  const { files = {}, hidden = '' } = content.value;
  const unused = task ? tr(' (в задаче они не действуют)', ' (a task does not use them)') : '';
  const parts = [
    ...Object.keys(files).map((file) => (
      <button title={tr('Прочитать файл', 'Read the file')} onClick={() => app.notices.attempt(editor.showFile(file))}>
        {file}
      </button>
    )),
    ...(hidden ? [countHidden(hidden) + unused] : []),
  ];
  if (parts.length === 0) return null;
  return (
    <p class="unseen faint" role="note" aria-label={tr('Вместе с программой', 'With the program')}>
      <Paperclip aria-hidden />
      {parts.map((part, at) => (
        <Fragment key={at}>
          {at > 0 && ' · '}
          {part}
        </Fragment>
      ))}
    </p>
  );
}

function ShownFile() {
  const { shownFile } = useLesson().editor;
  if (!shownFile.value) return null;
  const { file, text, hidden, line } = shownFile.value;
  return (
    <Dialog title={file} wide onClose={() => (shownFile.value = null)}>
      <Listing text={text} line={line} />
      {hidden && <p class="faint">{countHidden(hidden)}</p>}
    </Dialog>
  );
}

export function EditorButtons() {
  const lesson = useLesson();
  const { editor } = lesson;
  const hasSlips = editor.problems.value.repairs.some((slip) => lesson.isInEditor(slip));
  const label = hasSlips ? tr('Исправить описки', 'Mend the slips') : tr('Выровнять', 'Tidy');
  return (
    <>
      <HintButton />
      <Button
        kind={hasSlips ? 'plain' : 'quiet'}
        icon={hasSlips ? WandSparkles : AlignLeft}
        label={label}
        act={() => editor.tidy()}
      >
        {label}
      </Button>
    </>
  );
}

export function EditorPanel() {
  const place = useRef<HTMLDivElement>(null);
  const { homework, lesson } = useApp();
  useLayoutEffect(() => place.current?.append(lesson.editor.view.dom), []);
  return (
    <section class="card editor" aria-label={tr('Программа', 'Program')}>
      <div class="card-head">
        <input
          class="work-name"
          aria-label={tr('Название работы', 'Name of the work')}
          placeholder={tr('Без названия', 'Untitled')}
          maxLength={80}
          readOnly={homework !== null}
          value={lesson.name.value}
          onInput={(event) => lesson.change({ name: event.currentTarget.value })}
        />
        <EditorButtons />
      </div>
      {lesson.storageFailed.value && !homework && (
        <p class="badge tone-bad" role="alert">
          <Sign tone="warning" />
          {tr('Браузер не запоминает работу: сохраните файл', 'The browser is not keeping this: save a file')}
        </p>
      )}
      <div class="editor-place" ref={place} />
      <Unseen />
      <ShownFile />
      <Problems />
      <HintPanel />
    </section>
  );
}
