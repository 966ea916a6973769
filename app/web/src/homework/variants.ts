import type { TaskFile } from '../core/protocol';
import { tr } from '../language';

/** What the core appends to a task's name in the variants 2 to 8. */
const SUFFIXES = ['@90', '@180', '@270', '@mirror', '@mirror90', '@mirror180', '@mirror270'];

/** "Коридор - вариант 3" for a task that has been turned; otherwise the title as it is. */
export function withVariant(title: string, task: TaskFile | null): string {
  const at = SUFFIXES.findIndex((suffix) => task?.name.endsWith(suffix));
  return at < 0 ? title : `${title} - ${tr('вариант', 'variant')} ${at + 2}`;
}
