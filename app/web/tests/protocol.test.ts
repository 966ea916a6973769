// What the real bridge answers is what protocol.ts declares, for every call: no key missing, none extra.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import Ajv from 'ajv';
import { createGenerator } from 'ts-json-schema-generator';
import type { Setup } from '../src/core/executors';
import type { CallName, Drawing, ReplyOf, RequestOf } from '../src/core/protocol';
import { filesBelow, libraryTasks, NATIVE, readSource, source } from './paths';
import { call, loadCore } from './wasm';

type Ask = <Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  ...attachments: Uint8Array[]
) => Promise<ReplyOf<Name>>;

const schema = createGenerator({
  path: source('app/web/src/core/protocol.ts'),
  tsconfig: source('app/web/tsconfig.json'),
  topRef: false,
  skipTypeCheck: true,
}).createSchema('Calls');
const ajv = new Ajv({ allErrors: true }).addSchema(schema, 'calls');

/** Empty if the call is as declared. */
function faultsOf(name: CallName, request: unknown, reply: unknown): string {
  return ajv.validate(`calls#/properties/${name}`, { request, reply }) ? '' : ajv.errorsText();
}

const robot = (body: string) => `использовать Робот\nалг\nнач\n${body}\nкон`;

async function askAboutPrograms(ask: Ask, field: Drawing): Promise<void> {
  await ask('program.builtins', null);
  await ask('program.keywords', null);
  for (const path of ['errors/three-mistakes.kum', 'sloppy/pasted.txt']) {
    const program = readSource(`programs/${path}`);
    await ask('program.outline', { program });
    await ask('program.check', { program });
    await ask('program.tidy', { program });
    await ask('program.executors', { program });
  }
  const program = robot(
    'цел н, м\nввод н\nвывод н, клетка чистая\nзакрасить\nпауза\nнц пока справа свободно\nвправо\nкц\nвправо',
  );
  await ask('run.start', { program, field, seed: 1 });
  expect((await ask('run.advance', { by: 9 })).awaitsInput).toBe(true);
  await ask('run.feed', { text: '5\n' });
  expect((await ask('run.advance', { by: 'leap' })).frames).not.toEqual([]);
  expect((await ask('run.advance', { by: 1000 })).outcome?.status).toBe('crash');
  await askAboutExecutors(ask, field);
}

async function askAboutExecutors(ask: Ask, field: Drawing): Promise<void> {
  for (const name of ['water-four', 'hop-flags', 'draw-house']) {
    const task = { name, source: readSource(`programs/tasks/${name}.toml`) };
    const { solution: program, exercise } = await ask('task.show', { task, values: null });
    if (exercise && 'setup' in exercise.world) {
      const { kind, setup } = exercise.world;
      const { name, source } = await ask('environment.write', { kind, setup } as Setup);
      await ask('file.open', { name }, Buffer.from(source));
    }
    await ask('program.executors', { program, task });
    expect((await ask('task.verify', { program, task })).points).toBe(2);
    expect((await ask('task.verify', { program: program.replace(/.*\nкон/, 'кон'), task })).points).toBe(0);
    await ask('run.start', { program, task, field, seed: 1 });
    expect((await ask('run.advance', { by: 'leap' })).outcome?.status).toBe('ok');
  }
  expect((await ask('run.measure', { region: 0, positive: false })).figures).toHaveLength(3);
}

async function askAboutFields(ask: Ask, field: Drawing): Promise<void> {
  await ask('field.edit', { field, edits: [{ edit: 'paint', cell: [0, 0], on: null }] });
  await ask('field.write', { field, format: 'fil' });
  await ask('field.draw', { field, goal: [[0, 0, 1, 0]], finish: [1, 1] });
  for (const rule of ['bug', 'left'] as const) {
    await ask('walk.start', { field, rule });
    await ask('walk.advance', null);
  }
}

