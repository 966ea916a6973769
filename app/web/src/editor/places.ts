import type { Text } from '@codemirror/state';

/** The core counts lines and characters from 1; the editor counts UTF-16 units from the start of the text. */
export function rangeOf(text: Text, line: number, column: number, length: number): { from: number; to: number } {
  const { from, text: content } = text.line(Math.max(1, Math.min(line, text.lines)));
  if (column === 0) return { from: from + content.length - content.trimStart().length, to: from + content.length };
  const hasPairs = /[\ud800-\udbff]/.test(content);
  const offset = (characters: number) =>
    hasPairs ? Array.from(content).slice(0, characters).join('').length : Math.min(characters, content.length);
  return { from: from + offset(column - 1), to: from + offset(column - 1 + length) };
}
