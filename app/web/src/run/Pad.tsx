import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleDot, PaintBucket } from 'lucide-preact';
import { useApp } from '../app';
import type { Command } from '../core/protocol';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { COMMAND_WORDS } from './driving';

const ICONS = { up: ArrowUp, left: ArrowLeft, paint: PaintBucket, right: ArrowRight, down: ArrowDown };

export function Pad() {
  const { lesson, recordsCommands } = useApp();
  return (
    <section class="pad" aria-label={tr('Пульт', 'Remote control')}>
      <div class="pad-side">
        <h2>{tr('Пульт', 'Remote')}</h2>
        <Button
          icon={CircleDot}
          label={tr('Записывать команды в программу', 'Record commands into the program')}
          pressed={recordsCommands.value}
          act={() => (recordsCommands.value = !recordsCommands.value)}
        >
          {tr('Запись', 'Record')}
        </Button>
      </div>
      <div class="pad-keys">
        {(Object.keys(ICONS) as Command[]).map((name) => (
          <Button key={name} icon={ICONS[name]} label={COMMAND_WORDS[name]} act={() => lesson.driving.command(name)} />
        ))}
      </div>
    </section>
  );
}
