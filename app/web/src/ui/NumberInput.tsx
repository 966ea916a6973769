import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Gets a whole number between the bounds. If it gives a promise, the box shows `value` again once that is settled. */
  onChange: (value: number) => unknown;
}

export function NumberInput({ label, value, min, max, onChange }: Props) {
  const latest = useRef(value);
  latest.current = value;
  return (
    <input
      type="number"
      aria-label={label}
      {...{ value, min, max }}
      onChange={({ currentTarget: input }) => {
        const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
        input.valueAsNumber = Math.max(min, Math.min(typed, max));
        const outcome = onChange(input.valueAsNumber);
        if (outcome instanceof Promise) void outcome.finally(() => (input.valueAsNumber = latest.current));
      }}
    />
  );
}

export function Slider({ label, min, max, value, onChange }: Props) {
  return (
    <input
      type="range"
      aria-label={label}
      {...{ min, max, value }}
      disabled={min === max}
      style={{ '--filled': `${((value - min) / (max - min || 1)) * 100}%` }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
