import type { TaskView } from '../core/protocol';
import { tr } from '../language';

/** "Коридор - вариант 3" for a task that has been turned; otherwise the title as it is. */
export function withVariant(title: string, task: TaskView | null): string {
  return task && task.variant > 1 ? `${title} - ${tr('вариант', 'variant')} ${task.variant}` : title;
}
