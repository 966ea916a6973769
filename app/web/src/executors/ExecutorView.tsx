import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useApp } from '../app';
import type { Exercise } from '../core/executors';
import { ARROW_KEYS, ZOOM_KEYS } from '../field/keyboard';
import { listenToPanning } from '../field/panning';
import { ZoomButtons } from '../field/ZoomButtons';
import { tr } from '../language';
import { Easel } from './easel';
import { aimOf, type Sight, startingSight } from './sights';
import { describeSight } from './words';

/** A pour or a jump needs longer than the Robot's step to be seen. */
const PAUSED_GLIDE_MILLISECONDS = 340;

function useEasel(sight: Sight, glideMilliseconds: number) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const easel = useRef<Easel>();
  useLayoutEffect(() => easel.current?.show(sight, glideMilliseconds), [sight]);
  useLayoutEffect(() => {
    if (canvas.current) easel.current = new Easel(canvas.current, sight);
    return () => easel.current?.close();
  }, []);
  return { canvas, easel };
}

/** A task's start with its goal, for a tile. */
export function ExercisePicture({ exercise }: { exercise: Exercise }) {
  const sight = useMemo(() => startingSight(exercise.world, aimOf(exercise)), [exercise]);
  const { canvas } = useEasel(sight, 0);
  return <canvas ref={canvas} class="field" role="img" aria-label={sight.executor} />;
}

function Legend({ sight }: { sight: Sight }) {
  if (sight.kind !== 'sheet') return null;
  const { missing, extra, measurement, wanted } = sight;
  const entries = [
    ['wanted', wanted && missing.length + extra.length === 0, tr('нужно нарисовать', 'to be drawn')],
    ['missing', missing.length > 0, tr('не хватает', 'missing')],
    ['extra', extra.length > 0, tr('лишнее', 'extra')],
    ['inside', measurement?.points, tr('внутри', 'inside')],
    ['border', measurement?.points, tr('на границе', 'on the border')],
  ] as const;
  const shown = entries.filter(([, isShown]) => isShown);
  if (shown.length === 0) return null;
  return (
    <div class="legend">
      {shown.map(([name, , words]) => (
        <span key={name}>
          <i class={`key-${name}`} />
          {words}
        </span>
      ))}
    </div>
  );
}

export function ExecutorView({ sight }: { sight: Sight }) {
  const { driving, run } = useApp().lesson;
  const isSheet = sight.kind === 'sheet';
  const glide = run.mode.value === 'paused' ? PAUSED_GLIDE_MILLISECONDS : run.glideMilliseconds.value;
  const { canvas, easel } = useEasel(sight, run.mode.value === 'hurrying' ? 0 : glide);
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (isSheet && easel.current) listenToPanning(easel.current, listening.signal);
    return () => listening.abort();
  }, [isSheet]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key === ' ' ? 'paint' : ARROW_KEYS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (key) driving.command(key, sight.executor);
    else if (zoom) easel.current?.steer((camera) => camera.zoom(zoom));
    else if (event.key === '0') easel.current?.fit();
    else return;
    event.preventDefault();
  }

  return (
    <div class={`main-field world-${sight.kind} mood-${sight.mood}`}>
      <canvas
        ref={canvas}
        class="field"
        role="application"
        tabIndex={0}
        aria-label={describeSight(sight)}
        onKeyDown={onKeyDown}
      />
      <Legend sight={sight} />
      {isSheet && <ZoomButtons picture={easel} />}
    </div>
  );
}
