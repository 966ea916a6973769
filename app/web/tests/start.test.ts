// What the page shows before its core is ready, and in a browser that cannot run it.

import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { checksum } from '../src/bytes';
import type { KnownReply } from '../src/core/replies';
import { newContent, toFragment } from '../src/lesson/content';
import { Classroom, robotProgram, test } from './classroom';
import { PAGE, readSource } from './paths';
import { tickTasks } from './round';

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

/** Waits until the remembered replies hold `text`, and returns them. */
async function repliesHold(page: Page, text: string): Promise<string> {
  const stored = () => page.evaluate(() => localStorage.getItem('kletka.replies') ?? '');
  await expect.poll(stored, { intervals: [100] }).toContain(text);
  return stored();
}

/**
 * From the next load on, the page reads these as its remembered replies. An init script must not touch the storage
 * itself: Chromium sometimes answers so early a request with one that is empty and keeps nothing.
 */
async function giveReplies(page: Page, replies: string): Promise<void> {
  await page.addInitScript((text) => {
    Storage.prototype.getItem = function (this: Storage, key) {
      return key === 'kletka.replies' ? text : ((this[key] as string | undefined) ?? null);
    };
  }, replies);
}

function storedWorks(page: Page): Promise<string> {
  return page.evaluate(() => String(Object.entries(localStorage).filter(([key]) => key.startsWith('kletka.work.'))));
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
  await repliesHold(page, 'вниз; закрасить; вправо');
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

test('a link outlives a reload before the core is ready, and one that comes meanwhile is opened', async ({ page }) => {
  const room = new Classroom(page);
  await holdCore(page);
  await page.goto(ADDRESS + (await toFragment(newContent({ program: '| первая ссылка' }))));
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.reload();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.goto(ADDRESS + (await toFragment(newContent({ program: '| вторая ссылка' }))));
  await releaseCore(page);
  await expect(room.editor).toContainText('| вторая ссылка');
  await expect(page).toHaveURL(ADDRESS);
  expect(await storedWorks(page)).toContain('| первая ссылка');
});

for (const [button, outcome] of [
  ['Проверить', '2 балла'],
  ['В конец', 'На этом поле всё верно'],
] as const) {
  test(`«${button}» before the core is ready is not undone by the indenting that follows`, async ({ page }) => {
    const room = new Classroom(page);
    await holdCore(page);
    await page.goto(ADDRESS);
    await room.editor.press('Control+Home');
    await page.keyboard.insertText('      ');
    await room.press(button);
    await releaseCore(page);
    await expect(room.status).toContainText(outcome);
  });
}

test('what is drawn and dropped before the core is ready is kept', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('  вниз | моя'));
  await repliesHold(page, '| моя');
  const cell = await room.spot([4, 4]);
  await holdCore(page);
  await page.reload();
  await room.drawn();
  await room.press('Краска');
  await page.mouse.click(...cell);
  await room.drop({ 'брошенная.kum': robotProgram('  вправо | брошенная') });
  await releaseCore(page);
  await expect(room.editor).toContainText('| брошенная');
  await room.expectRobot(1, 1, 1);
  expect(await storedWorks(page)).toContain('| моя');
});

test('two files that are dropped in turn before the core is ready both open', async ({ page }) => {
  const room = new Classroom(page);
  await holdCore(page);
  await page.goto(ADDRESS);
  await room.editor.waitFor();
  await room.drop({ 'a.kum': robotProgram('  вправо | брошенная') });
  await room.drop({ 'b.fil': '3 2\n2 1\n' });
  await releaseCore(page);
  await room.expectRobot(3, 2, 0);
  await expect(room.editor).toContainText('| брошенная');
});

test('a tab that waits for the core does not write over what another saves meanwhile', async ({ room, page }) => {
  await room.write(robotProgram('  вниз | сначала'));
  const second = new Classroom(await page.context().newPage());
  await giveReplies(second.page, '');
  await holdCore(second.page);
  await second.page.goto(ADDRESS);
  await expect.poll(() => second.page.workers().length).toBeGreaterThan(0);
  await room.write(robotProgram('  вниз | потом'));
  await expect.poll(() => storedWorks(second.page)).toContain('| потом');
  await releaseCore(second.page);
  await expect(second.editor).toContainText('| сначала');
  expect(await storedWorks(second.page)).toContain('| потом');
});

