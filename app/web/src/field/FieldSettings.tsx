import { Footprints } from 'lucide-preact';
import { useLesson } from '../app';
import type { FieldKind, WalkProgress, WalkRule } from '../core/protocol';
import { formatNumber, tr } from '../language';
import { lengthInWords } from '../run/walking';
import { Button } from '../ui/Button';
import { NumberInput } from '../ui/NumberInput';
import { HEAT, mostVisits } from './theme';

/** As in Kumir's dialog. Larger fields can be opened from files. */
const MAX_TYPED_SIDE = 255;

export function FieldShape() {
  const { editing, stage } = useLesson();
  const { field } = stage.value;
  const convert = async (select: HTMLSelectElement) => {
    await editing.convert(select.value as FieldKind);
    select.value = stage.value.field.kind;
  };
  const side = { min: 1, max: Math.max(MAX_TYPED_SIDE, field.width, field.height) };
  return (
    <section>
      <h2>{tr('Поле', 'Field')}</h2>
      <select
        aria-label={tr('Вид поля', 'Kind of field')}
        value={field.kind}
        onChange={(event) => void convert(event.currentTarget)}
      >
        <option value="room">{tr('Комната', 'Room')}</option>
        <option value="endless">{tr('Бесконечное', 'Endless')}</option>
        <option value="triangles">{tr('Треугольники', 'Triangles')}</option>
      </select>
      {field.kind !== 'endless' && (
        <div class="row">
          <NumberInput
            label={tr('Ширина', 'Width')}
            {...side}
            value={field.width}
            onChange={(width) => editing.resize({ width })}
          />
          ×
          <NumberInput
            label={tr('Высота', 'Height')}
            {...side}
            value={field.height}
            onChange={(height) => editing.resize({ height })}
          />
        </div>
      )}
    </section>
  );
}

function WalkResult({ progress }: { progress: WalkProgress }) {
  const { run, walker } = useLesson();
  const { status, visits } = progress;
  return (
    <>
      <div class="row">
        <output class="walk-count spring" aria-label={tr('Длина пути', 'Length of the walk')}>
          {lengthInWords(progress)}
          {status === 'limit' && '…'}
        </output>
        <Button
          icon={Footprints}
          label={tr('Показать путь по шагам', 'Watch the walk')}
          disabled={status === 'no_exit' && walker.value === 'bug'}
          act={() => run.playWalker()}
        />
      </div>
      {visits.length > 0 && status !== 'no_exit' && (
        <div class="heat-key" title={tr('Сколько раз жук был в клетке', 'How often the bug stood in a cell')}>
          1<span style={{ background: `linear-gradient(to right, ${HEAT.join()})` }} />
          {formatNumber(Math.max(mostVisits(progress), HEAT.length))}
        </div>
      )}
    </>
  );
}

export function WalkerChoice() {
  const lesson = useLesson();
  const { walk } = lesson.walking;
  return (
    <section>
      <h2>{tr('Обход лабиринта', 'Maze walker')}</h2>
      <select
        aria-label={tr('Обход лабиринта', 'Maze walker')}
        value={lesson.walker.value ?? ''}
        onChange={(event) => lesson.change({ walker: (event.currentTarget.value || null) as WalkRule | null })}
      >
        <option value="">{tr('Нет', 'None')}</option>
        <option value="bug">{tr('Жук', 'The bug')}</option>
        <option value="right">{tr('Правая рука', 'Right hand')}</option>
        <option value="left">{tr('Левая рука', 'Left hand')}</option>
      </select>
      {walk.value && <WalkResult progress={walk.value} />}
    </section>
  );
}
