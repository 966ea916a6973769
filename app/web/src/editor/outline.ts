// Colours and indentation. Both come from the core's own lexer, a moment after each change.

import { type ChangeSpec, type Extension, StateEffect, StateField, type Text, Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Colour, Outline } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';

/** The core counts lines and characters from 1; the editor counts UTF-16 units from the start of the text. */
export function rangeOf(text: Text, line: number, column: number, length: number): { from: number; to: number } {
  const { from, text: content } = text.line(Math.max(1, Math.min(line, text.lines)));
  if (column === 0) return { from: from + content.length - content.trimStart().length, to: from + content.length };
  const hasPairs = /[\ud800-\udbff]/.test(content);
  const offset = (characters: number) =>
    hasPairs ? Array.from(content).slice(0, characters).join('').length : Math.min(characters, content.length);
  return { from: from + offset(column - 1), to: from + offset(column - 1 + length) };
}

const recolour = StateEffect.define<DecorationSet>();

const colours = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

const MARKS = new Map<Colour, Decoration>();

function markFor(colour: Colour): Decoration {
  const mark = MARKS.get(colour) ?? Decoration.mark({ class: `token-${colour}` });
  MARKS.set(colour, mark);
  return mark;
}

export interface Token {
  from: number;
  to: number;
}

export function tokensOf(state: EditorView['state'], colour: Colour): Token[] {
  const tokens: Token[] = [];
  state.field(colours).between(0, state.doc.length, (from, to, mark) => {
    if (mark === markFor(colour)) tokens.push({ from, to });
  });
  return tokens;
}

class Outliner {
  /** Places on the lines that were typed on since they were last indented. */
  private typedAt: number[] = [];
  private isAsking = false;

  constructor(
    private readonly view: EditorView,
    private readonly lesson: Lesson,
  ) {
    this.lesson.app.notices.attempt(this.ask());
  }

  update(update: ViewUpdate): void {
    if (!update.docChanged) return;
    this.typedAt = this.typedAt.map((place) => update.changes.mapPos(place));
    if (update.transactions.some((change) => change.isUserEvent('input'))) {
      update.changes.iterChangedRanges((_fromBefore, _toBefore, from, to) => {
        for (let place = from; place <= to; place = update.state.doc.lineAt(place).to + 1) this.typedAt.push(place);
      });
    }
    this.lesson.app.notices.attempt(this.ask());
  }

  /** One question at a time, so that fast typing cannot pile them up. */
  private async ask(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const { doc } = this.view.state;
    const request = { program: doc.toString(), commands: this.lesson.executors.renamedCommands.value };
    const outline = await this.lesson.core.call('program.outline', request).finally(() => {
      this.isAsking = false;
    });
    if (doc === this.view.state.doc) this.apply(outline);
    else await this.ask();
  }

  private apply({ tokens, indents }: Outline): void {
    const { doc, selection } = this.view.state;
    const marks = tokens.flatMap(([line, column, length, colour]) => {
      const { from, to } = rangeOf(doc, line, column, length);
      return from < to ? [markFor(colour).range(from, to)] : [];
    });
    this.view.dispatch({ effects: recolour.of(Decoration.set(marks, true)) });
    // The lines then wait for the next edit.
    if (this.view.composing || this.lesson.isProgramInUse) return;
    const changes = this.view.state.changes(this.reindent(indents));
    if (changes.empty) return;
    const annotations = Transaction.addToHistory.of(false);
    this.view.dispatch({ changes, selection: selection.map(changes, 1), annotations });
  }

  private reindent(indents: number[]): ChangeSpec[] {
    const { doc } = this.view.state;
    const lines = new Set(this.typedAt.splice(0).map((place) => doc.lineAt(place).number));
    return [...lines].flatMap((number): ChangeSpec[] => {
      const { from, text } = doc.line(number);
      const present = /^[ \t]*/.exec(text)?.[0] ?? '';
      const wanted = ' '.repeat(indents[number - 1] ?? 0);
      if (present.startsWith(wanted)) return [{ from: from + wanted.length, to: from + present.length }];
      if (wanted.startsWith(present)) return [{ from: from + present.length, insert: wanted.slice(present.length) }];
      return [{ from, to: from + present.length, insert: wanted }];
    });
  }
}

export function outline(lesson: Lesson): Extension {
  return [colours, ViewPlugin.define((view) => new Outliner(view, lesson))];
}
