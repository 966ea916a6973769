// Takes the pictures of the lesson, the mazes and the report: scripts/guide-pictures.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from './classroom';
import { NATIVE, source } from './paths';
import { takePicture } from './pictures';

test('a paused lesson in a picture', async ({ room, page }) => {
  for (let step = 1; step <= 25; ++step) {
    await room.press('Шаг вперёд');
    await expect(page.getByText(`шаг ${step} из`)).toBeVisible();
  }
  await takePicture(room, 'classroom');
});

test('the mazes in pictures', async ({ room, page }) => {
  await page.setViewportSize({ width: 1200, height: 680 });
  for (const [example, name] of [
    ['Жук в лабиринте', 'bug'],
    ['Треугольный лабиринт', 'triangles'],
  ] as const) {
    await room.pick('Примеры', example);
    await expect(page.getByLabel('Название работы')).toHaveValue(example);
    await expect(page.getByLabel('Длина пути')).toContainText('ход');
    await takePicture(room, `maze-${name}`);
  }
});

test('the report in a picture', async ({ room, page }, info) => {
  const report = info.outputPath('report.html');
  execFileSync(NATIVE, ['grade', source('programs/class'), '--task', 'wall-gap', '--lang', 'ru', '--report', report]);
  await page.setViewportSize({ width: 1180, height: 970 });
  await page.goto(pathToFileURL(report).href);
  await takePicture(room, 'report');
});
