interface Props {
  label: string;
  min: number;
  max: number;
  value: number;
  onInput: (value: number) => void;
}

export function Slider({ label, min, max, value, onInput }: Props) {
  return (
    <input
      type="range"
      aria-label={label}
      {...{ min, max, value }}
      disabled={min === max}
      style={{ '--filled': `${((value - min) / (max - min || 1)) * 100}%` }}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
    />
  );
}
