// The WebAssembly core at its limits.

import { expect, test } from '@playwright/test';
import type { Drawing, Rect } from '../src/core/protocol';
import { call, loadCore } from './wasm';

const FIELD: Drawing = {
  kind: 'endless',
  width: 0,
  height: 0,
  robot: [0, 0],
  entrance: null,
  leftWalls: [],
  topWalls: [],
  blocks: [],
  painted: [],
  labels: [],
};

async function statusOf(program: string): Promise<string | undefined> {
  const core = await loadCore();
  const { errors } = await call(core, 'run.start', { program, field: FIELD, seed: 1, input: '' });
  if (errors.length > 0) return 'compile_error';
  for (;;) {
    const { outcome } = await call(core, 'run.advance', { by: 'leap' });
    if (outcome) return outcome.status;
  }
}

test('the deepest nesting and recursion fit the stack', async () => {
  const brackets = (depth: number) => `алг\nнач\nвывод ${'('.repeat(depth)}1${')'.repeat(depth)}\nкон`;
  const blocks = (depth: number) => `алг\nнач\n${'если да то\n'.repeat(depth)}${'все\n'.repeat(depth)}кон`;
  expect(await statusOf(brackets(200))).toBe('ok');
  expect(await statusOf(blocks(199))).toBe('ok');
  expect(await statusOf(brackets(20_000))).toBe('compile_error');
  expect(await statusOf('алг ф\nнач\nф\nкон')).toBe('runtime_error');
});

test("a failure in a template's hidden algorithm names the line that called it", async () => {
  const core = await loadCore();
  const program = 'алг Решение\nнач\nвывод 1\nпроверка\nкон\n';
  const hidden = ['алг проверка', 'нач', 'утв нет', 'кон', 'алг цел @тестирование', 'нач', 'знач := 10', 'кон', ''];
  await call(core, 'run.start', { program, template: program + hidden.join('|@hidden\n'), field: FIELD, seed: 1 });
  const { outcome } = await call(core, 'run.advance', { by: 'leap' });
  expect(outcome).toMatchObject({ status: 'runtime_error', callLine: 4 });
});

test("an included file's line is not given as the editor's next one", async () => {
  const core = await loadCore();
  const program = 'алг\nнач\nб\nвывод 2\nкон\nВКЛЮЧИТЬ "b.kum"\n';
  const files = { 'b.kum': 'алг б\nнач\nвывод 1\nкон' };
  await call(core, 'run.start', { program, files, field: FIELD, seed: 1 });
  expect((await call(core, 'run.advance', { by: 1 })).nextLine).toBe(0);
  expect((await call(core, 'run.advance', { by: 2 })).nextLine).toBe(4);
});

test('a memory hog meets the limit, not a trap', async () => {
  expect(await statusOf('алг\nнач\nлит с = "аб"\nнц\nс := с + с\nкц\nкон')).toBe('limit');
  expect(await statusOf('алг\nнач\nцел таб т[1:70000, 1:70000]\nкон')).toBe('limit');
});

test('a field may have 50,000 shapes and no more', async () => {
  const core = await loadCore();
  const withWalls = (count: number) => {
    const leftWalls = Array.from({ length: count }, (_, at): Rect => {
      const [x, y] = [(at % 250) * 2, Math.floor(at / 250) * 2];
      return [x, y, x, y];
    });
    return call(core, 'field.edit', { field: { ...FIELD, leftWalls }, edits: [] });
  };
  expect((await withWalls(50_000)).field.leftWalls).toHaveLength(50_000);
  await expect(withWalls(50_001)).rejects.toThrow('page-field-too-detailed');
});

test('a program may have 200,000 characters and no more', async () => {
  const core = await loadCore();
  const open = (length: number) => call(core, 'file.open', { name: 'a.kum' }, Buffer.from('|'.padEnd(length, 'я')));
  expect((await open(200_000)).kind).toBe('program');
  await expect(open(200_001)).rejects.toThrow('page-program-too-long');
});

test('after a trap, the next call gets a fresh core', async () => {
  let instances = 0;
  const core = await loadCore((load) => async (options) => {
    const exports = await load(options);
    if (++instances === 1) exports._kletkaCall = () => exports._kletkaAttach(-1);
    return exports;
  });
  expect(await core.answer({ name: 'program.builtins', request: null, attachments: [] })).toHaveProperty('trap');
  expect(await call(core, 'program.tidy', { program: 'алг;нач;кон' })).toBe('алг\nнач\nкон\n');
});
