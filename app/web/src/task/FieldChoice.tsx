// Beside a task's field: the way to its other fields.

import { Shuffle, Undo2 } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import type { TaskView } from '../core/protocol';
import { tr } from '../language';
import { valuesOf } from '../lesson/content';
import { Button } from '../ui/Button';
import { NumberInput, Slider } from '../ui/NumberInput';

/** How far the slider of an unbounded length goes. Longer ones are typed. */
const SLIDER_REACH = 19;
const MAX_TYPED_LENGTH = 1_000_000;
/** The last unknown of a task with readings. It picks their values, and is no length. */
const DRAW = 'draw';

function Length({ view, index, name, value, low, high }: { view: TaskView; index: number } & TaskView['unknowns'][0]) {
  const { lesson, notices } = useApp();
  const choose = (length: number) =>
    lesson.chooseValues(valuesOf(view).fill(length, index, index + 1)).catch((error: unknown) => notices.report(error));
  // The scale follows a length that comes from elsewhere, and stands still under the user's hand.
  const scale = useRef({ reach: 0, isHeld: false }).current;
  scale.reach = Math.max(low + SLIDER_REACH, value, scale.isHeld ? scale.reach : 0);
  const hold = () => (scale.isHeld = true);
  return (
    <div class="length" onPointerDown={hold} onFocusIn={hold} onFocusOut={() => (scale.isHeld = false)}>
      <var title={name}>{name}</var>
      <Slider label={name} min={low} max={high ?? scale.reach} value={value} onChange={choose} />
      <NumberInput
        label={name}
        min={low}
        max={high ?? Math.max(MAX_TYPED_LENGTH, value)}
        value={value}
        onChange={(length) => {
          scale.isHeld = false;
          return choose(length);
        }}
      />
    </div>
  );
}

function Lengths({ view }: { view: TaskView }) {
  const lesson = useLesson();
  const last = view.unknowns.at(-1);
  const draw = last?.name === DRAW && last.high === null ? last : null;
  return (
    <>
      <h2>{tr('Неизвестные длины', 'Unknown lengths')}</h2>
      {view.unknowns.map(
        (unknown, index) => unknown !== draw && <Length key={unknown.name} view={view} index={index} {...unknown} />,
      )}
      {draw && (
        <Button icon={Shuffle} act={() => lesson.chooseValues(valuesOf(view).fill(draw.value + 1, -1))}>
          {tr('Другие числа', 'Other readings')}
        </Button>
      )}
    </>
  );
}

function Chain({ view }: { view: TaskView }) {
  const lesson = useLesson();
  return (
    <>
      <Button icon={Shuffle} act={() => lesson.chooseAnotherField()}>
        {tr('Другое поле', 'Another field')}
      </Button>
      <p class="faint field-caption" title={view.caption}>
        {view.caption}
      </p>
    </>
  );
}

/** A button for each of the first `count` listed fields or tests. */
export function Numbers({ view, count }: { view: TaskView; count: number }) {
  const lesson = useLesson();
  const what = view.fields === 'tests' ? tr('Тест', 'Test') : tr('Поле', 'Field');
  return (
    <div class="numbers">
      {Array.from({ length: count }, (_, at) => at + 1).map((number) => (
        <Button
          key={number}
          label={`${what} ${number}`}
          pressed={view.values[0] === number && !lesson.asksForInput.value}
          act={() => lesson.chooseValues([number])}
        >
          {number}
        </Button>
      ))}
    </div>
  );
}

function Listed({ view }: { view: TaskView }) {
  if (view.count === 1) return <p class="faint">{tr('В этой задаче одно поле.', 'This task has one field.')}</p>;
  return (
    <>
      <h2>
        {tr('Поле', 'Field')} {view.caption}
      </h2>
      <Numbers view={view} count={view.count ?? 0} />
    </>
  );
}

/** From a field that a check has shown to the user's own choice, and from that to the statement's picture. */
function WayBack({ view }: { view: TaskView }) {
  const lesson = useLesson();
  const chosen = lesson.content.value.values;
  if (chosen && chosen.join() !== view.values.join()) {
    return (
      <Button kind="link" icon={Undo2} act={() => lesson.chooseValues(chosen)}>
        {tr('Вернуть моё поле', 'Back to my field')}
      </Button>
    );
  }
  return view.isExample ? null : (
    <Button kind="link" icon={Undo2} act={() => lesson.chooseValues(null)}>
      {tr('Как в условии', 'As in the statement')}
    </Button>
  );
}

export function FieldChoice() {
  const lesson = useLesson();
  const view = lesson.taskView.value;
  if (!view) return null;
  return (
    <section key={lesson.task?.source} class="lengths">
      {view.output !== null && (
        <p class="wanted-output">
          {tr('Нужно напечатать', 'To be printed')}: <strong>{view.output}</strong>
        </p>
      )}
      {view.fields === 'lengths' && <Lengths view={view} />}
      {view.fields === 'chain' && <Chain view={view} />}
      {view.fields === 'listed' ? <Listed view={view} /> : <WayBack view={view} />}
    </section>
  );
}