async function askAboutDrafts(ask: Ask, field: Drawing): Promise<void> {
  const language = 'ru';
  const tasks = libraryTasks().filter(({ name }) => ['any-exit', 'sum-of-multiples'].includes(name));
  for (const { task: listed, example } of await ask('task.catalogue', { tasks })) {
    const task = { name: listed.name, source: listed.source };
    const { values } = await ask('task.another', { task, values: example.values, seed: 1 });
    expect(values).not.toEqual(example.values);
    await ask('task.write', { task, values, language });
    await ask('draft.reword', { task, title: 'Угол', text: '', language });
    const opened = await ask('draft.open', { task });
    const draft = { ...opened, kind: 'fixed' as const, drawings: [{ name: '', field }] };
    await ask('draft.make', { draft, title: 'Угол', solution: '', language });
  }
  await ask('draft.constructs', null);
}

async function askAboutTasks(ask: Ask, drawing: Drawing): Promise<void> {
  await ask('task.list', { tasks: libraryTasks() });
  await askAboutDrafts(ask, drawing);
  const task = { name: 'wall-gap', source: readSource('programs/tasks/wall-gap.toml') };
  await ask('file.open', { name: 'a.toml' }, Buffer.from(task.source));
  await ask('file.parts', { names: ['b.kum'], program: 'ВКЛЮЧИТЬ "b.kum"', files: {} }, Buffer.from('алг б\nнач\nкон'));
  const { solution, unknowns } = await ask('task.show', { task, values: null });
  const values = unknowns.map(({ value }) => value);
  await ask('task.spread', { task });
  await ask('task.field', { task, values });
  await ask('task.orient', { task, mirror: true, language: 'en' });
  const verdicts = [];
  for (const program of [solution, robot('закрасить'), robot('нц\nвправо\nкц'), robot('вбок')]) {
    const { verdict } = await ask('task.verify', { program, task });
    if (verdict !== 'compile_error') await ask('task.try', { program, task, values });
    await ask('hint.ladder', { program, task, level: 'what' });
    verdicts.push(verdict);
  }
  expect(verdicts).toEqual(['proved', 'failed', 'failed', 'compile_error']);
  const slip = { program: solution.replace('вправо', 'влево'), task };
  expect((await ask('hint.ladder', { ...slip, level: 'change' })).rungs[3]?.excerpts).toHaveLength(1);
  expect((await ask('hint.ladder', { ...slip, level: 'why' })).rungs).toHaveLength(3);
}

async function askAboutClass(ask: Ask, courseFolder: string): Promise<void> {
  execFileSync(NATIVE, ['task', 'export', 'corridor', '--course', courseFolder]);
  const task = { name: 'corridor', source: readSource('programs/tasks/corridor.toml') };
  const files = [
    ...filesBelow(courseFolder).map((path) => [`курс/${path}`, readFileSync(join(courseFolder, path))] as const),
    ['corridor.toml', Buffer.from(task.source)] as const,
    ...['Иванов.kum', 'Петров.kum'].map((path) => [path, Buffer.from(robot('вверх\nвверх'))] as const),
  ];
  const listed = files.map(([path]) => ({ path, unread: false }));
  const contents = await ask('class.load', { files: listed }, ...files.map(([, bytes]) => bytes));
  expect([contents.courses.length, contents.tasks.length]).toEqual([1, 1]);
  const { submissions } = await ask('class.assign', { tasks: [task], course: null, courseTasks: [] });
  for (let submission = 0; submission < submissions; ++submission)
    await ask('class.mark', { submission, giveUp: false });
  expect((await ask('class.group', null)).mistakes).not.toEqual([]);
  await ask('hint.class', { anew: true });
  await ask('class.replay', { row: 0, withField: true });
  expect((await ask('class.amend', { row: 0, program: robot('вниз') })).hasProgram).toBe(true);
  await ask('class.report', { format: 'csv', language: 'ru', source: '9А' });
}

async function askAboutLeague(ask: Ask): Promise<void> {
  const files = ['a.txt', 'b.txt', 'c.csv'].map((path) => ({ path, unread: false }));
  const bytes = [readSource('programs/mazes/bug-small.txt'), '@@@\n', ''].map((text) => Buffer.from(text));
  expect(await ask('league.recognise', { files }, ...bytes)).toBe('mazes');
  await ask('league.start', { files, toTheEnd: false }, ...bytes);
  expect(await ask('league.advance', null)).toEqual({ done: 2, total: 2 });
  await ask('league.table', null);
  await ask('league.maze', { number: 0 });
  await ask('league.report', { format: 'html', language: 'ru', source: '9А' });
}

