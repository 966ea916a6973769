// Saved work, links, and pages that `kletka classroom` writes.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { Classroom, robotProgram, test } from './classroom';
import { NATIVE, PAGE, readSource, source } from './paths';

const MINE = robotProgram('  вниз | моя работа');

function linkTo(json: string): string {
  return `#v1=${deflateSync(json).toString('base64url')}`;
}

async function follow(room: Classroom, fragment: string): Promise<void> {
  await room.page.evaluate((hash) => (location.hash = hash), fragment);
}

test('work survives a reload', async ({ room, page }) => {
  await room.newWork();
  await room.write(MINE);
  await room.press('Краска');
  await room.click([2, 2]);
  await room.expectRobot(1, 1, 1);
  await page.reload();
  await room.expectRobot(1, 1, 1);
  expect(await room.text()).toBe(MINE);
});

test('a link carries the lesson to another browser', async ({ room, page, browser }) => {
  await room.write(MINE);
  await page.getByRole('slider', { name: 'g', exact: true }).fill('7');
  await expect(page.getByRole('spinbutton', { name: 'g', exact: true })).toHaveValue('7');
  await room.press('Ссылка');
  const link = page.getByRole('textbox', { name: 'Ссылка', exact: true });
  await expect(link).toHaveValue(/#v1=[\w-]+$/);
  const other = new Classroom(await browser.newPage());
  await other.open(await link.inputValue());
  expect(await other.text()).toBe(MINE);
  await expect(other.page.getByRole('spinbutton', { name: 'g', exact: true })).toHaveValue('7');
  await other.page.close();
});

test('a link of version 1 opens, and the earlier work stays', async ({ room, page }) => {
  await room.write(MINE);
  await follow(room, readSource('app/web/tests/fixtures/link-v1.txt').trim());
  await room.expectRobot(2, 2, 2);
  await room.press('В конец');
  await expect(room.output).toHaveText('36');
  await room.expectRobot(3, 2, 2);
  await room.press('Мои работы');
  await page.locator('.shelf-entry', { hasText: 'Первый пример' }).click();
  await expect.poll(() => room.text()).toBe(MINE);
});

test('saved work of version 1 opens, and that of a later version is left alone', async ({ room, page }) => {
  await page.evaluate((work) => {
    sessionStorage.clear();
    localStorage.clear();
    localStorage.setItem('kletka.work.old', work);
    localStorage.setItem('kletka.work.future', '{"format":2}');
  }, readSource('app/web/tests/fixtures/work-v1.json'));
  await page.reload();
  await expect(page.getByRole('spinbutton', { name: 'n', exact: true })).toHaveValue('6');
  await room.press('Проверить');
  await expect(room.status).toContainText('Доказано');
  expect(await page.evaluate(() => localStorage.getItem('kletka.work.future'))).toBe('{"format":2}');
});

test('a bad link gets a message and changes nothing', async ({ room }) => {
  await room.write(MINE);
  const vast = { kind: 'endless', robot: [0, 0], entrance: null, leftWalls: [], topWalls: [], blocks: [], labels: [] };
  const refusals = {
    '#v1=eJyrVkrOz': 'Ссылка повреждена',
    '#v2=eJyrVkrOz': 'более новой',
    [linkTo(JSON.stringify({ program: '', field: { ...vast, painted: [[0, 0, 1e9, 1e9]] } }))]: 'Данные повреждены',
    [linkTo(JSON.stringify({ program: 'я'.repeat(200_001) }))]: 'для редактора',
    [linkTo(JSON.stringify({ program: '', padding: ' '.repeat(9 << 20) }))]: 'Ссылка повреждена',
  };
  for (const [fragment, message] of Object.entries(refusals)) {
    await follow(room, fragment);
    await expect(room.notice).toContainText(message);
  }
  expect(await room.text()).toBe(MINE);
});

test('two tabs that change one work both keep theirs', async ({ room, context }) => {
  const other = new Classroom(await context.newPage());
  await other.open();
  await other.write(robotProgram('  вправо'));
  await room.write(MINE);
  await other.page.reload();
  await expect(other.editor).toContainText('вправо');
  await room.page.reload();
  await expect(room.editor).toContainText('моя работа');
});

test('the page says when the browser will not keep the work', async ({ room, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await room.write(MINE);
  await expect(page.getByRole('alert')).toContainText('сохраните файл');
});

test('`kletka classroom` writes a lesson that opens, and goes on where it was left', async ({ room, page }, info) => {
  const program = `${robotProgram('  скажи')}ВКЛЮЧИТЬ "часть.kum"\n`;
  mkdirSync(info.outputDir, { recursive: true });
  const [binary, lesson, file] = [info.outputPath('kletka'), info.outputPath('a.html'), info.outputPath('урок.kum')];
  copyFileSync(NATIVE, binary);
  copyFileSync(PAGE, info.outputPath('kletka.html'));
  writeFileSync(file, program);
  writeFileSync(info.outputPath('часть.kum'), 'алг скажи\nнач\nвывод "</script><b>$&"\nкон\n');
  const maze = source('programs/mazes/triangles-izp.txt');
  execFileSync(
    binary,
    ['classroom', file, '--field', maze, '--from', '6,1', '--out', lesson, '--no-open', '--lang', 'ru'],
    { stdio: 'pipe' },
  );

  await room.write(MINE);
  await room.open(pathToFileURL(lesson).href);
  await room.expectRobot(1, 6);
  await room.press('В конец');
  await expect(room.output).toHaveText('</script><b>$&');
  await room.write(robotProgram('  закрасить'));
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(room.editor).toContainText('закрасить');
  await room.open();
  await room.press('Мои работы');
  await expect(page.locator('.shelf-entry strong')).toHaveCount(2);
});

test('everything can be said in English', async ({ room, page }) => {
  await room.write(robotProgram('вверх'));
  await room.press('Проверить');
  await expect(room.status).toContainText('0 баллов');
  await room.press('English');
  await expect(room.status).toContainText(/0 points.*wall/s);
  await page.reload();
  await expect(room.button('Run')).toBeVisible();
});

test("the editor's error marks follow the language", async ({ room, page }) => {
  await room.write(robotProgram('  абракадабра'));
  const mark = page.locator('.cm-lintRange-error');
  await mark.waitFor();
  await room.press('English');
  await expect(async () => {
    await page.mouse.move(0, 0);
    await mark.hover();
    await expect(page.locator('.cm-diagnostic')).toContainText(/[a-z]{4}/, { timeout: 2000 });
  }).toPass();
});

test('the keyboard alone runs and checks, and every control has a name', async ({ room, page }) => {
  await page.keyboard.press('F8');
  await page.keyboard.press('F8');
  await expect(room.steps).toContainText('шаг 2');
  await page.keyboard.press('Shift+F8');
  await expect(room.steps).toContainText('шаг 1');
  await room.editor.press('Control+Enter');
  await expect(room.status).toContainText('Доказано');
  await room.editor.press('Tab');
  await expect(room.editor).not.toBeFocused();
  await room.button('Примеры').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Числовая прямая' })).toBeVisible();
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/- (button|slider|textbox|combobox|spinbutton)(?! ")/);
});

test('the page is small, and its policy forbids the network', () => {
  expect(statSync(PAGE).size).toBeLessThan(5_000_000);
  const policy = /"Content-Security-Policy" content="([^"]*)"/.exec(readFileSync(PAGE, 'utf8'))?.[1];
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/connect-src|http|\*/);
});
