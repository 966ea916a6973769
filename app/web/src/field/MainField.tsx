import { useComputed } from '@preact/signals';
import { Circle, X } from 'lucide-preact';
import { useMemo, useRef } from 'preact/hooks';
import { useApp } from '../app';
import { tr } from '../language';
import type { Lesson } from '../lesson/lesson';
import { lastStep, momentAt } from '../run/recording';
import { FieldCanvas } from './FieldCanvas';
import { listenToKeys } from './keyboard';
import type { Picture } from './picture';
import { listenToPointer } from './pointer';
import { runScene, type Scene, stillScene } from './scene';
import { ZoomButtons } from './ZoomButtons';

function sceneOf({ check, driving: { drive }, run: { moment, trial }, stage, walking: { walk } }: Lesson): Scene {
  if (moment.value)
    return { ...runScene(stage.value, moment.value, trial.value), finish: walk.value?.exit ?? stage.value.finish };
  const still = stillScene(stage.value);
  const finish = still.finish ?? walk.value?.exit ?? null;
  if (!drive.value) return { ...still, finish, walk: walk.value, mood: check.isAccepted.value ? 'happy' : 'calm' };
  const { recording, refusal, bump } = drive.value;
  const { frame, trail, painted, heading } = momentAt(recording, lastStep(recording));
  const mood = refusal ? 'puzzled' : 'calm';
  return { ...still, trail, painted, heading: bump ?? heading, robot: frame.robot, hit: bump, mood };
}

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
  const app = useApp();
  const { lesson } = app;
  const scene = useComputed(() => sceneOf(app.lesson));
  // Drawing on a field must not move it under the pointer, so only a new shape is fitted again.
  const { kind, width, height } = scene.value.field;
  const fitKey = useMemo(
    () => ({}),
    [lesson, lesson.taskView.value, lesson.drafting.draft.value?.current, kind, width, height],
  );
  const picture = useRef<Picture>();
  function onOpen(opened: Picture): () => void {
    const listening = new AbortController();
    listenToPointer(app, opened, listening.signal);
    listenToKeys(app, opened, listening.signal);
    picture.current = opened;
    return () => listening.abort();
  }
  return (
    <div class={`main-field tool-${lesson.editing.tool.value} mood-${scene.value.mood}`}>
      <FieldCanvas
        scene={scene.value}
        label={describe(scene.value)}
        glideMilliseconds={lesson.run.glideMilliseconds.value}
        fitKey={fitKey}
        onOpen={onOpen}
      />
      <Legend {...scene.value} />
      <ZoomButtons picture={picture} />
    </div>
  );
}
