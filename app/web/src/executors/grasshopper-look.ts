// Кузнечик: the number line, with jumps and flags above it and numbers below.

import { disc, fillShape, roundedBox, strokeShape } from '../field/pen';
import { tr } from '../language';
import { COLOURS, mix, multiplesWithin, numberLabel, roundStep, type Surface, write } from './look';
import { grasshopperShapes, paintPortrait } from './portraits';
import type { GrasshopperSight } from './sights';

const FEWEST_NUMBERS = 12;
/** A border further than this from all else is out of sight. */
const NEAR_BORDER = 20;
const JUMP = { forward: COLOURS.blue, back: '#9b4fd8' };

/** The numbers at the ends of the line. */
function windowOf({ setup, reach, finish, wantedPaint }: GrasshopperSight): [number, number] {
  const places = [...reach, ...setup.flags, ...(wantedPaint ?? []), finish ?? reach[0]];
  let [left, right] = [Math.min(...places), Math.max(...places)];
  if (setup.borders && setup.borders[0] >= left - NEAR_BORDER) left = Math.min(left, setup.borders[0]);
  if (setup.borders && setup.borders[1] <= right + NEAR_BORDER) right = Math.max(right, setup.borders[1]);
  const margin = Math.max(1, Math.ceil((FEWEST_NUMBERS - (right - left)) / 2));
  return [left - margin, right + margin];
}

class NumberLine {
  private readonly left: number;
  private readonly right: number;
  /** In pixels: a unit, the level of the line, and the size of the signs. */
  private readonly unit: number;
  private readonly y: number;
  private readonly sign: number;

  constructor(
    private readonly surface: Surface,
    private readonly now: GrasshopperSight,
    private readonly before: GrasshopperSight,
  ) {
    const { width, height, em, share } = surface;
    const [from, to] = [windowOf(before), windowOf(now)];
    [this.left, this.right] = [mix(from[0], to[0], share), mix(from[1], to[1], share)];
    this.unit = (width - em * 3) / (this.right - this.left);
    this.y = Math.round(Math.min(height * 0.68, height - em * 4.4));
    this.sign = Math.min(em * 4.6, width / 8, height / 3.4);
  }

  paint(): void {
    const { context, width, height } = this.surface;
    context.fillStyle = '#e7f5e4';
    context.fillRect(0, this.y, width, height - this.y);
    this.paintBorders();
    this.paintJumps();
    this.paintAxis();
    this.paintFlags();
    this.paintPoints();
    this.paintInsect();
  }

  private at(x: number): number {
    return this.surface.em * 1.2 + (x - this.left) * this.unit;
  }

  private heightOfJump(from: number, to: number): number {
    return Math.min(Math.abs(to - from) * this.unit * 0.75, this.y * 0.62) * (to > from ? 1 : 0.8);
  }

  private paintBorders(): void {
    const { context } = this.surface;
    this.now.setup.borders?.forEach((border, side) => {
      const x = this.at(border) + (side === 0 ? -1 : 1) * Math.max(this.unit / 2, 6);
      fillShape(context, roundedBox(x, this.y - this.sign * 0.7, this.sign / 7, this.sign * 1.5, 3), COLOURS.dark);
    });
  }

  private paintAxis(): void {
    const { context, width, em } = this.surface;
    const digits = Math.max(...[this.left, this.right].map((end) => String(Math.round(end)).length));
    const numberStep = roundStep(((digits * 0.55 + 0.35) * em) / this.unit);
    const ticks = multiplesWithin(this.left, this.right, this.unit >= 4 ? 1 : numberStep).map((x) => {
      const half = x % numberStep === 0 ? 6 : 3;
      return `M${this.at(x)} ${this.y - half}v${2 * half}`;
    });
    strokeShape(context, ticks.join(''), COLOURS.dark, 1.5);
    strokeShape(context, `M0 ${this.y}H${width - 4}m-9 -5l9 5l-9 5`, COLOURS.dark, 2.5);
    for (const x of multiplesWithin(this.left, this.right, numberStep)) {
      const look = x === this.now.x ? { colour: COLOURS.dark, weight: 800 } : { colour: COLOURS.faint, weight: 500 };
      write(context, numberLabel(x), this.at(x), this.y + em * 1.5, { size: em * 0.9, ...look });
    }
  }

