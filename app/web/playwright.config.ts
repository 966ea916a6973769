import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

// The shell is Chromium without its window, and opens a page in a third of the time.
const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
);

const suite = process.env.KLETKA_SUITE ?? 'test';

export default defineConfig({
  outputDir: '../../build/web/test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: process.env.KLETKA_CHROMIUM ?? onPath.find((path) => existsSync(path)),
      // For tests/warm-context.ts. A benchmark's pages start cold.
      args: suite === 'benchmark' ? [] : ['--process-per-site'],
    },
  },
  // The other kinds run only when asked for: tests/benchmarks/classroom.sh, scripts/guide-pictures and
  // scripts/try-browsers.
  testMatch: `tests/*.${suite}.ts`,
});
