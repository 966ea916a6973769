// The lesson on phones, small screens and the projector.

import { expect, type Locator } from '@playwright/test';
import { robotProgram, test } from './classroom';

test.use({ hasTouch: true });

async function expectInSight(...parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

test('a phone draws, drives, answers and types, with what is needed in sight', async ({ room, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await room.button('Меню').tap();
  await room.button('Мои работы').tap();
  await room.button('Новая работа').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(room.button('Мои работы')).toBeHidden();
  await page.getByRole('tab', { name: 'Программа' }).press('ArrowRight');
  await expectInSight(room.button('Очистить поле'), room.button('вниз'), page.getByLabel('Вид поля'));
  for (const key of ['вниз', 'вниз', 'вправо', 'закрасить', 'вверх', 'влево']) await room.button(key).tap();
  await room.expectRobot(1, 2, 1);
  await room.button('Краска').tap();
  await expect.poll(async () => (await room.field.boundingBox())?.height).toBeGreaterThan(300);
  await page.touchscreen.tap(...(await room.spot([4, 4])));
  await room.expectRobot(1, 1, 1);

  await page.getByRole('tab', { name: 'Программа' }).tap();
  await room.write(robotProgram('цел а', 'ввод а', 'вывод а * 2'));
  // What a keyboard leaves of the screen, upright and sideways.
  const keyboards = [
    { width: 360, height: 320 },
    { width: 740, height: 170 },
  ];
  for (const size of keyboards) {
    await page.setViewportSize(size);
    await expect.poll(async () => (await page.locator('.cm-editor').boundingBox())?.height).toBeGreaterThan(160);
  }
  await page.keyboard.press('Shift+F9');
  await page.getByRole('textbox', { name: 'Ввод' }).fill('21');
  for (const size of keyboards) {
    await page.setViewportSize(size);
    await expectInSight(page.getByRole('textbox', { name: 'Ввод' }), room.button('Ввести'));
  }
  await room.button('Ввести').tap();
  await page.setViewportSize({ width: 740, height: 340 });
  await expect(room.output).toContainText('42');
  await expectInSight(room.field, room.status, room.variables, room.button('Повторить'));

  await room.write(robotProgram(...Array<string>(20).fill('закрасить'), 'вверх'));
  await room.button('В конец').tap();
  await expectInSight(room.currentLine);
  await page.getByRole('tab', { name: 'Поле и пульт' }).tap();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('tab', { name: 'Программа' }).tap();
  await expectInSight(room.currentLine, room.field, room.status);
});

test('the keyboard alone opens the folded menu, and goes through its lists', async ({ room, page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await room.button('Меню').focus();
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectInSight(page.getByRole('menu', { name: 'Примеры' }));
  await page.keyboard.press('Escape');
  await expect(room.button('Примеры')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(room.button('Меню')).toBeFocused();
  for (const key of ['Enter', 'Tab', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(room.editor).toContainText('проход в стене');
  await expect(room.button('Примеры')).toBeHidden();
  await expect(room.button('Меню')).toBeFocused();
});

test('the folded menu closes on a press that comes before the next frame', async ({ room, page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const wasOpen = await room.button('Меню').evaluate(async (toggle: HTMLElement) => {
    toggle.click();
    // Lets the page answer, and does not let it paint.
    await Promise.resolve();
    const { ariaExpanded } = toggle;
    document.body.click();
    return ariaExpanded;
  });
  expect(wasOpen).toBe('true');
  await expect(room.button('Примеры')).toBeHidden();
});

test('the projector shows the remote and every variable, and can be turned off at any size', async ({ room, page }) => {
  const codeSize = () => room.editor.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const main = robotProgram('цел а = 1, б = 2, в = 3, г = 4, д = 5, ширина = 6', 'вывод а', 'ход(7)');
  await room.write(`${main}алг ход(цел длина)\nнач\nцел к = 8\nвывод 1 / 0\nкон`);
  await room.press('В конец');
  for (const [width, height, growth] of [
    [1366, 768, 1.5],
    [1024, 768, 1.3],
    [800, 600, 1.2],
  ] as const) {
    await page.setViewportSize({ width, height });
    const usual = await codeSize();
    await room.press('Режим проектора');
    await expect.poll(codeSize).toBeGreaterThan(usual * growth);
    await expectInSight(room.field, room.status, room.button('Повторить'), room.button('Справка'));
    await expectInSight(room.variables.locator('tr').nth(7), room.currentLine);
    if (width <= 860) await page.getByRole('tab', { name: 'Поле и пульт' }).tap();
    await expectInSight(room.button('вниз'), room.button('Записывать команды в программу'));
    await room.press('Режим проектора');
    await expect.poll(codeSize).toBe(usual);
  }
});
