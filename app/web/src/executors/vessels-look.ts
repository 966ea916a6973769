// Водолей: glass vessels on a shelf, all to one scale.

import { disc, fillShape, roundedBox, strokeShape } from '../field/pen';
import { COLOURS, mix, multiplesWithin, roundStep, type Surface, write } from './look';
import type { VesselsSight } from './sights';
import { VESSEL_NAMES } from './words';

const WATER = { top: '#8fd3ff', bottom: '#3f9bea', stream: '#6cbcf7' };

/** In pixels. */
interface Glass {
  index: number;
  size: number;
  middle: number;
  half: number;
  floor: number;
  rim: number;
  litre: number;
}

function layOut({ width, height, em }: Surface, sizes: number[]): Glass[] {
  const present = sizes.flatMap((size, index) => (size > 0 ? [{ size, index }] : []));
  const pitch = Math.min((width - em) / present.length, em * 14, height * 0.6);
  const unit = Math.min(em, height / 16);
  const tallest = Math.min(height - unit * 7.6, em * 26);
  const floor = (height + tallest) / 2 + unit * 0.2;
  const litre = tallest / Math.max(...sizes, 1);
  return present.map(({ size, index }, place) => {
    const middle = width / 2 + (place - (present.length - 1) / 2) * pitch;
    return { index, size, middle, half: pitch * 0.29, floor, rim: floor - size * litre - unit * 0.8, litre };
  });
}

function outlineOf({ middle, half, floor, rim }: Glass): string {
  const round = Math.min(half * 0.25, floor - rim);
  const [left, right] = [middle - half, middle + half];
  return `M${left} ${rim}V${floor - round}q0 ${round} ${round} ${round}H${right - round}q${round} 0 ${round} ${-round}V${rim}`;
}

function paintWater(context: CanvasRenderingContext2D, glass: Glass, amount: number): void {
  const { middle, half, floor, litre } = glass;
  const level = floor - amount * litre;
  context.save();
  context.clip(new Path2D(outlineOf(glass)));
  context.fillStyle = '#ffffff';
  context.fillRect(middle - half, 0, 2 * half, floor);
  if (amount > 0) {
    const depth = context.createLinearGradient(0, level, 0, floor + 1);
    depth.addColorStop(0, WATER.top);
    depth.addColorStop(1, WATER.bottom);
    context.fillStyle = depth;
    context.fillRect(middle - half, level, 2 * half, floor - level);
    strokeShape(context, `M${middle + half * 0.7} ${Math.min(level + 12, floor)}V${floor - 12}`, '#ffffff66', half / 9);
  }
  context.restore();
}

function paintScale({ context, em }: Surface, { size, middle, half, floor, litre }: Glass): void {
  const [tickStep, numberStep] = [roundStep(6 / litre), roundStep((em * 1.1) / litre)];
  const ticks = multiplesWithin(1, size, tickStep).map(
    (litres) => `M${middle - half} ${floor - litres * litre}h${half / 5}`,
  );
  strokeShape(context, ticks.join(''), COLOURS.dark + '99', 1.2);
  const lettering = { size: em * 0.78, colour: COLOURS.dark, weight: 500, align: 'left' } as const;
  for (const litres of multiplesWithin(1, size, numberStep))
    write(context, String(litres), middle - half * 0.72, floor - litres * litre, lettering);
}

function paintMark({ context, em }: Surface, { middle, half, floor, litre }: Glass, mark: number, isReached: boolean) {
  const [y, colour] = [floor - mark * litre, isReached ? COLOURS.good : COLOURS.goal];
  const label = isReached ? '✓' : String(mark);
  const width = Math.max(1.5, label.length * 0.6 + 0.6) * em;
  context.setLineDash(isReached ? [] : [5, 7]);
  strokeShape(context, `M${middle - half * 0.3} ${y}H${middle + half}`, colour, 2.5);
  context.setLineDash([]);
  fillShape(
    context,
    roundedBox(middle + half + em * 0.4, y, width, em * 1.5, em * 0.75),
    isReached ? colour : COLOURS.paint,
  );
  write(context, label, middle + half + em * 0.4, y + 0.5, {
    size: em * 0.95,
    colour: isReached ? '#ffffff' : COLOURS.dark,
    weight: 700,
  });
}

/** Water on its way from the tap or a vessel, to a vessel or the drain. */
function paintStream({ context, height, em }: Surface, from: Glass | undefined, to: Glass | undefined): void {
  let path = '';
  if (from && to) {
    const top = Math.min(from.rim, to.rim) - em * 3;
    path = `M${from.middle} ${from.rim}C${from.middle} ${top} ${to.middle} ${top} ${to.middle} ${to.rim}V${to.floor - em}`;
  } else if (to) path = `M${to.middle} 0V${to.floor - em / 2}`;
  else if (from) path = `M${from.middle + from.half / 2} ${from.floor}V${height}`;
  strokeShape(context, path, WATER.stream, em * 0.6);
}

export function paintVessels(surface: Surface, now: VesselsSight, before: VesselsSight): void {
  const { context, height, share } = surface;
  const em = Math.min(surface.em, height / 16);
  const glasses = layOut(surface, now.setup.sizes);
  const [first, last] = [glasses[0], glasses.at(-1)];
  if (!first || !last) return;
  const amountIn = ({ amounts }: VesselsSight, { index }: Glass) => amounts[index] ?? 0;
  const span = last.middle - first.middle + first.half * 3.2;
  fillShape(
    context,
    roundedBox((first.middle + last.middle) / 2, first.floor + em * 0.4, span, em * 0.6, em * 0.3),
    '#bfc9de',
  );
  for (const glass of glasses) paintWater(context, glass, mix(amountIn(before, glass), amountIn(now, glass), share));
  if (share < 1 && now.commands === before.commands + 1) {
    const changeIn = (glass: Glass) => amountIn(now, glass) - amountIn(before, glass);
    paintStream(
      surface,
      glasses.find((glass) => changeIn(glass) < 0),
      glasses.find((glass) => changeIn(glass) > 0),
    );
  }
  for (const glass of glasses) {
    const { index, size, middle, half, floor, rim } = glass;
    const [amount, mark = null] = [amountIn(now, glass), now.marks[index]];
    paintScale(surface, glass);
    const lips = `M${middle - half} ${rim}l-4 -4M${middle + half} ${rim}l4 -4`;
    strokeShape(context, outlineOf(glass) + lips, COLOURS.dark, Math.max(2.5, em / 4));
    if (mark !== null && mark <= size) paintMark({ ...surface, em }, glass, mark, share === 1 && mark === amount);
    const amounts = `${amount} / ${size}`;
    const lettering = {
      size: Math.min(em * 1.35, (half * 5) / amounts.length),
      colour: COLOURS.dark,
      weight: 750,
      halo: true,
    };
    write(context, amounts, middle, rim - em * 1.3, lettering);
    fillShape(context, disc(middle, floor + em * 2.2, em * 1.1), COLOURS.blue);
    write(context, VESSEL_NAMES[index] ?? '', middle, floor + em * 2.25, {
      size: em * 1.3,
      colour: '#ffffff',
      weight: 750,
    });
  }
}
