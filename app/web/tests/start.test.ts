// What the page shows before its core is ready, and in a browser that cannot run it.

import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import type { KnownReply } from '../src/core/replies';
import { Classroom, robotProgram, test } from './classroom';
import { PAGE, readSource } from './paths';

const ADDRESS = pathToFileURL(PAGE).href;

/** From the next load on, the core is not compiled until `releaseCore`. */
async function holdCore(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const compile = WebAssembly.compile.bind(WebAssembly);
    const released = new Promise((resolve) => addEventListener('release', resolve));
    WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
  });
}

async function releaseCore(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event('release')));
}

test('the real work is shown before the core is ready, and what is typed then is kept', async ({ page }) => {
  const room = new Classroom(page);
  await holdCore(page);
  await page.goto(ADDRESS);
  await expect(room.editor).toContainText('алг стена с проходом');
  await room.drawn();
  await room.editor.press('Control+Home');
  await page.keyboard.insertText('| рано\n');
  await room.press('Проверить');
  await releaseCore(page);
  await expect(room.status).toContainText('2 балла');
  await expect(room.editor).toContainText('| рано');

  await room.newWork();
  await room.press('Краска');
  await room.click([4, 4]);
  await room.write(robotProgram('  вниз; закрасить; вправо'));
  await page.waitForFunction(() => localStorage.getItem('kletka.replies')?.includes('вниз; закрасить; вправо'));
  const picture = await room.picture();
  await page.reload();
  await room.expectRobot(1, 1, 1);
  await expect.poll(async () => (await room.picture()) === picture).toBe(true);
  await room.editor.press('Control+End');
  await page.keyboard.insertText('| ещё раньше');

  // No replies were recorded for this text, so the page waits and does not show the earlier one.
  await page.reload();
  await expect(room.editor).toHaveCount(0);
  await expect(page.locator('#unsupported')).toBeHidden();
  await releaseCore(page);
  await expect(room.editor).toContainText('| ещё раньше');
});

test('a link is never preceded by another work', async ({ page }) => {
  const room = new Classroom(page);
  await holdCore(page);
  await page.goto(ADDRESS + readSource('app/web/tests/fixtures/link-v1.txt').trim());
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await expect(room.editor).toHaveCount(0);
  await releaseCore(page);
  await expect(room.editor).toContainText('алг');
  await expect(room.editor).not.toContainText('стена с проходом');
});

test('the core is compiled once, and a worker starts when needed, even if its script is fetched late', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const compile = WebAssembly.compile.bind(WebAssembly);
    WebAssembly.compile = (bytes) => {
      performance.mark('compile');
      return compile(bytes);
    };
    window.Worker = class extends Worker {
      constructor(address: string | URL) {
        super(address);
        performance.mark('worker', { detail: String(address) });
      }
    };
  });
  const marks = (name: string) =>
    page.evaluate(
      (of) => performance.getEntriesByName(of).map((mark) => String((mark as PerformanceMark).detail)),
      name,
    );
  const room = new Classroom(page);
  await room.open();
  expect(await marks('worker')).toHaveLength(1);
  await room.press('Проверить');
  await expect(room.status).toContainText('2 балла');
  expect(await marks('compile')).toHaveLength(1);
  const [address = ''] = await marks('worker');
  const fromSameAddress = page.waitForEvent('worker', (worker) => worker.url() === address);
  await page.evaluate((late) => void Object.assign(window, { late: new Worker(late) }), address);
  const late = await fromSameAddress;
  await expect.poll(() => late.evaluate(() => typeof self.onmessage)).toBe('function');
});

test("another core's replies and damaged ones are not used", async ({ room, page }) => {
  const stored = await page.waitForFunction(() => localStorage.getItem('kletka.replies'));
  const { core, replies } = JSON.parse(String(await stored.jsonValue())) as { core: string; replies: KnownReply[] };
  const picture = await room.picture();
  for (const spoiled of [
    { core: 'another', replies: replies.map(([name, request]) => [name, request, '{}']) },
    { core, replies: [null, ['field.draw']] },
  ]) {
    await page.addInitScript((text) => localStorage.setItem('kletka.replies', text), JSON.stringify(spoiled));
    await room.open();
    await expect.poll(async () => (await room.picture()) === picture).toBe(true);
  }
});

test('the file is ASCII, which a browser reads fastest', () => {
  expect(readFileSync(PAGE).findIndex((byte) => byte > 127)).toBe(-1);
});

test('a browser without scripts shows the notice', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ADDRESS);
  await expect(page.getByText('нужен браузер поновее')).toBeInViewport();
  await page.close();
});

test('a browser that cannot run the page is told so, and a cut file is not blamed on it', async ({ page }, info) => {
  const whole = readFileSync(PAGE, 'utf8');
  async function open(name: string, html: string): Promise<void> {
    writeFileSync(info.outputPath(name), html);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  }
  const notice = page.getByText('нужен браузер поновее');

  await open('cut.html', whole.slice(0, -500_000));
  await expect(page.locator('.notice')).toContainText('загрузилась не полностью');
  await expect(notice).toBeHidden();

  await open('unreadable-script.html', whole.replaceAll('<script>', '<script>syntax of the future'));
  await expect(notice).toBeInViewport();

  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await page.goto(ADDRESS);
  await expect(notice).toBeInViewport();
});
