// Timed, so it runs only through tests/benchmarks/classroom.sh.

import { statSync } from 'node:fs';
import { type Browser, expect, test } from '@playwright/test';
import { Classroom } from './classroom';
import { PAGE, readSource } from './paths';

const ROUNDS = 5;

/** Right and wrong answers to wall-gap, each with a text of its own. */
function thirtyPrograms(): Record<string, string> {
  const kinds = [
    'app/web/src/lesson/welcome.kum',
    'programs/examples/wall-gap-growing.kum',
    'programs/class/ученик 01.kum',
    'programs/examples/wall-gap-endless.kum',
    'programs/examples/wall-gap-thousand.kum',
  ].map(readSource);
  const named = Array.from({ length: 30 }, (_, at) => [
    `ученик ${at + 10}.kum`,
    `| ${at}\n${kinds[at % kinds.length] ?? ''}`,
  ]);
  return Object.fromEntries(named) as Record<string, string>;
}

/** Milliseconds by the page's own clock, from the start of its loading, until `selector` is first there. */
async function watchFor(room: Classroom, selector: string): Promise<void> {
  await room.page.addInitScript((wanted) => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(wanted)) return;
      performance.mark(wanted);
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  }, selector);
}

async function timeOf(room: Classroom, selector: string): Promise<number> {
  await room.page.locator(selector).first().waitFor();
  return room.page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN, selector);
}

async function measure(browser: Browser): Promise<{ usable: number; marked: number }> {
  const room = new Classroom(await browser.newPage());
  // The colours come from the core, so by then everything works.
  const [coloured, marked] = ['.token-keyword', '.findings'];
  await watchFor(room, coloured);
  await watchFor(room, marked);
  await room.open();
  const usable = await timeOf(room, coloured);
  const start = await room.page.evaluate(() => performance.now());
  await room.drop(thirtyPrograms());
  await room.page.getByRole('combobox', { name: 'Задача' }).selectOption('library:wall-gap');
  const end = await timeOf(room, marked);
  await expect(room.page.locator('.points strong', { hasText: '2' })).toHaveCount(12);
  await expect(room.page.locator('.points strong', { hasText: '0' })).toHaveCount(18);
  await room.page.close();
  return { usable, marked: end - start };
}

test('size, start and a class of thirty', async ({ browser }) => {
  const rounds = [];
  for (let round = 0; round < ROUNDS; ++round) rounds.push(await measure(browser));
  const median = (times: number[]) => Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN);
  const figures = [
    ['size, kB', Math.round(statSync(PAGE).size / 1000), 5000],
    ['usable after, ms', median(rounds.map(({ usable }) => usable)), 1000],
    ['30 programs from drop to gradebook, ms', median(rounds.map(({ marked }) => marked)), 3000],
  ] as const;
  for (const [name, value, target] of figures) {
    console.log(`${name}: ${value} (target ${target})`);
    expect.soft(value, name).toBeLessThan(target);
  }
});
