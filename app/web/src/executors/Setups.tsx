// The editors of the environments of Водолей and Кузнечик. The core writes the file, and refuses what it could not read.

import { useLesson } from '../app';
import type { GrasshopperSetup, VesselsSetup } from '../core/executors';
import { tr } from '../language';
import { Refusal } from '../notices';
import { NumberInput } from '../ui/NumberInput';
import { VESSEL_NAMES } from './words';

/** As in the core's readers. */
const MAX_LITRES = 1_000_000;
const REACH = 1000;
/** How far from the start new borders stand. */
const FIRST_BORDER = 10;

function replaced(numbers: number[], index: number, value: number): number[] {
  return numbers.map((old, at) => (at === index ? value : old));
}

export function VesselsEditor({ setup }: { setup: VesselsSetup }) {
  const { executors } = useLesson();
  const change = (changes: (old: VesselsSetup) => Partial<VesselsSetup>) =>
    executors.changeSetup('vessels', (old) => {
      const next = { ...old, ...changes(old) };
      return { ...next, start: next.start.map((amount, at) => Math.min(amount, next.sizes[at] ?? 0)) };
    });
  const [size, start, wanted] = [tr('Объём', 'Size'), tr('Налито', 'Holds'), tr('Отмерить', 'Wanted')];
  return (
    <section aria-label={tr('Обстановка', 'Environment')}>
      <h2>{tr('Сосуды, в литрах', 'Vessels, in litres')}</h2>
      <div class="setup three">
        <span />
        {VESSEL_NAMES.map((name) => (
          <b key={name}>{name}</b>
        ))}
        {size}
        {VESSEL_NAMES.map((name, at) => (
          <NumberInput
            key={name}
            label={`${size} ${name}`}
            min={0}
            max={MAX_LITRES}
            value={setup.sizes[at] ?? 0}
            onChange={(value) => change((old) => ({ sizes: replaced(old.sizes, at, value) }))}
          />
        ))}
        {start}
        {VESSEL_NAMES.map((name, at) => (
          <NumberInput
            key={name}
            label={`${start} ${name}`}
            min={0}
            max={setup.sizes[at] ?? 0}
            value={setup.start[at] ?? 0}
            onChange={(value) => change((old) => ({ start: replaced(old.start, at, value) }))}
          />
        ))}
        {wanted}
        <NumberInput
          label={wanted}
          min={0}
          max={MAX_LITRES}
          value={setup.wanted}
          onChange={(value) => change(() => ({ wanted: value }))}
        />
      </div>
    </section>
  );
}

function parseFlags(text: string): number[] {
  const flags = text
    .replaceAll('−', '-')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  if (flags.every((flag) => Number.isInteger(flag) && Math.abs(flag) <= REACH)) return flags;
  throw Refusal.of(
    {
      ru: `Флажки — это целые числа от −${REACH} до ${REACH}.`,
      en: `Flags are whole numbers from −${REACH} to ${REACH}.`,
    },
    { ru: 'Напишите их через пробел: -3 4 9.', en: 'Part them with spaces: -3 4 9.' },
  );
}

export function GrasshopperEditor({ setup }: { setup: GrasshopperSetup }) {
  const { executors } = useLesson();
  const change = (changes: (old: GrasshopperSetup) => Partial<GrasshopperSetup>) =>
    executors.changeSetup('grasshopper', (old) => ({ ...old, ...changes(old) }));
  const [left, right] = setup.borders ?? [-REACH, REACH];
  const number = (label: string, key: 'forward' | 'back' | 'start', min: number, max: number) => (
    <>
      {label}
      <NumberInput {...{ label, min, max }} value={setup[key]} onChange={(value) => change(() => ({ [key]: value }))} />
      <span />
    </>
  );
  const toggleBorders = ({ borders, start }: GrasshopperSetup): Partial<GrasshopperSetup> => ({
    borders: borders ? null : [Math.max(-REACH, start - FIRST_BORDER), Math.min(REACH, start + FIRST_BORDER)],
  });
  return (
    <section aria-label={tr('Обстановка', 'Environment')}>
      <h2>{tr('Числовая прямая', 'The number line')}</h2>
      <div class="setup two">
        {number(tr('Вперёд на', 'Forward by'), 'forward', 1, REACH)}
        {number(tr('Назад на', 'Back by'), 'back', 1, REACH)}
        {number(tr('Старт', 'Start'), 'start', left, right)}
        <label class="tick-line">
          <input type="checkbox" checked={setup.borders !== null} onChange={() => change(toggleBorders)} />
          {tr('Границы', 'Borders')}
        </label>
        {setup.borders && (
          <>
            <NumberInput
              label={tr('Левая граница', 'Left border')}
              min={-REACH}
              max={setup.start}
              value={left}
              onChange={(value) => change(({ borders }) => ({ borders: [value, borders?.[1] ?? right] }))}
            />
            <NumberInput
              label={tr('Правая граница', 'Right border')}
              min={setup.start}
              max={REACH}
              value={right}
              onChange={(value) => change(({ borders }) => ({ borders: [borders?.[0] ?? left, value] }))}
            />
          </>
        )}
        <span class="first">{tr('Флажки', 'Flags')}</span>
        <input
          key={setup.flags.join()}
          class="wide"
          aria-label={tr('Флажки', 'Flags')}
          placeholder={tr('через пробел', 'with spaces')}
          defaultValue={setup.flags.join(' ')}
          onChange={({ currentTarget: { value } }) => change(() => ({ flags: parseFlags(value) }))}
        />
      </div>
    </section>
  );
}
