import type { Problem, TaskView } from '../core/protocol';
import { tr } from '../language';

/** "поле.fil, строка 3: ", "Строка 3: " or nothing. */
export function placeOf({ file, line }: Problem): string {
  if (line === 0) return file && `${file}: `;
  return file ? tr(`${file}, строка ${line}: `, `${file}, line ${line}: `) : tr(`Строка ${line}. `, `Line ${line}. `);
}

/** "w=3 h=4" */
export function lengthsOf(view: TaskView): string {
  return view.unknowns.map(({ name, value }) => `${name}=${value}`).join(' ');
}
