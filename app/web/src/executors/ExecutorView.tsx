import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DisplayList, ExecutorPicture } from '../core/protocol';
import { Camera } from '../field/camera';
import { Grid } from '../field/grid';
import { Pen } from '../field/pen';
import { say } from '../language';

function paint(canvas: HTMLCanvasElement, list: DisplayList): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  const camera = Object.assign(new Camera(), { width, height });
  camera.fit(list.bounds, [0, 0]);
  const pen = new Pen(context, camera, new Grid(list.tiling));
  for (const layer of list.layers) pen.layer(layer);
}

export function ExecutorView({ executor, summary, list }: ExecutorPicture) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const sizeWatcher = new ResizeObserver(() => paint(element, list));
    sizeWatcher.observe(element);
    return () => sizeWatcher.disconnect();
  }, [list]);
  return (
    <div class="main-field">
      <canvas ref={canvas} class="field" role="img" aria-label={summary ? say(summary) : executor} />
    </div>
  );
}
