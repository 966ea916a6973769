// Most of a short test's time is the page's start, and most of that is compiling. Chromium shares compiled code within
// a process, so tests take turns in one context, where a blank page keeps the process and the core's code alive.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, type Page, test as base } from '@playwright/test';
import { source } from './paths';

async function openKeeper(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const keeper = await (await browser.newContext(options)).newPage();
  // Any file will do: they all have one storage, and with --process-per-site one process.
  await keeper.goto(pathToFileURL(source('app/web/tests/fixtures/link-v1.txt')).href);
  await keeper.evaluate(
    async (packed) => {
      const bytes = await (await fetch(`data:;base64,${packed}`)).arrayBuffer();
      Object.assign(window, { core: await WebAssembly.compile(bytes) });
    },
    readFileSync(source('build/web/kletka_core.wasm'), 'base64'),
  );
  return keeper;
}

async function forgetAll(keeper: Page): Promise<void> {
  const context = keeper.context();
  await Promise.all(context.pages().flatMap((page) => (page === keeper ? [] : page.close())));
  await context.clearPermissions();
  await keeper.evaluate(async () => {
    localStorage.clear();
    for (const { name = '' } of await indexedDB.databases()) {
      await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
    }
  });
}

/** Each test begins with no tabs and empty storage. Scripts and routes belong on its page, since the context stays. */
export const test = base.extend<object, { keepers: Map<string, Page> }>({
  keepers: [
    async ({ browser }, use) => {
      await use(new Map());
      await Promise.all(browser.contexts().map((context) => context.close()));
    },
    { scope: 'worker' },
  ],
  context: async ({ browser, keepers, viewport, hasTouch, isMobile, deviceScaleFactor, contextOptions }, use) => {
    const options = { ...contextOptions, viewport, hasTouch, isMobile, deviceScaleFactor };
    const key = JSON.stringify(options);
    const keeper = keepers.get(key) ?? (await openKeeper(browser, options));
    keepers.set(key, keeper);
    await use(keeper.context());
    await forgetAll(keeper);
  },
});
