// Where a recorded command goes: at the end of the main algorithm, which is the first.

/** The first `кон` outside comments and strings, with what stands before it on its line. */
const FIRST_END = /^((?:[^|"'\n]|"[^"\n]*"|'[^'\n]*')*?)(?<![\p{L}\d_])кон(?![\p{L}\d_])/imu;

/** A change to the text. It takes up a blank line, if one is there. */
export function insertionOf(program: string, command: string): { from: number; insert: string } {
  const found = FIRST_END.exec(program);
  const [lineStart, beforeEnd = ''] = [found?.index ?? 0, found?.[1]];
  if (found && (beforeEnd.trim() !== '' || lineStart === 0))
    return { from: lineStart + beforeEnd.length, insert: `\n${command}\n` };
  const from = found ? lineStart - 1 : program.length;
  const line = program.slice(program.lastIndexOf('\n', from - 1) + 1, from);
  return { from, insert: line.trim() === '' ? command : `\n${command}` };
}

export function withCommand(program: string, command: string): string {
  const { from, insert } = insertionOf(program, command);
  return program.slice(0, from) + insert + program.slice(from);
}
