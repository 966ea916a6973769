// Drawings of one task, and its solution.

import { robotProgram } from './classroom';

/** A corridor in the middle row of a room. Each `o` has an opening above it, and is to be painted. */
export function corridor(plan: string): string {
  const cells = Array.from(plan, (sign, x) => `${x} 1 ${sign === 'o' ? 4 : 12} 0 0 0 $ $ ${sign === 'o' ? 1 : 0}`);
  return [`${plan.length} 3`, '0 1', ...cells, ''].join('\n');
}

export const MARKS_OPENINGS = robotProgram(
  'нц пока справа свободно',
  'вправо',
  'если сверху свободно то закрасить все',
  'кц',
);