  private paintJumps(): void {
    const { context, share } = this.surface;
    const { trail } = this.now;
    const landed =
      share < 1 && this.now.commands > this.before.commands && this.now.x !== this.before.x
        ? trail.slice(0, -1)
        : trail;
    landed.slice(1).forEach((to, index) => {
      const from = landed[index] ?? to;
      const [start, end, rise] = [this.at(from), this.at(to), this.heightOfJump(from, to)];
      const [middle, barb] = [(start + end) / 2, Math.max(-6, Math.min((end - start) / 4, 6))];
      const arc = `M${start} ${this.y}Q${middle} ${this.y - 2 * rise} ${end} ${this.y}`;
      const arrow = `M${middle - barb / 2} ${this.y - rise - barb * 0.7}l${barb} ${barb * 0.7}l${-barb} ${barb * 0.7}`;
      context.globalAlpha = index === landed.length - 2 ? 1 : 0.45;
      strokeShape(context, arc + arrow, to > from ? JUMP.forward : JUMP.back, 2);
    });
    context.globalAlpha = 1;
  }

  private paintFlags(): void {
    const { context, em } = this.surface;
    const { setup, flagsLeft, finish } = this.now;
    const [left, pole] = [new Set(flagsLeft), this.sign * 1.15];
    for (const flag of setup.flags) {
      const [x, top] = [this.at(flag), this.y - pole];
      strokeShape(context, `M${x} ${this.y}V${top}`, COLOURS.dark, 2);
      fillShape(
        context,
        `M${x} ${top}l${pole * 0.38} ${pole * 0.15}L${x} ${top + pole * 0.3}z`,
        left.has(flag) ? '#e5484d' : '#2fa866',
      );
      if (!left.has(flag)) write(context, '✓', x + pole * 0.1, top - em * 0.6, { size: em, colour: COLOURS.good });
    }
    if (finish === null) return;
    const [x, y] = [this.at(finish), this.y + em * 2.3];
    fillShape(context, `M${x} ${y}l${em * 0.5} ${em * 0.75}h${-em}z`, COLOURS.good);
    write(context, tr('финиш', 'finish'), x, y + em * 1.35, { size: em * 0.85, colour: COLOURS.good });
  }

  private paintPoints(): void {
    const { context, em } = this.surface;
    const { painted, wantedPaint } = this.now;
    const radius = Math.max(2.5, Math.min(this.unit * 0.3, em * 0.5));
    context.setLineDash([2, 4]);
    for (const x of wantedPaint ?? []) {
      fillShape(context, disc(this.at(x), this.y, radius * 1.4), '#fff5d6');
      strokeShape(context, disc(this.at(x), this.y, radius * 1.4), COLOURS.goal, 1.8);
    }
    context.setLineDash([]);
    for (const x of painted.filter((place) => place >= this.left && place <= this.right)) {
      const isExtra = wantedPaint !== null && !wantedPaint.includes(x);
      fillShape(context, disc(this.at(x), this.y, radius), isExtra ? COLOURS.bad : COLOURS.paint);
      strokeShape(context, disc(this.at(x), this.y, radius), isExtra ? COLOURS.bad : COLOURS.goal, 1.5);
    }
  }

  /** It faces the way of its last jump. */
  private paintInsect(): void {
    const { context, share } = this.surface;
    const { x, trail, mood } = this.now;
    const rise = this.heightOfJump(this.before.x, x) * 4 * share * (1 - share);
    const facing = x < (trail.at(-2) ?? x) ? -1 : 1;
    const place = [this.at(mix(this.before.x, x, share)), this.y - 2 - rise] as const;
    paintPortrait(context, grasshopperShapes(mood, rise > 0), place, this.sign * facing);
  }
}

export function paintGrasshopper(surface: Surface, now: GrasshopperSight, before: GrasshopperSight): void {
  new NumberLine(surface, now, before).paint();
}
