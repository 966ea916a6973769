// The portraits of Черепаха, Чертежник's pencil and Кузнечик, each about 100 units across, in the Robot's manner.

import { disc, fillShape, strokeShape } from '../field/pen';
import type { Shape } from '../field/robot';
import type { Mood } from '../field/scene';

const DARK = '#141c36';

function oval(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

function eye(mood: Mood, x: number, y: number, radius: number): Shape[] {
  const line = (path: string): Shape => ({ path, colour: DARK, strokeWidth: radius * 0.5 });
  const white = { path: disc(x, y, radius), colour: '#ffffff' };
  const half = radius * 0.55;
  if (mood === 'crashed')
    return [white, line(`M${x - half} ${y - half}l${2 * half} ${2 * half}m0 ${-2 * half}l${-2 * half} ${2 * half}`)];
  if (mood === 'happy') return [white, line(`M${x - half} ${y + half / 2}q${half} ${-2.4 * half} ${2 * half} 0`)];
  return [white, { path: disc(x, y, mood === 'puzzled' ? half * 0.6 : half), colour: DARK }];
}

/** Seen from above, facing up. A lowered tail is stretched out, and dipped in the ink. */
export function turtleShapes(mood: Mood, isDown: boolean, ink: string): Shape[] {
  const [skin, rim, shell] = ['#7fd08c', '#14794a', '#2fa866'];
  const tail = isDown
    ? [
        { path: 'M-7 28L0 50L7 28z', colour: skin },
        { path: disc(0, 50, 7), colour: ink || '#ffffff' },
        { path: disc(0, 50, 7), colour: rim, strokeWidth: 2 },
      ]
    : [{ path: 'M0 30q2 12 12 8', colour: skin, strokeWidth: 7 }];
  return [
    ...tail,
    { path: 'M-18 -14L-34 -25M18 -14L34 -25M-17 18L-30 31M17 18L30 31', colour: skin, strokeWidth: 15 },
    { path: oval(0, -41, 14, 16), colour: skin },
    ...eye(mood, -7.5, -46, 6),
    ...eye(mood, 7.5, -46, 6),
    { path: oval(0, 1, 29, 33), colour: rim },
    { path: oval(0, 1, 24, 28), colour: shell },
    {
      path: 'M0 -13l11 7v14l-11 7l-11 -7v-14zM0 -13v-14M11 -6l11 -7M11 8l11 7M0 15v14M-11 8l-11 7M-11 -6l-11 -7',
      colour: rim,
      strokeWidth: 3,
    },
  ];
}

/** Upright, with its point at the origin. */
export function pencilShapes(mood: Mood, ink: string): Shape[] {
  return [
    { path: 'M0 0L-15 -30H15z', colour: '#f6dcae' },
    { path: 'M0 0L-6 -12H6z', colour: ink || '#d0daec' },
    { path: 'M-15 -30V-88H15V-30z', colour: '#ffc233' },
    { path: 'M7 -30V-88H15V-30z', colour: '#f0a417' },
    { path: 'M-15 -88V-96H15V-88z', colour: '#9aa9c9' },
    { path: 'M-15 -96v-6a8 8 0 0 1 8 -8h14a8 8 0 0 1 8 8v6z', colour: '#ff8a8f' },
    ...eye(mood, -6.5, -68, 6),
    ...eye(mood, 6.5, -68, 6),
    { path: mood === 'puzzled' ? 'M-4 -53l8 -2' : 'M-5 -55q5 6 10 0', colour: DARK, strokeWidth: 2.5 },
  ];
}

/** From the side, facing right, with its feet on y = 0. */
export function grasshopperShapes(mood: Mood, isInAir: boolean): Shape[] {
  const [body, dark] = mood === 'crashed' ? ['#e5484d', '#9c1f2b'] : ['#5cc25a', '#1f7a35'];
  return [
    { path: 'M30 -55q2 -22 20 -28M26 -56q-6 -20 6 -32', colour: dark, strokeWidth: 2.5 },
    { path: 'M14 -26l9 12l-4 12h7M2 -24l3 11l-5 11h7', colour: dark, strokeWidth: 4 },
    { path: 'M-50 -24q22 -26 68 -22q10 12 0 24q-38 10 -68 -2z', colour: body },
    { path: 'M-54 -36q34 -20 68 -10q-22 16 -68 10z', colour: mood === 'crashed' ? '#ff9ea1' : '#a9e58d' },
    { path: oval(29, -42, 16, 18), colour: body },
    ...eye(mood, 33, -47, 7.5),
    {
      path: mood === 'calm' || mood === 'happy' ? 'M31 -33q6 3 10 -2' : 'M32 -32l8 -2',
      colour: dark,
      strokeWidth: 2.5,
    },
    { path: isInAir ? 'M-6 -28L-38 -26' : 'M-6 -28L-28 -60', colour: dark, strokeWidth: 9 },
    { path: isInAir ? 'M-38 -26L-66 -4l-4 6' : 'M-28 -60L-38 -2h10', colour: dark, strokeWidth: 4 },
  ];
}

/** With the origin at the pixel (x, y), and so many `pixels` to 100 units; a negative number mirrors it. */
export function paintPortrait(
  context: CanvasRenderingContext2D,
  shapes: Shape[],
  [x, y]: readonly [number, number],
  pixels: number,
  degrees = 0,
): void {
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  context.scale(pixels / 100, Math.abs(pixels) / 100);
  for (const { path, colour, strokeWidth } of shapes) {
    if (strokeWidth) strokeShape(context, path, colour, strokeWidth);
    else fillShape(context, path, colour);
  }
  context.restore();
}
