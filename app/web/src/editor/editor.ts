// A lesson's program in the editor, and what the rest of the page may ask of it.

import { Compartment, EditorState, type Extension, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { computed, signal } from '@preact/signals';
import type { Problem, Problems } from '../core/protocol';
import { hintMarks } from '../hints/marks';
import { tr } from '../language';
import { isBlankProgram, MAX_PROGRAM_CHARACTERS, tooLong } from '../lesson/content';
import type { Lesson } from '../lesson/lesson';
import { insertionOf } from './commands';
import { breakpointLines, debugging, type RunMarks, showRun } from './debugging';
import { outline, rangeOf } from './outline';

const wording = new Compartment();

function wordingNow(): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': tr('Текст программы', 'Program text') }),
    EditorState.phrases.of({ Completions: tr('Варианты слов', 'Completions') }),
  ];
}

export class Editor {
  readonly problems = signal<Problems>({ errors: [], repairs: [] });
  /** A file that the program names, while it is being read. */
  readonly shownFile = signal<{ file: string; text: string; hidden: string; line: number } | null>(null);
  readonly view: EditorView;
  /** The run's line, until the user moves the cursor; then 0. */
  private followedLine = 0;

  private readonly runMarks = computed((): RunMarks => {
    const { moment, showsWalker } = this.lesson.run;
    const now = showsWalker.value ? null : moment.value;
    const { error, callLine = 0 } = now?.outcome ?? {};
    const inEditor = (line = 0) => (this.lesson.isInEditor({ line }) ? line : 0);
    const failedLine = error && (this.lesson.isInEditor(error) ? error.line : callLine);
    return { current: failedLine ?? inEditor(now?.frame.line), next: inEditor(now?.nextLine), failed: Boolean(error) };
  });

  constructor(private readonly lesson: Lesson) {
    const { app, lifetime, program } = lesson;
    this.view = app.editorShowing(this.stateFor(program.value));
    if (!app.editorAids) app.notices.attempt(this.addAids());
    lifetime.onChange([app.language], () => this.view.dispatch({ effects: wording.reconfigure(wordingNow()) }));
    // An edit ends the run, and the editor takes no new marks in the middle of an edit.
    lifetime.onChange([this.runMarks], () => queueMicrotask(() => this.showRunMarks()));
    // The variables, a verdict, a phone's keyboard and its turning all change the editor's height.
    const sizes = new ResizeObserver(() => this.keepPlaceInSight());
    sizes.observe(this.view.scrollDOM);
    lifetime.onEnd(() => sizes.disconnect());
  }

  /** As it would open by itself: its hidden lines stay hidden, and the rest are numbered as errors name them. */
  async showFile(file: string, line = 0): Promise<void> {
    const text = this.lesson.content.value.files?.[file];
    if (typeof text !== 'string') return;
    const name = file.replace(/(\.kum)?$/i, '.kum');
    const opened = await this.lesson.core.call('file.open', { name }, [new TextEncoder().encode(text)]);
    if (opened.kind === 'program') this.shownFile.value = { file, text: opened.program, hidden: opened.hidden, line };
  }

  async goTo({ file, line, column }: Problem): Promise<void> {
    if (file) return this.showFile(file, line);
    this.view.dispatch({
      selection: { anchor: rangeOf(this.view.state.doc, line, column, 0).from },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  /** Makes the repairs and lays the program out. Ctrl+Z takes it back. */
  async tidy(): Promise<void> {
    const { doc } = this.view.state;
    // An exercise tells which executor a bare command is meant for.
    const task = this.lesson.taskView.value?.exercise ? this.lesson.task : null;
    const insert = await this.lesson.core.call('program.tidy', { ...this.lesson.answer(doc.toString()), task });
    if (doc === this.view.state.doc && insert !== doc.toString()) this.replace(insert);
  }

  /** Ctrl+Z takes it back. */
  replace(insert: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  undo(): void {
    this.lesson.app.editorAids?.undo(this.view);
  }

  redo(): void {
    this.lesson.app.editorAids?.redo(this.view);
  }

  /** At the end of the main algorithm. */
  insertCommand(command: string): void {
    const changes = insertionOf(this.view.state.doc.toString(), command);
    this.view.dispatch({
      changes,
      selection: { anchor: changes.from + changes.insert.trimEnd().length },
      scrollIntoView: true,
      userEvent: 'input.drive',
    });
  }

  private async addAids(): Promise<void> {
    const { lesson } = this;
    await lesson.app.firstFrame;
    const { aidsFor } = (lesson.app.editorAids = await import('./aids'));
    if (lesson.app.lesson === lesson)
      this.view.dispatch({ effects: StateEffect.appendConfig.of(aidsFor(lesson, this.problems)) });
  }

  private stateFor(doc: string): EditorState {
    const { lesson } = this;
    const lengthLimit = EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length <= MAX_PROGRAM_CHARACTERS) return true;
      lesson.app.notices.report(tooLong());
      return false;
    });
    const reporting = EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (selectionSet) this.followedLine = 0;
      if (docChanged) lesson.change({ program: state.doc.toString() });
      lesson.run.breakpoints.value = breakpointLines(state);
    });
    return EditorState.create({
      doc,
      selection: { anchor: isBlankProgram(doc) ? Math.max(0, doc.indexOf('\nкон')) : 0 },
      extensions: [
        EditorView.lineWrapping,
        lengthLimit,
        debugging,
        hintMarks,
        outline(lesson),
        reporting,
        wording.of(wordingNow()),
        lesson.app.editorAids?.aidsFor(lesson, this.problems) ?? [],
      ],
    });
  }

  private showRunMarks(): void {
    const marks = this.runMarks.value;
    this.followedLine = marks.current || marks.next;
    this.view.dispatch({ effects: showRun.of(marks) });
    if (this.followedLine) this.keepPlaceInSight();
  }

  private keepPlaceInSight(): void {
    const { followedLine, view } = this;
    if (!followedLine && !view.hasFocus) return;
    const place = followedLine ? rangeOf(view.state.doc, followedLine, 0, 0).from : view.state.selection.main.head;
    view.dispatch({ effects: EditorView.scrollIntoView(place, { yMargin: 30 }) });
  }
}
