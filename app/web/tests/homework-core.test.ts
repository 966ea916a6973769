// The page that is handed out: what it holds, and that the command line and the page's core make the same one.

import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { filesBelow, libraryTasks, NATIVE, readSource, source } from './paths';
import { call, loadCore } from './wasm';

/** The page and all that is packed in it, without white space and its escapes. */
function decoded(page: string): string {
  const slot = (id: string) => new RegExp(`id="${id}">([^<]*)`).exec(page)?.[1] ?? '';
  const core = inflateSync(Buffer.from(slot('core'), 'base64')).toString();
  const packed = (page.replace(slot('core'), '').match(/[A-Za-z0-9+/]{60,}/g) ?? []).map((digits) =>
    Buffer.from(digits, 'base64').toString(),
  );
  const plain = page.replace(/\\u([\da-f]{4})/g, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return squeezed([plain, core, ...packed].join());
}

const squeezed = (text: string) => text.replace(/\s|\\n|\\r/g, '');

test('a page for pupils is the same from both front ends, and holds no solution', async () => {
  const path = test.info().outputPath('page.html');
  const options = ['--title', 'ДЗ', '--date', '2026-09-01', '--variants', '4', '--out', path];
  execFileSync(NATIVE, ['assignment', 'wall-gap', 'corridor', ...options], { stdio: 'ignore' });
  const page = readFileSync(path, 'utf8');

  const core = await loadCore();
  const tasks = ['wall-gap', 'corridor'].map((name) => ({ name, source: readSource(`programs/tasks/${name}.toml`) }));
  const choices = { title: 'ДЗ', date: '2026-09-01', checking: true, hints: 'why', variants: 4, deal: 'name' } as const;
  const { assignment } = await call(core, 'assignment.make', { ...choices, tasks, pupils: '', language: 'ru' });
  const teachers = readFileSync(source('build/kletka.html'));
  expect((await call(core, 'assignment.page', { assignment: assignment.text }, teachers)) === page).toBe(true);

  const programs = [
    ...libraryTasks().flatMap((task) => /^solution = (?:"""|''')(.*?)(?:"""|''')/ms.exec(task.source)?.[1] ?? []),
    ...filesBelow(source('programs/class'))
      .filter((file) => file.endsWith('01.kum'))
      .map((file) => readSource(`programs/class/${file}`)),
    readSource('app/web/src/lesson/welcome.kum'),
  ].map((program) => squeezed(program.slice(program.indexOf('нач'))));
  expect(programs.length).toBeGreaterThan(40);
  const [before, after] = [decoded(teachers.toString()), decoded(page)];
  expect(programs.filter((program) => !before.includes(program))).toEqual([]);
  expect(programs.filter((program) => after.includes(program))).toEqual([]);
});

test('the command keeps hidden tests beside the page, and only that copy marks', () => {
  const cwd = test.info().outputPath();
  const kletka = (...words: string[]) => spawnSync(NATIVE, [...words, '--lang', 'en'], { cwd, encoding: 'utf8' });
  const set = (...words: string[]) =>
    kletka('assignment', 'sum-until-zero', '--no-checking', '--out', 'test.html', ...words);
  for (const option of ['--copy', '--register', '--worksheet'])
    expect(set(option, join(cwd, 'test.html')).stderr).toContain('the same file');
  expect(set('--copy', 'absent/copy').status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);

  expect(set().status).toBe(0);
  writeFileSync(join(cwd, 'ученик 01.kum'), kletka('task', 'show', 'sum-until-zero', '--solution').stdout);
  const markBy = (copy: string) => kletka('grade', 'ученик 01.kum', '--assignment', copy, '--json');
  expect(markBy('test.kletka-assignment').stdout).toContain('"points":2');
  expect(markBy('test.html').stderr).toContain('lacks the hidden tests');

  const first = readFileSync(join(cwd, 'test.kletka-assignment'), 'utf8');
  expect(set('--title', 'next week').stderr).toContain('kept as test.1.kletka-assignment');
  expect(readFileSync(join(cwd, 'test.1.kletka-assignment'), 'utf8')).toBe(first);
  expect(readFileSync(join(cwd, 'test.kletka-assignment'), 'utf8')).toContain('next week');

  expect(set('--register', 'test.kletka-register').status).toBe(0);
  const removal = kletka('register', 'assignment', 'test.kletka-register', '--assignment', '1', '--remove');
  expect(removal.stderr).toContain('kept as test.2.kletka-assignment');
  expect(markBy('test.2.kletka-assignment').stdout).toContain('"points":2');
});
