import { computed } from '@preact/signals';
import { Circle, Maximize, X, ZoomIn, ZoomOut } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { tr } from '../language';
import { openCount, stage, taskView } from '../lesson/work';
import { drive } from '../run/driving';
import { moment, run, trial } from '../run/run';
import { walk } from '../run/walking';
import { isAccepted } from '../task/checking';
import { Button } from '../ui/Button';
import { tool } from './editing';
import { FieldCanvas } from './FieldCanvas';
import { listenToKeys, ZOOM_STEP } from './keyboard';
import type { Picture } from './picture';
import { listenToPointer } from './pointer';
import { runScene, type Scene, stillScene } from './scene';

const scene = computed((): Scene => {
  if (moment.value)
    return { ...runScene(stage.value, moment.value, trial.value), finish: walk.value?.exit ?? stage.value.finish };
  const still = stillScene(stage.value);
  if (!drive.value) return { ...still, walk: walk.value, mood: isAccepted.value ? 'happy' : 'calm' };
  const { trail, painted, heading, bump } = drive.value;
  return {
    ...still,
    trail,
    painted,
    heading,
    robot: trail.at(-1) ?? still.robot,
    hit: bump,
    mood: bump ? 'puzzled' : 'calm',
  };
});

/** Drawing on a field must not move it under the pointer, so only a new shape is fitted again. */
const fitKey = computed(() => {
  const { kind, width, height } = stage.value.field;
  return taskView.value ?? `${openCount.value} ${kind} ${width} ${height}`;
});

function describe({ robot: [x, y], painted, unpainted }: Scene): string {
  const cells = painted.reduce(
    (sum, [left, top, right, bottom]) => sum + (right - left + 1) * (bottom - top + 1),
    -unpainted.length,
  );
  return tr(
    `Поле. Робот в столбце ${x + 1}, строке ${y + 1}. Закрашено клеток: ${cells}.`,
    `Field. The Robot is in column ${x + 1}, row ${y + 1}. Painted cells: ${cells}.`,
  );
}

function Legend({ extra, missing }: Scene) {
  if (extra.length + missing.length === 0) return null;
  return (
    <div class="legend">
      {extra.length > 0 && (
        <span>
          <X aria-hidden />
          {tr('лишняя клетка', 'extra cell')}
        </span>
      )}
      {missing.length > 0 && (
        <span>
          <Circle aria-hidden />
          {tr('пропущенная клетка', 'missed cell')}
        </span>
      )}
    </div>
  );
}

export function MainField() {
  const picture = useRef<Picture>();
  function onOpen(opened: Picture): () => void {
    const listening = new AbortController();
    listenToPointer(opened, listening.signal);
    listenToKeys(opened, listening.signal);
    picture.current = opened;
    return () => listening.abort();
  }
  const zoom = (factor: number) => picture.current?.steer((camera) => camera.zoom(factor));
  return (
    <div class={`main-field tool-${tool.value} mood-${scene.value.mood}`}>
      <FieldCanvas
        scene={scene.value}
        label={describe(scene.value)}
        glideMilliseconds={run.glideMilliseconds.value}
        fitKey={fitKey.value}
        onOpen={onOpen}
      />
      <Legend {...scene.value} />
      <div class="zoom">
        <Button kind="quiet" icon={ZoomIn} label={tr('Крупнее', 'Zoom in')} act={() => zoom(ZOOM_STEP)} />
        <Button kind="quiet" icon={ZoomOut} label={tr('Мельче', 'Zoom out')} act={() => zoom(1 / ZOOM_STEP)} />
        <Button
          kind="quiet"
          icon={Maximize}
          label={tr('Показать целиком', 'Fit the field')}
          act={() => picture.current?.fit()}
        />
      </div>
    </div>
  );
}
