// Breakpoints, and the marks of where a run stands.

import { type EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker, lineNumbers } from '@codemirror/view';
import { followPlaces } from './following';

/** Lines; 0 for none. */
export interface RunMarks {
  /** The statement that has just run. */
  current: number;
  next: number;
  failed: boolean;
}

export const showRun = StateEffect.define<RunMarks>();
const toggleAt = StateEffect.define<number>();

class ClassMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const BREAKPOINT = new ClassMarker('breakpoint');
const NEXT = new ClassMarker('next-line');

function startOf(state: EditorState, line: number): number[] {
  return line >= 1 && line <= state.doc.lines ? [state.doc.line(line).from] : [];
}

/** A place on each line that has a breakpoint. They move with the text. */
const breakpointPlaces = StateField.define<number[]>({
  create: () => [],
  update(before, change) {
    const lineStart = (place: number) => change.newDoc.lineAt(place).from;
    const isRewritten =
      before.length > 0 && change.changes.touchesRange(1, change.startState.doc.length - 1) === 'cover';
    const moved = isRewritten
      ? followPlaces(change.startState.doc.toString(), change.newDoc.toString(), before)
      : before.map((place) => change.changes.mapPos(place, 1));
    const places = new Set(moved.map(lineStart));
    for (const effect of change.effects) {
      if (effect.is(toggleAt) && !places.delete(lineStart(effect.value))) places.add(lineStart(effect.value));
    }
    return [...places];
  },
});

const runMarks = StateField.define<RunMarks>({
  create: () => ({ current: 0, next: 0, failed: false }),
  update: (marks, change) => change.effects.find((effect) => effect.is(showRun))?.value ?? marks,
});

const currentLine = EditorView.decorations.compute([runMarks, 'doc'], (state) => {
  const { current, failed } = state.field(runMarks);
  const mark = Decoration.line({ class: failed ? 'current-line failed-line' : 'current-line' });
  return Decoration.set(startOf(state, current).map((place) => mark.range(place)));
});

export function breakpointLines(state: EditorState): Set<number> {
  return new Set(state.field(breakpointPlaces).map((place) => state.doc.lineAt(place).number));
}

export function toggleBreakpoint(view: EditorView, place = view.state.selection.main.head): boolean {
  view.dispatch({ effects: toggleAt.of(place) });
  return true;
}

const domEventHandlers = { mousedown: (view: EditorView, line: { from: number }) => toggleBreakpoint(view, line.from) };

export const debugging = [
  breakpointPlaces,
  runMarks,
  currentLine,
  gutter({
    class: 'breakpoints',
    renderEmptyElements: true,
    markers: ({ state }) => [
      RangeSet.of(
        state.field(breakpointPlaces).map((place) => BREAKPOINT.range(place)),
        true,
      ),
      RangeSet.of(startOf(state, state.field(runMarks).next).map((place) => NEXT.range(place))),
    ],
    domEventHandlers,
  }),
  lineNumbers({ domEventHandlers }),
];
