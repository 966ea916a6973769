// The remote controls of the executors other than the Robot. Each button is named by the command that it gives.

import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpFromLine,
  Droplet,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  Trash2,
} from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useLesson } from '../app';
import type { Command } from '../core/protocol';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { INKS, keysOf } from './commands';
import type { GrasshopperSight, SheetSight, Sight, VesselsSight } from './sights';
import { VESSEL_NAMES } from './words';

const FAR = 1_000_000;

function Key({ command, icon, children }: { command: string; icon?: LucideIcon; children?: ComponentChildren }) {
  const { driving } = useLesson();
  return (
    <Button {...(icon && { icon })} label={command} act={() => driving.give(() => command)}>
      {children}
    </Button>
  );
}

function Arrows({ sight, icons }: { sight: SheetSight; icons: [left: LucideIcon, right: LucideIcon] }) {
  const { driving, executors } = useLesson();
  const commands = keysOf(sight, executors);
  const paint = sight.pen.down ? ArrowUpFromLine : ArrowDownToLine;
  const keys = { up: ArrowUp, left: icons[0], paint, right: icons[1], down: ArrowDown };
  return (
    <div class="pad-keys">
      {(Object.keys(keys) as Command[]).map((key) => (
        <Button key={key} icon={keys[key]} label={commands[key] ?? ''} act={() => driving.press(key, sight.executor)} />
      ))}
    </div>
  );
}

function Inks({ sight }: { sight: SheetSight }) {
  const { driving } = useLesson();
  return (
    <div class="inks" role="group" aria-label={tr('Чернила', 'Ink')}>
      {INKS.map(([name, colour]) => (
        <button
          key={name}
          title={name}
          aria-label={`выбрать чернила(${name})`}
          aria-pressed={sight.pen.ink === colour}
          style={{ background: colour }}
          onClick={() => driving.give(() => `выбрать чернила(${name})`)}
        />
      ))}
    </div>
  );
}

interface AmountProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** A number for a command to take. It may have a fraction. */
function Amount({ label, value, onChange }: AmountProps) {
  function take({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Number(input.valueAsNumber.toFixed(4));
    input.valueAsNumber = Math.max(-FAR, Math.min(typed, FAR));
    onChange(input.valueAsNumber);
  }
  return (
    <label class="amount">
      {label}
      <input type="number" step="any" defaultValue={String(value)} onChange={take} />
    </label>
  );
}

function TurtleRemote({ sight }: { sight: SheetSight }) {
  const { stride, angle } = useLesson().executors;
  return (
    <>
      <div class="remote-row">
        <div class="amounts">
          <Amount label={tr('Длина', 'Length')} value={stride.value} onChange={(value) => (stride.value = value)} />
          <Amount label={tr('Угол', 'Angle')} value={angle.value} onChange={(value) => (angle.value = value)} />
        </div>
        <Arrows sight={sight} icons={[RotateCcw, RotateCw]} />
      </div>
      <Inks sight={sight} />
    </>
  );
}

function DraughtsmanRemote({ sight }: { sight: SheetSight }) {
  const [[x, setX], [y, setY]] = [useState(1), useState(1)];
  return (
    <>
      <div class="remote-row">
        <div class="amounts">
          <Amount label="x" value={x} onChange={setX} />
          <Amount label="y" value={y} onChange={setY} />
        </div>
        <Arrows sight={sight} icons={[ArrowLeft, ArrowRight]} />
      </div>
      <div class="remote-keys">
        <Key command={`сместиться в точку(${x}, ${y})`}>в точку</Key>
        <Key command={`сместиться на вектор(${x}, ${y})`}>на вектор</Key>
      </div>
      <Inks sight={sight} />
    </>
  );
}

function VesselsRemote({ sight }: { sight: VesselsSight }) {
  const names = VESSEL_NAMES.filter((_, index) => sight.setup.sizes[index]);
  return (
    <>
      {names.map((name) => (
        <div key={name} class="remote-keys">
          <b class="vessel-name">{name}</b>
          <Key icon={Droplet} command={`наполни ${name}`} />
          <Key icon={Trash2} command={`вылей ${name}`} />
          {names
            .filter((other) => other !== name)
            .map((other) => (
              <Key key={other} command={`перелей из ${name} в ${other}`}>{`в ${other}`}</Key>
            ))}
        </div>
      ))}
    </>
  );
}

function GrasshopperRemote({ sight }: { sight: GrasshopperSight }) {
  const { left = '', right = '', paint = '' } = keysOf(sight, useLesson().executors);
  return (
    <>
      <div class="remote-keys">
        <Key command={left}>{left}</Key>
        <Key command={right}>{right}</Key>
      </div>
      <div class="remote-keys painting">
        <Key command={paint}>{paint}</Key>
      </div>
    </>
  );
}

export function Remote({ sight }: { sight: Sight }) {
  if (sight.kind === 'vessels') return <VesselsRemote sight={sight} />;
  if (sight.kind === 'grasshopper') return <GrasshopperRemote sight={sight} />;
  if (sight.kind === 'list') return null;
  return sight.pen.heading === null ? <DraughtsmanRemote sight={sight} /> : <TurtleRemote sight={sight} />;
}
