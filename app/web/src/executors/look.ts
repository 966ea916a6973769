// What the pictures of all the executors share.

import { font } from '../field/pen';

export const COLOURS = {
  dark: '#1f2a4a',
  faint: '#59648a',
  blue: '#3158d6',
  good: '#14794a',
  bad: '#d12f3c',
  goal: '#c98f06',
  paint: '#ffd45e',
};

/** One frame of a canvas, on the way from one sight to the next. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** The pixels of the page's own text, which the projector enlarges. */
  em: number;
  /** How far the move has got, from 0 to 1. */
  share: number;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The least of 1, 2, 5, 10, 20, … that is at least `wanted`. */
export function roundStep(wanted: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(wanted, 1)));
  return ([1, 2, 5].find((digit) => digit * power >= wanted) ?? 10) * power;
}

export function multiplesWithin(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.max(0, Math.floor(high / step) - first + 1) }, (_, at) => (first + at) * step + 0);
}

/** With a true minus. */
export function numberLabel(value: number): string {
  return String(value).replace('-', '−');
}

export interface Lettering {
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** A white edge keeps it readable over lines. */
  halo?: boolean;
}

/** `y` is level with the middle of the letters. */
export function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  lettering: Lettering,
): void {
  const { size, colour, weight = 600, align = 'center', halo } = lettering;
  Object.assign(context, { font: font(size, weight), textAlign: align, textBaseline: 'middle', fillStyle: colour });
  if (halo) Object.assign(context, { strokeStyle: '#ffffff', lineWidth: 3 }).strokeText(text, x, y);
  context.fillText(text, x, y);
}
