// The core's reply to `task.fromField`.

import type { Problem, Text } from '../core/protocol';

export interface DrawnTask {
  source: string;
  /** The checks of `task check` that the task fails. */
  faults: Problem[];
  /** What the drawing has and the task lacks, and why it may have no solution. */
  warnings: Problem[];
  fixedHeading: Text;
  /** What does not stretch from one cell. */
  fixed: Problem[];
}
