// The WebAssembly core, called as the page calls it, gives what the native kletka gives.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { Instance } from '../src/core/instance';
import type { Batch, Drawing, ListedTask, Rect, Text } from '../src/core/protocol';
import { cellsOf } from '../src/field/grid';
import { filesBelow, libraryTasks, NATIVE, readSource, source } from './paths';
import { call, loadCore } from './wasm';

interface NativeRun {
  status: string;
  output: string;
  errors: unknown[];
  repairs: unknown[];
  robot: { x: number; y: number };
  painted: number[][];
  moves: number;
  mark?: number | null;
}

function native(cwd: string, words: string[], input = ''): unknown {
  const { stdout } = spawnSync(NATIVE, [...words, '--json', '--lang', 'ru'], { cwd, input, encoding: 'utf8' });
  // The page's programs have a folder of their own, in memory.
  return JSON.parse(stdout.replaceAll(realpathSync(cwd), '/work'));
}

/** A reply of the bridge with each `{ ru, en }` in Russian alone, as the command line gives it. */
function inRussian(reply: unknown): unknown {
  return JSON.parse(JSON.stringify(reply), (_key, value: Partial<Text> | null) => value?.ru ?? value);
}

function sorted(cells: readonly (readonly number[])[]): string[] {
  return cells.map(String).sort();
}

/** What the comments `| KEY: …` of a language test say, a line each (tests/language/README.md). */
function directive(program: string, key: string): string {
  return [...program.matchAll(new RegExp(`\\| ${key}: ?(.*)`, 'g'))].map(([, line = '']) => line + '\n').join('');
}

async function readField(core: Instance, text: string): Promise<Drawing> {
  const opened = await call(core, 'file.open', { name: 'field.fil' }, Buffer.from(text));
  if (opened.kind !== 'field') throw new Error('not a field');
  return opened.field;
}

async function runToEnd(core: Instance): Promise<{ last: Batch; output: string; painted: Rect[] }> {
  let output = '';
  for (;;) {
    const last = await call(core, 'run.advance', { by: 'leap' });
    output += last.skippedOutput + last.frames.map((frame) => frame.output ?? '').join('');
    if (last.outcome) return { last, output, painted: last.painted };
  }
}

async function compareRuns(core: Instance, folder: string, name: string): Promise<void> {
  const read = (path: string) =>
    readFileSync(join(folder, path), 'utf8')
      .replace(/^\uFEFF/, '')
      .replaceAll('\r', '');
  const program = read(name);
  const [input, fieldText] = [directive(program, 'input'), directive(program, 'field') || '7 7\n0 0\n'];
  const isTest = /\| (test$|mark:)/m.test(program);
  const files = Object.fromEntries(filesBelow(folder).map((path) => [path, read(path)]));
  const fieldFile = join(dirname(folder), 'field.fil');
  writeFileSync(fieldFile, fieldText);
  const words = ['run', name, '--field', fieldFile, '--seed', '1', ...(isTest ? ['--test'] : [])];
  const expected = native(folder, words, input) as NativeRun;

  const field = await readField(core, fieldText);
  const { errors, repairs } = await call(core, 'run.start', {
    program,
    name,
    files,
    field,
    seed: 1,
    input,
    test: isTest,
  });
  expect.soft(inRussian(repairs), name).toEqual(expected.repairs);
  if (expected.status === 'compile_error' || errors.length > 0) {
    expect.soft(inRussian(errors), name).toEqual(expected.errors);
    return;
  }
  const { last, output, painted } = await runToEnd(core);
  const { robot, moves } = last.frames.at(-1) ?? { robot: field.robot, moves: 0 };
  const { status, error, mark } = last.outcome ?? {};
  expect
    .soft([status, inRussian(error ? [error] : []), output, mark, robot, moves, sorted(painted.flatMap(cellsOf))], name)
    .toEqual([
      expected.status,
      expected.errors,
      expected.output,
      expected.mark ?? null,
      [expected.robot.x, expected.robot.y],
      expected.moves,
      sorted(expected.painted),
    ]);
}

const cases = filesBelow(source('tests/language')).filter((path) => /^[^/]+\/[^/]+\.kum$/.test(path));

for (const feature of new Set(cases.map((path) => dirname(path)))) {
  test(`language tests: ${feature}`, async () => {
    const core = await loadCore();
    for (const path of cases.filter((one) => dirname(one) === feature)) {
      const folder = test.info().outputPath(basename(path), 'work');
      cpSync(source(`tests/language/${feature}`), folder, { recursive: true });
      await compareRuns(core, folder, basename(path));
    }
  });
}

async function compareVerdicts(core: Instance, task: ListedTask, program: string): Promise<void> {
  mkdirSync(test.info().outputDir, { recursive: true });
  const expected = native(test.info().outputDir, ['verify', '-', '--task', task.name], program);
  const verdict = await call(core, 'task.verify', { program, task });
  expect.soft(inRussian({ ...verdict, view: undefined }), `${task.name}\n${program}`).toEqual(expected);
}

test('verdicts on every sixth library solution, whole and with a line missing', async () => {
  const core = await loadCore();
  const tasks = await call(core, 'task.list', { tasks: libraryTasks() });
  expect(tasks.length).toBeGreaterThanOrEqual(100);
  // The library goes by topic, so this meets every kind of task.
  for (const [index, task] of tasks.filter((_, at) => at % 6 === 0).entries()) {
    const { solution } = await call(core, 'task.show', { task, values: null });
    const commands = [...solution.matchAll(/^ +(вверх|вниз|влево|вправо|закрасить)$/gm)];
    const lost = commands[index % commands.length];
    await compareVerdicts(core, task, solution);
    if (lost)
      await compareVerdicts(core, task, solution.slice(0, lost.index) + solution.slice(lost.index + lost[0].length));
  }
});

test('verdicts on the examples that name a task', async () => {
  const core = await loadCore();
  const tasks = await call(core, 'task.list', { tasks: libraryTasks() });
  const programs = filesBelow(source('programs/examples')).map((path) => readSource(`programs/examples/${path}`));
  const answers = tasks.flatMap((task) =>
    programs.filter((text) => text.includes(`--task ${task.name}\n`)).map((text) => [task, text] as const),
  );
  expect(answers.length).toBeGreaterThan(3);
  for (const [task, program] of answers) await compareVerdicts(core, task, program);
});
