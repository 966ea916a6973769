// What helps with typing and shows nothing at first. The page loads it after its first frame.

import { defaultKeymap, history, historyKeymap, insertNewlineKeepIndent, redo, undo } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { Signal } from '@preact/signals';
import type { Problems } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';
import { acceptFirstOrChosen, completion } from './completion';
import { toggleBreakpoint } from './debugging';
import { checking } from './problems';

export { redo, undo };

const keys = keymap.of([
  { key: 'Enter', run: insertNewlineKeepIndent },
  { key: 'Tab', run: acceptFirstOrChosen },
  { key: 'Mod-b', run: toggleBreakpoint },
  ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
  ...historyKeymap,
]);

export function aidsFor(lesson: Lesson, problems: Signal<Problems>): Extension {
  return [history(), indentUnit.of('  '), completion(lesson), keys, checking(lesson, problems)];
}
