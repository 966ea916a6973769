// What the class view shows of hints.

import { useApp } from '../app';
import type { Row } from '../core/protocol';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Diff } from './Diff';

/** How far the answer is from right, and why; the change itself opens on a press. */
export function RowFixView({ row }: { row: Row }) {
  const fix = useApp().classFixes.byRow.value.get(row);
  if (!fix) return null;
  const label = <span class={`nearness ${fix.nearness}`}>{say(fix.label)}</span>;
  if (fix.causes.length === 0) return <div class="row-fix">{label}</div>;
  return (
    <details class="row-fix" onClick={(event) => event.stopPropagation()}>
      <summary>
        {label} {fix.causes.map(say).join(' ')}
      </summary>
      <Diff excerpts={fix.excerpts} />
    </details>
  );
}

export function FixProgress() {
  const { classFixes } = useApp();
  const progress = classFixes.progress.value;
  if (!progress) return null;
  const label = tr('Ищем причины ошибок', 'Looking for the causes');
  return (
    <div class="fix-progress faint">
      {label}…
      <div class="row">
        <progress class="spring" aria-label={label} value={progress.done} max={progress.total} />
        <Button kind="link" act={() => classFixes.stop()}>
          {tr('Не искать', 'Skip')}
        </Button>
      </div>
    </div>
  );
}
