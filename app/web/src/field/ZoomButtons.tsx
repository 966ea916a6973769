import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { RefObject } from 'preact';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { ZOOM_STEP } from './keyboard';
import type { Steerable } from './panning';

export function ZoomButtons({ picture }: { picture: Readonly<RefObject<(Steerable & { fit(): void }) | undefined>> }) {
  const zoom = (factor: number) => picture.current?.steer((camera) => camera.zoom(factor));
  return (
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
  );
}
