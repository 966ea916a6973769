import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app';
import type { DisplayList } from '../core/protocol';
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

function sameStage(first: Scene, second: Scene): boolean {
  return first.field === second.field && first.goal === second.goal && String(first.finish) === String(second.finish);
}

/** The core is asked only when the stage changes, one call at a time. Until it answers, the last picture stays. */
export function FieldCanvas({ scene, label, glideMilliseconds = 0, fitKey, onOpen }: Props) {
  const { painter, notices } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useRef<Picture>();
  const isAsking = useRef(false);
  const [drawn, setDrawn] = useState<{ scene: Scene; fitKey: unknown; list: DisplayList }>();
  const isCurrent = drawn !== undefined && sameStage(drawn.scene, scene);

  useLayoutEffect(() => {
    if (isCurrent || isAsking.current) return;
    isAsking.current = true;
    const { field, goal, finish, finishArea = [] } = scene;
    const reply = painter
      .call('field.draw', { field, goal, finish, finishArea })
      .finally(() => (isAsking.current = false));
    notices.attempt(reply.then((list) => setDrawn({ scene, fitKey, list })));
  }, [scene, drawn]);
  useLayoutEffect(() => {
    if (!canvas.current || !drawn) return undefined;
    const opened = new Picture(canvas.current, drawn.scene, drawn.list, onOpen !== undefined);
    const undo = onOpen?.(opened);
    picture.current = opened;
    return () => {
      undo?.();
      opened.close();
    };
  }, [drawn !== undefined]);
  useLayoutEffect(() => {
    if (isCurrent) picture.current?.show(scene, drawn.list, glideMilliseconds, fitKey);
    // While the user draws, each answer may be a little out of date, and is still worth showing.
    else if (drawn && drawn.list !== picture.current?.list)
      picture.current?.show(drawn.scene, drawn.list, 0, drawn.fitKey);
  }, [scene, drawn, fitKey]);

  const shared = { ref: canvas, class: 'field', 'aria-label': label, 'aria-busy': !isCurrent };
  return onOpen ? <canvas {...shared} role="application" tabIndex={0} /> : <canvas {...shared} role="img" />;
}
