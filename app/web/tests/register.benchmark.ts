// Timed, so it runs only through tests/benchmarks/classroom.sh.

import { expect, test } from '@playwright/test';
import { Classroom, robotProgram } from './classroom';
import { readSource } from './paths';
import { lineOf } from './round';
import { call, loadCore } from './wasm';

const PUPILS = Array.from({ length: 35 }, (_, at) => `ученик ${at + 10}`);
const ASSIGNMENTS = 40;
const TASKS_IN_EACH = 5;

/** Every pupil has answered every task. */
async function termsRegister(): Promise<string> {
  const core = await loadCore();
  const source = readSource('programs/tasks/to-the-wall.toml');
  const tasks = Array.from({ length: TASKS_IN_EACH }, (_, at) => ({ name: `task-${'abcde'[at] ?? ''}`, source }));
  const files = PUPILS.flatMap((pupil, number) =>
    tasks.map(({ name }, at) => ({
      path: `${pupil}/${name}.kum`,
      text: robotProgram(
        `| ${'пояснение '.repeat(15)}`,
        'нц пока справа свободно',
        'вправо',
        'кц',
        (number + at) % 3 ? '' : 'вправо',
      ),
    })),
  );
  const listed = files.map(({ path }) => ({ path, unread: false }));
  await call(core, 'class.load', { files: listed }, ...files.map(({ text }) => Buffer.from(text)));
  const { submissions } = await call(core, 'class.assign', { tasks, course: null, courseTasks: [] });
  for (let submission = 0; submission < submissions; ++submission)
    await call(core, 'class.mark', { submission, giveUp: false });
  await call(core, 'register.open', null);
  await call(core, 'register.edit', { edits: [{ edit: 'list', names: PUPILS.join('\n') }] });
  for (let number = 1; number <= ASSIGNMENTS; ++number) {
    await call(core, 'register.record', { title: `Урок ${number}`, today: '2026-09-01', into: null });
  }
  return call(core, 'register.save', null);
}

async function timed(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return Math.round(performance.now() - start);
}

test('a register of 35 pupils by 200 tasks', async ({ page }) => {
  test.slow();
  const room = new Classroom(page);
  await room.open();
  await room.drop({ 'term.kletka-register': await termsRegister() });
  const cells = page.locator('td [data-task]');
  await expect(page.locator('th[title]')).toHaveCount(ASSIGNMENTS * TASKS_IN_EACH, { timeout: 120_000 });
  await expect(page.locator('tbody tr')).toHaveCount(PUPILS.length);
  // Jobs go in order, so the file comes once the dropped register has been stored.
  await room.download(() => page.getByText('Сохранить файл').click());
  const cell = lineOf(room, 'ученик 10').first();
  const openCell = () => cell.click().then(() => page.locator('.attempts li').waitFor());
  const figures = [
    ['a cell opens, ms', 500, openCell],
    [
      'own points are shown, ms',
      1000,
      async () => {
        await page.locator('select[name=own]').selectOption('1');
        await page.locator('dialog .primary', { hasText: 'Сохранить' }).click();
        await page.locator('dialog').waitFor({ state: 'detached' });
      },
    ],
    ['they are stored, and the next cell opens, ms', 1500, openCell],
    ['from a reload to the table, ms', 3000, () => page.reload().then(() => cells.first().waitFor())],
    ['to .xlsx, ms', 2000, () => room.download(() => page.getByText('Таблица Excel').click())],
  ] as const;
  for (const [name, target, act] of figures) {
    const value = await timed(act);
    console.log(`${name}: ${value} (target ${target})`);
    expect.soft(value, name).toBeLessThan(target);
  }
  await expect(cell).toHaveText('1');
});
