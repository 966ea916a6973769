// The lines that a hint points at.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Problem } from '../core/protocol';

const showMarks = StateEffect.define<Problem[]>();

const AT_LINE = Decoration.line({ class: 'hinted-line' });
const AFTER_LINE = Decoration.line({ class: 'hinted-gap' });

/** The marks move with the text. */
export const hintMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects, newDoc }) {
    const places = effects.find((effect) => effect.is(showMarks))?.value;
    if (!places) return before.map(changes);
    const marks = places
      .filter(({ line }) => line <= newDoc.lines)
      .map(({ code, line }) => (code === 'hint-look-after' ? AFTER_LINE : AT_LINE).range(newDoc.line(line).from));
    return Decoration.set(marks, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** In place of the earlier marks. The first is brought into sight. */
export function markLines(view: EditorView, places: Problem[]): void {
  if (places.length === 0 && view.state.field(hintMarks).size === 0) return;
  const { doc } = view.state;
  const first = places[0] && doc.line(Math.min(places[0].line, doc.lines));
  const scroll = first ? [EditorView.scrollIntoView(first.from, { y: 'center' })] : [];
  view.dispatch({ effects: [showMarks.of(places), ...scroll] });
}
