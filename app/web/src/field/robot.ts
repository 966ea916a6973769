// The Robot's portrait, in a square of 100 units round the origin. The logo uses the same shapes.

import type { Side } from '../core/protocol';
import { SHIFTS } from './grid';
import { disc, roundedBox } from './pen';
import type { Mood } from './scene';

export interface Shape {
  path: string;
  colour: string;
  /** Without one, the shape is filled. */
  strokeWidth?: number;
}

const GLOW = '#9ff3ff';

function face(mood: Mood, x: number, y: number): Shape[] {
  const line = (path: string): Shape => ({ path, colour: mood === 'crashed' ? '#ffffff' : GLOW, strokeWidth: 4 });
  const both = (eye: (at: number) => string) => eye(x - 12) + eye(x + 12);
  switch (mood) {
    case 'crashed':
      return [line(both((at) => `M${at - 4.5} ${y - 4.5}l9 9m0 -9l-9 9`) + `M${x - 5} ${y + 13}h10`)];
    case 'happy':
      return [line(both((at) => `M${at - 5} ${y + 2}q5 -10 10 0`) + `M${x - 7} ${y + 10}q7 8 14 0`)];
    case 'puzzled':
      return [{ path: disc(x - 12, y, 6) + disc(x + 12, y + 1, 4), colour: GLOW }, line(`M${x - 6} ${y + 14}l12 -2`)];
    case 'calm':
      return [{ path: both((at) => roundedBox(at, y, 9, 13, 4.5)), colour: GLOW }, line(`M${x - 4} ${y + 11}q4 3 8 0`)];
  }
}

/** It looks where it is going. */
export function robotShapes(mood: Mood, heading: Side): Shape[] {
  const [body, dark] = mood === 'crashed' ? ['#e5484d', '#9c1f2b'] : ['#3b63e0', '#2442a8'];
  const [dx, dy] = SHIFTS[heading];
  return [
    { path: 'M0 -24V-34', colour: dark, strokeWidth: 4 },
    { path: disc(0, -37, 6), colour: '#ff8a3d' },
    {
      path: roundedBox(0, 5, 82, 22, 6) + roundedBox(-16, 33, 18, 14, 5) + roundedBox(16, 33, 18, 14, 5),
      colour: dark,
    },
    { path: roundedBox(0, 4, 70, 58, 18), colour: body },
    { path: roundedBox(0, 4, 55, 42, 12), colour: '#141c36' },
    ...face(mood, dx * 5, dy * 2 - 1),
  ];
}
