// The commands that a remote control's keys stand for.

import type { Command } from '../core/protocol';
import type { Executors } from './executors';
import type { Sight } from './sights';

export const INKS = [
  ['чёрный', '#000000'],
  ['серый', '#808080'],
  ['белый', '#ffffff'],
  ['красный', '#ff0000'],
  ['оранжевый', '#ffa500'],
  ['жёлтый', '#ffff00'],
  ['зелёный', '#00ff00'],
  ['голубой', '#add8e6'],
  ['синий', '#0000ff'],
  ['фиолетовый', '#ff00ff'],
] as const;

export const ROBOT_KEYS: Record<Command, string> = {
  up: 'вверх',
  down: 'вниз',
  left: 'влево',
  right: 'вправо',
  paint: 'закрасить',
};

const EXAM_NAMES: Record<string, string> = { вперед: 'Вперёд', назад: 'Назад', влево: 'Налево', вправо: 'Направо' };
const TURTLE_MOVE = /(?<![\p{L}\d_])(?:впер[её]д|назад|(?:на|в)(?:лево|право))[ \t]*([(\d-])/giu;

/**
 * The command as the program writes its own. In the exam's notation the tail starts down, and one move with brackets
 * would make the text a Kumir program, where it starts up.
 */
export function inNotationOf(program: string, command: string): string {
  const starts = [...program.replace(/\|.*/g, '').matchAll(TURTLE_MOVE)].map(([, start]) => start);
  const [, name = '', argument] = /^(.+)\((.*)\)$/.exec(command) ?? [];
  if (!argument || starts.length === 0 || starts.includes('(')) return command;
  return `${EXAM_NAMES[name] ?? name} ${argument}`;
}

/** The arrows, and `paint` for the space bar. */
export function keysOf(sight: Sight, { stride, angle }: Executors): Partial<Record<Command, string>> {
  if (sight.kind === 'grasshopper')
    return { left: `назад ${sight.setup.back}`, paint: 'перекрасить', right: `вперед ${sight.setup.forward}` };
  if (sight.kind !== 'sheet') return {};
  const verb = sight.pen.down ? 'поднять' : 'опустить';
  if (sight.pen.heading === null) {
    const shift = (x: number, y: number) => `сместиться на вектор(${x}, ${y})`;
    return { up: shift(0, 1), down: shift(0, -1), left: shift(-1, 0), right: shift(1, 0), paint: `${verb} перо` };
  }
  return {
    up: `вперед(${stride.value})`,
    down: `назад(${stride.value})`,
    left: `влево(${angle.value})`,
    right: `вправо(${angle.value})`,
    paint: `${verb} хвост`,
  };
}
