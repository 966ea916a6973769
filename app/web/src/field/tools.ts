import { BrickWall, Circle, Eraser, Flag, Hand, Bot, type LucideIcon, PaintBucket, Square, Type } from 'lucide-preact';
import type { Text } from '../core/protocol';
import { say } from '../language';
import type { Tool } from './editing';

export const TOOLS: Record<Tool, { icon: LucideIcon; name: Text; advice?: Text }> = {
  hand: { icon: Hand, name: { ru: 'Смотреть', en: 'Look' } },
  wall: {
    icon: BrickWall,
    name: { ru: 'Стена', en: 'Wall' },
    advice: {
      ru: 'Нажмите между клетками или проведите по линии. Ещё раз — и стена исчезнет.',
      en: 'Press between cells, or drag along a line. Do it again to remove the wall.',
    },
  },
  block: {
    icon: Square,
    name: { ru: 'Блок', en: 'Block' },
    advice: {
      ru: 'Блок занимает клетку целиком. Из блоков строят лабиринт для жука.',
      en: "A block fills a whole cell. The bug's mazes are built of blocks.",
    },
  },
  paint: { icon: PaintBucket, name: { ru: 'Краска', en: 'Paint' } },
  mark: {
    icon: Circle,
    name: { ru: 'Метка', en: 'Mark' },
    advice: {
      ru: 'Отметьте клетки, которые нужно закрасить, и нажмите «Сделать задачу».',
      en: 'Mark the cells to be painted, then press "Make a task".',
    },
  },
  finish: {
    icon: Flag,
    name: { ru: 'Финиш', en: 'Finish' },
    advice: { ru: 'Буква Б — клетка, куда должен прийти Робот.', en: 'The letter Б is where the Robot must end.' },
  },
  labels: {
    icon: Type,
    name: { ru: 'Буквы', en: 'Letters' },
    advice: {
      ru: 'Нажмите на клетку, чтобы вписать буквы, радиацию и температуру.',
      en: 'Press a cell to give it letters, radiation and temperature.',
    },
  },
  robot: {
    icon: Bot,
    name: { ru: 'Робот', en: 'Robot' },
    advice: { ru: 'Нажмите на клетку, с которой Робот начнёт.', en: 'Press the cell where the Robot will start.' },
  },
  erase: {
    icon: Eraser,
    name: { ru: 'Ластик', en: 'Eraser' },
    advice: { ru: 'Стирает краску, метки, буквы и блоки.', en: 'It rubs out paint, marks, letters and blocks.' },
  },
};

export function toolAdvice(tool: Tool): string {
  return say(
    TOOLS[tool].advice ?? {
      ru: 'Нажмите на клетку или проведите по нескольким.',
      en: 'Press a cell, or drag over several.',
    },
  );
}
