import { robotShapes } from '../field/robot';

export function Logo() {
  return (
    <svg class="logo" viewBox="-56 -57 112 112" aria-hidden>
      <rect x="-56" y="-57" width="112" height="112" rx="24" fill="#ffd45e" />
      {robotShapes('happy', 'down').map(({ path, colour, strokeWidth }) => (
        <path
          key={path}
          d={path}
          fill={strokeWidth ? 'none' : colour}
          stroke={strokeWidth ? colour : 'none'}
          stroke-width={strokeWidth}
          stroke-linecap="round"
        />
      ))}
    </svg>
  );
}
