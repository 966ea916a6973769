// The one editor, and what the rest of the page may ask of it.

import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, insertNewlineKeepIndent } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { computed } from '@preact/signals';
import { core } from '../core/client';
import type { Problem } from '../core/protocol';
import { language, tr } from '../language';
import { BLANK_PROGRAM, MAX_PROGRAM_CHARACTERS, tooLong } from '../lesson/lesson';
import { changeLesson, openCount, program } from '../lesson/work';
import { report } from '../notices';
import { breakpoints, moment, showsWalker } from '../run/run';
import { whenChanged } from '../timing';
import { completion } from './completion';
import { breakpointLines, debugging, type RunMarks, showRun, toggleBreakpoint } from './debugging';
import { outline } from './outline';
import { rangeOf } from './places';
import { checking, problems, recheck } from './problems';

export const editor = new EditorView();

const wording = new Compartment();

function wordingNow(): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': tr('Текст программы', 'Program text') }),
    EditorState.phrases.of({ Completions: tr('Подсказки', 'Completions') }),
  ];
}

const lengthLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length <= MAX_PROGRAM_CHARACTERS) return true;
  report(tooLong());
  return false;
});

const keys = keymap.of([
  { key: 'Enter', run: insertNewlineKeepIndent },
  { key: 'Tab', run: acceptCompletion },
  { key: 'Mod-b', run: toggleBreakpoint },
  ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
  ...historyKeymap,
]);

const reporting = EditorView.updateListener.of(({ docChanged, state }) => {
  if (docChanged) changeLesson({ program: state.doc.toString() });
  breakpoints.value = breakpointLines(state);
});

function stateFor(doc: string): EditorState {
  return EditorState.create({
    doc,
    selection: { anchor: doc === BLANK_PROGRAM ? doc.indexOf('\nкон') : 0 },
    extensions: [
      [history(), indentUnit.of('  '), EditorView.lineWrapping, completion, keys, lengthLimit],
      [debugging, outline, checking, reporting, wording.of(wordingNow())],
    ],
  });
}

export function goTo({ line, column }: Problem): void {
  editor.dispatch({ selection: { anchor: rangeOf(editor.state.doc, line, column, 0).from }, scrollIntoView: true });
  editor.focus();
}

/** Makes the repairs and lays the program out. Ctrl+Z takes it back. */
export async function tidy(): Promise<void> {
  const { doc } = editor.state;
  const insert = await core.call('program.tidy', { program: doc.toString() });
  if (doc === editor.state.doc && insert !== doc.toString())
    editor.dispatch({ changes: { from: 0, to: doc.length, insert } });
}

/** After the cursor's line if that is inside an algorithm, otherwise at the end of the first one. */
export function insertCommand(word: string): void {
  const { doc, selection } = editor.state;
  const cursor = doc.lineAt(selection.main.head);
  const end = /^\s*кон(?![\p{L}\d_])/mu.exec(doc.toString())?.index;
  const line = /^(\s|нач)/.test(cursor.text)
    ? cursor
    : doc.lineAt(end === undefined ? doc.length : Math.max(0, end - 1));
  const insert = line.text.trim() === '' ? word : `\n${word}`;
  editor.dispatch({
    changes: { from: line.to, insert },
    selection: { anchor: line.to + insert.length },
    scrollIntoView: true,
    userEvent: 'input.drive',
  });
}

const runMarks = computed((): RunMarks => {
  const now = showsWalker.value ? null : moment.value;
  const error = now?.outcome?.error;
  return { current: error?.line ?? now?.frame.line ?? 0, next: now?.nextLine ?? 0, failed: Boolean(error) };
});

whenChanged([openCount], () => {
  problems.value = { errors: [], repairs: [] };
  breakpoints.value = new Set();
  editor.setState(stateFor(program.value));
});

whenChanged([language], () => {
  editor.dispatch({ effects: [wording.reconfigure(wordingNow()), recheck.of(null)] });
});

// An edit ends the run, and the editor takes no new marks in the middle of an edit.
whenChanged([runMarks], () => {
  queueMicrotask(() => {
    const marks = runMarks.value;
    const line = marks.current || marks.next;
    const scroll = line ? [EditorView.scrollIntoView(rangeOf(editor.state.doc, line, 0, 0).from, { yMargin: 40 })] : [];
    editor.dispatch({ effects: [showRun.of(marks), ...scroll] });
  });
});