test("another core's replies and damaged ones are not used, and spoil no work", async ({ room, page }) => {
  await room.newWork();
  await room.press('Краска');
  await room.click([4, 4]);
  await room.expectRobot(1, 1, 1);
  await room.write(robotProgram('  вниз | моя'));
  const stored = await repliesHold(page, '| моя');
  const [seal = '', json = ''] = stored.split('\n');
  const wrong = JSON.stringify(
    (JSON.parse(json) as KnownReply[]).map(([name, request, reply]) => [
      name,
      request,
      name === 'field.edit' ? '{}' : reply,
    ]),
  );
  for (const spoiled of [`another-core ${checksum(wrong)}\n${wrong}`, `${seal}\n${wrong}`, stored.slice(0, -9)]) {
    await giveReplies(page, spoiled);
    await room.open();
    await room.expectRobot(1, 1, 1);
  }
});

test('in a full storage the replies give way to the work', async ({ room, page }) => {
  await repliesHold(page, 'task.show');
  await page.evaluate(() => {
    for (let size = 1 << 23, number = 0; size > 0;) {
      try {
        localStorage.setItem(`other.${number++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await room.editor.press('Control+Home');
  await page.keyboard.insertText('| это не поместилось бы рядом с ответами ядра\n');
  await expect.poll(() => storedWorks(page)).toContain('это не поместилось бы');
});

test('with its storage forbidden the page starts, warns and checks', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('forbidden', 'SecurityError');
        },
      });
    }
  });
  const room = new Classroom(page);
  await room.open();
  await expect(page.getByRole('alert')).toContainText('не запоминает работу');
  await room.press('Проверить');
  await expect(room.status).toContainText('2 балла');
});

test("a pupils' page holds nothing of the screen, even from a copy that the browser saved", async ({ room, page }) => {
  await room.write(robotProgram('  вниз | решение учителя'));
  await repliesHold(page, 'решение учителя');
  const copy = test.info().outputPath('saved-as.html');
  writeFileSync(copy, await page.content());
  await room.open(pathToFileURL(copy).href);
  await tickTasks(room, 'ДЗ', ['До стены'], 1);
  await room.press('Создать задание');
  const pupils = await room.download(() => page.getByRole('button', { name: 'Страница для учеников' }).click());
  expect(['решение учителя', 'welcome-replies.json":'].filter((text) => pupils.includes(text))).toEqual([]);
});

test('the first frame has its fonts, and the rest of the script is not run before it is needed', async ({ page }) => {
  await page.addInitScript(() => {
    const seen: string[] = [];
    Object.assign(window, { seen });
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ removedNodes }) => [...removedNodes])) {
        if (!(node instanceof HTMLScriptElement)) continue;
        seen.push([...document.scripts].find(({ text }) => text === node.text)?.id ?? '');
      }
      if (seen.length > 0 || !document.querySelector('.cm-line')) return;
      seen.push(...Array.from(document.fonts, ({ status }) => status));
    }).observe(document, { childList: true, subtree: true });
  });
  const seen = () => page.evaluate(() => (window as unknown as { seen: string[] }).seen);
  const room = new Classroom(page);
  await room.open();
  await expect.poll(seen).toEqual(['loaded', 'loaded', 'loaded', 'loaded', './aids.js']);
  await room.press('12 полей');
  await expect.poll(seen).toContain('./SamplesView.js');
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

  await open('cut-early.html', whole.slice(0, 700_000));
  await expect(page.getByText('загрузилась не полностью')).toBeInViewport();

  await open('unreadable-script.html', whole.replaceAll('<script>', '<script>syntax of the future'));
  await expect(notice).toBeInViewport();

  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await page.goto(ADDRESS);
  await expect(notice).toBeInViewport();
});
