import { useApp, useLesson } from '../app';
import type { TaskView } from '../core/protocol';
import { tr } from '../language';
import { valuesOf } from '../lesson/content';
import { NumberInput, Slider } from '../ui/NumberInput';

/** How far the slider of an unbounded length goes. Longer ones are typed. */
const SLIDER_REACH = 19;
const MAX_TYPED_LENGTH = 1_000_000;

function Length({ view, index, name, value, low, high }: { view: TaskView; index: number } & TaskView['unknowns'][0]) {
  const { lesson, notices } = useApp();
  const choose = (length: number) =>
    notices.attempt(lesson.chooseValues(valuesOf(view).fill(length, index, index + 1)));
  return (
    <div class="length">
      <var title={name}>{name}</var>
      <Slider
        label={name}
        min={low}
        max={high ?? Math.max(low + SLIDER_REACH, value)}
        value={value}
        onChange={choose}
      />
      <NumberInput
        label={name}
        min={low}
        max={high ?? Math.max(MAX_TYPED_LENGTH, value)}
        value={value}
        onChange={choose}
      />
    </div>
  );
}

export function Lengths() {
  const view = useLesson().taskView.value;
  if (!view) return null;
  return (
    <section class="lengths">
      <h2>{tr('Неизвестные длины', 'Unknown lengths')}</h2>
      {view.unknowns.length === 0 && <p class="faint">{tr('Их нет: поле одно.', 'None: there is one field.')}</p>}
      {view.unknowns.map((unknown, index) => (
        <Length key={unknown.name} view={view} index={index} {...unknown} />
      ))}
    </section>
  );
}