async function askAboutHomework(ask: Ask): Promise<void> {
  const language = 'ru';
  const tasks = [{ name: 'corridor', source: readSource('programs/tasks/corridor.toml') }];
  const choices = { title: 'ДЗ', date: '2026-09-01', checking: true, hints: 'why', variants: 2, deal: 'name' } as const;
  const made = await ask('assignment.make', { ...choices, tasks, pupils: 'ученик 01\nученик 02', language });
  const { text, id } = made.assignment;
  const page = await ask('assignment.page', { assignment: text }, readFileSync(source('build/kletka.html')));
  expect(await ask('assignment.read', null, Buffer.from(page))).toEqual(made.assignment);
  await ask('assignment.worksheet', { assignment: text, language });
  const { pupil, variant } = await ask('assignment.deal', {
    assignment: text,
    pupil: 'ученик 2',
    variant: null,
    language,
  });
  const work = await ask('handIn.write', { assignment: text, pupil, variant, programs: [robot('влево')], language });

  const contents = await ask('class.load', { files: [{ path: 'a.txt', unread: false }] }, Buffer.from(work.message));
  expect(contents.handIns).toEqual([{ id, title: 'ДЗ', count: 1 }]);
  await ask('class.assign', { tasks: [], course: null, courseTasks: [], assignment: text });
  expect(await ask('class.mark', { submission: 0, giveUp: false })).toMatchObject([{ pupil: 'ученик 02', variant: 2 }]);
  await ask('class.slips', { language });

  await ask('register.open', null);
  await ask('register.record', { title: '', today: '2026-09-02', into: null });
  const place = { assignment: id, pupil, task: 'corridor' };
  await ask('register.amend', { ...place, program: robot('закрасить'), today: '2026-09-03' });
  const view = await ask('register.edit', { edits: [{ edit: 'points', ...place, points: 2, note: 'устно' }] });
  expect(view.pupils.map(({ average }) => average)).toEqual([null, 5]);
  const refused = ask('register.edit', {
    edits: [
      { edit: 'title', title: '9А' },
      { edit: 'removePupil', pupil: 'никто' },
    ],
  });
  await expect(refused).rejects.toThrow('register-no-pupil');
  expect(await ask('register.open', null, Buffer.from(await ask('register.save', null)))).toEqual(view);
  expect(await ask('register.work', { ...place, language })).toHaveLength(2);
  await ask('register.assignment', { assignment: id });
  await ask('register.slips', { assignment: id, language });
  await ask('register.table', { language });
}

test('every call is answered as the protocol declares', async () => {
  const core = await loadCore();
  const asked = new Set<string>();
  const ask: Ask = async (name, request, ...attachments) => {
    const reply = await call(core, name, request, ...attachments);
    expect.soft(faultsOf(name, request, reply), name).toBe('');
    asked.add(name);
    return reply;
  };
  const open = (path: string) => ask('file.open', { name: path }, readFileSync(source(`programs/${path}`)));
  const openField = async (path: string) => {
    const opened = await open(path);
    if (opened.kind !== 'field') throw new Error(`${path} is not a field`);
    return opened.field;
  };

  await open('mazes/bug.kum');
  await askAboutPrograms(ask, await openField('fields/room.fil'));
  await askAboutFields(ask, await openField('fields/everything.fil'));
  await askAboutTasks(ask, await openField('drawings/corner.fil'));
  await askAboutClass(ask, test.info().outputPath('course'));
  await askAboutLeague(ask);
  await askAboutHomework(ask);
  expect([...asked].sort()).toEqual(Object.keys(schema.properties ?? {}).sort());
});

test('a missing key, an extra one and a wrong value are all noticed', () => {
  const check = (reply: object) => faultsOf('program.check', { program: '' }, reply);
  expect(check({ status: 'ok', errors: [], repairs: [] })).toBe('');
  expect(check({ status: 'ok', errors: [] })).toContain('repairs');
  expect(check({ status: 'ok', errors: [], repairs: [], extra: 1 })).toContain('additional');
  expect(check({ status: 'fine', errors: [], repairs: [] })).toContain('status');
});
