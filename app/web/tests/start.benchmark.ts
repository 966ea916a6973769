// How soon the page starts, beside the page that KLETKA_OLDER_PAGE names. It runs through tests/benchmarks/classroom.sh.

import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { type Browser, type BrowserContext, chromium, expect, type Page, test } from '@playwright/test';
import { PAGE, readSource } from './paths';

const ROUNDS = Number(process.env.KLETKA_ROUNDS ?? 5);
const OLDER = process.env.KLETKA_OLDER_PAGE;
const SLICE_MILLISECONDS = 5;

const WAYS = ['first visit', 'saved work', 'link'] as const;
type Way = (typeof WAYS)[number];

/** Milliseconds from the start of the page's loading. */
interface Times {
  /** The program and the field have been painted. «Проверить» is pressed at this moment. */
  shown: number;
  verdict: number;
}

/** As shares of the time of version 0.1.0. A link's field cannot be shown until the core has built it. */
const TARGETS: Record<Way, Partial<Times>> = {
  'first visit': { shown: 0.5, verdict: 1 },
  'saved work': { shown: 0.5, verdict: 1 },
  link: { verdict: 1 },
};

declare const scheduler: { postTask(task: () => void, options: { priority: string }): void };

/** Runs in the page, and uses only what every version of it has. */
function watchStart(): void {
  const painted = (isThere: () => unknown) =>
    new Promise<number>((resolve) => {
      new MutationObserver((_changes, observer) => {
        if (!isThere()) return;
        observer.disconnect();
        // The first task after the frame, ahead of whatever the page has queued.
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
        );
      }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
    });
  async function times(): Promise<Times> {
    const field = 'canvas[role=application]:not([aria-busy=true])';
    const shown = await painted(() => document.querySelector('.cm-line') && document.querySelector(field));
    const verdict = painted(() => document.querySelector('.status')?.textContent?.includes('2 балла'));
    [...document.querySelectorAll('button')].find((button) => button.textContent?.includes('Проверить'))?.click();
    return { shown, verdict: await verdict };
  }
  Object.assign(window, { times: times() });
}

/**
 * Lets the browser's processes run for one slice of time in `factor`. DevTools' own throttling would not do: it
 * slows the main thread alone, and most of the start is in workers.
 */
async function slowed<Value>(group: number, factor: number, act: () => Promise<Value>): Promise<Value> {
  if (factor === 1) return act();
  const done = new AbortController();
  async function interrupt(): Promise<void> {
    while (!done.signal.aborted) {
      const began = performance.now();
      await sleep(SLICE_MILLISECONDS);
      process.kill(-group, 'SIGSTOP');
      await sleep((performance.now() - began) * (factor - 1));
      process.kill(-group, 'SIGCONT');
    }
  }
  const interrupting = interrupt();
  try {
    return await act();
  } finally {
    done.abort();
    await interrupting;
  }
}

function linkTo(address: string): string {
  const lesson = {
    program: `| По ссылке\n${readSource('app/web/src/lesson/welcome.kum')}`,
    // Not the first example's field, whose picture the page knows.
    values: [5, 3, 2],
    // The first release knows no topics.
    task: { name: 'own', source: readSource('programs/tasks/wall-gap.toml').replace(/^topic = .*\n/m, '') },
  };
  return `${address}#v1=${deflateSync(JSON.stringify(lesson)).toString('base64url')}`;
}

type Slowing = (act: () => Promise<Times>) => Promise<Times>;

async function measure(browser: Browser, path: string, slowly: Slowing): Promise<Record<Way, Times>> {
  const address = pathToFileURL(path).href;
  async function visit(context: BrowserContext, url: string, then?: (page: Page) => Promise<void>): Promise<Times> {
    const page = await context.newPage();
    await page.addInitScript(watchStart);
    const times = await slowly(async () => {
      await page.goto(url, { waitUntil: 'commit' });
      return page.evaluate(() => (window as unknown as { times: Promise<Times> }).times);
    });
    await then?.(page);
    await page.close();
    return times;
  }
  const [own, other] = [await browser.newContext(), await browser.newContext()];
  const first = await visit(own, address, async (page) => {
    await page.locator('.cm-content').press('Control+Home');
    await page.keyboard.insertText('| Моя работа\n');
    await page.waitForTimeout(2000);
  });
  const saved = await visit(own, address, (page) => expect(page.locator('.cm-content')).toContainText('Моя работа'));
  const link = await visit(other, linkTo(address), (page) =>
    expect(page.locator('.cm-content')).toContainText('По ссылке'),
  );
  await Promise.all([own.close(), other.close()]);
  return { 'first visit': first, 'saved work': saved, link };
}

function median(rounds: Record<Way, Times>[], way: Way, moment: keyof Times): number {
  const times = rounds.map((round) => round[way][moment]).sort((a, b) => a - b);
  return Math.round(times[times.length >> 1] ?? NaN);
}

for (const factor of [1, 4]) {
  test(`the start at 1/${factor} of the processor's speed`, async ({ launchOptions }) => {
    test.setTimeout(0);
    const server = await chromium.launchServer({ ...launchOptions, host: '127.0.0.1' });
    const browser = await chromium.connect(server.wsEndpoint());
    const slowly: Slowing = (act) => slowed(server.process().pid ?? NaN, factor, act);
    const [present, older] = [[], []] as [Record<Way, Times>[], Record<Way, Times>[]];
    for (let round = 0; round < ROUNDS; ++round) {
      present.push(await measure(browser, PAGE, slowly));
      if (OLDER) older.push(await measure(browser, OLDER, slowly));
    }
    await server.close();
    for (const way of WAYS) {
      for (const moment of ['shown', 'verdict'] as const) {
        const [name, now] = [`speed 1/${factor}, ${way}, ${moment}`, median(present, way, moment)];
        const before = median(older, way, moment);
        const beside = OLDER ? `; older page ${before}, ratio ${(now / before).toFixed(2)}` : '';
        const target = OLDER && TARGETS[way][moment];
        console.log(`${name}, ms: ${now}${beside}${target ? ` (target ${target})` : ''}`);
        if (target) expect.soft(now / before, name).toBeLessThanOrEqual(target);
      }
    }
  });
}
