// A sight in words: for the line under the picture, and for those who cannot see it.

import { count, tr } from '../language';
import type { Sight } from './sights';

export const VESSEL_NAMES = ['A', 'B', 'C'];

/** As a program would write it, with at most four digits after the point. */
export function shortNumber(value: number): string {
  return String(Number(value.toFixed(4)) + 0);
}

function countCommands(commands: number): string {
  return count(commands, ['команда', 'команды', 'команд'], ['command', 'commands']);
}

function factsOf(sight: Sight): string[] {
  switch (sight.kind) {
    case 'sheet': {
      const { at, heading, down, strokes } = sight.pen;
      const place = `(${at.map(shortNumber).join(', ')})`;
      const pen = down ? tr('перо опущено', 'pen down') : tr('перо поднято', 'pen up');
      const tail = down ? tr('хвост опущен', 'tail down') : tr('хвост поднят', 'tail up');
      return [
        tr(`${sight.executor} в точке ${place}`, `${sight.executor} is at ${place}`),
        heading === null ? pen : tail,
        count(strokes, ['отрезок', 'отрезка', 'отрезков'], ['stroke', 'strokes']),
      ];
    }
    case 'vessels': {
      const amounts = VESSEL_NAMES.flatMap((name, at) =>
        sight.setup.sizes[at] ? `${name} = ${sight.amounts[at] ?? 0}` : [],
      );
      return [amounts.join(', '), countCommands(sight.commands)];
    }
    case 'grasshopper': {
      const { x, paintedCount, flagsLeft, setup, commands } = sight;
      const [flags, visited] = [setup.flags.length, setup.flags.length - flagsLeft.length];
      return [
        tr(`Кузнечик в точке ${x}`, `Кузнечик is at ${x}`),
        flags > 0 ? tr(`флажков ${visited} из ${flags}`, `flags: ${visited} of ${flags}`) : '',
        paintedCount > 0 ? tr(`закрашено точек: ${paintedCount}`, `points painted: ${paintedCount}`) : '',
        countCommands(commands),
      ];
    }
    case 'list':
      return [sight.executor];
  }
}

export function describeSight(sight: Sight): string {
  return factsOf(sight).filter(Boolean).join(' · ');
}
