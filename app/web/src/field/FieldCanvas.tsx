import { useLayoutEffect, useRef } from 'preact/hooks';
import { Picture } from './picture';
import type { Scene } from './scene';

interface Props {
  scene: Scene;
  /** What the picture shows, for those who cannot see it. */
  label: string;
  glideMilliseconds?: number;
  /** The field is fitted to the canvas whenever this changes. */
  fitKey?: unknown;
  /** Makes it the field that one works on, which takes the focus. Returns what undoes the set-up. */
  onOpen?: (picture: Picture) => () => void;
}

export function FieldCanvas({ scene, label, glideMilliseconds = 0, fitKey, onOpen }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useRef<Picture>();

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const opened = new Picture(canvas.current, scene, onOpen !== undefined);
    const undo = onOpen?.(opened);
    picture.current = opened;
    return () => {
      undo?.();
      opened.close();
    };
  }, []);
  useLayoutEffect(() => picture.current?.show(scene, glideMilliseconds), [scene]);
  useLayoutEffect(() => picture.current?.fit(), [fitKey]);

  return onOpen ? (
    <canvas ref={canvas} class="field" role="application" aria-label={label} tabIndex={0} />
  ) : (
    <canvas ref={canvas} class="field" role="img" aria-label={label} />
  );
}
