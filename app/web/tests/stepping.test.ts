// The editor, stepping and recording, where they once lost or changed work.

import { expect, type Page } from '@playwright/test';
import { withCommand } from '../src/editor/commands';
import { followPlaces } from '../src/editor/following';
import { robotProgram, test } from './classroom';

async function answer(page: Page, line: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Ввод' }).fill(line);
  await page.keyboard.press('Enter');
}

test('a recorded command goes to the end of the main algorithm', () => {
  expect(withCommand('алг\nнач\n  \nкон\nалг б\nнач\nкон', 'вниз')).toBe('алг\nнач\n  вниз\nкон\nалг б\nнач\nкон');
  expect(withCommand('нач | кон\nвывод "кон", конь\nКон', 'вниз')).toBe('нач | кон\nвывод "кон", конь\nвниз\nКон');
  expect(withCommand('алг нач вверх кон', 'вниз')).toBe('алг нач вверх \nвниз\nкон');
  expect(withCommand('вверх', 'вниз')).toBe('вверх\nвниз');
});

test('places follow their words through added lines and mended words', () => {
  const before = 'вправо; вправо\nналево\nвниз\nвправо';
  const after = 'использовать Робот\nалг\nнач\n  вправо\n  вправо\n  влево\n  вниз\n  вправо\nкон\n';
  const places = [0, before.indexOf('налево'), before.lastIndexOf('вправо')];
  const wanted = [after.indexOf('вправо'), after.indexOf('влево'), after.lastIndexOf('вправо')];
  expect(followPlaces(before, after, places)).toEqual(wanted);
});

test('Enter never takes a suggestion that was not chosen, and Tab does', async ({ room, page }) => {
  await room.newWork();
  await page.locator('.cm-line').nth(3).click();
  for (const [typed, offered, key] of [
    ['цел число', 'число ходов', 'Enter'],
    ['закра', 'закрасить', 'Tab'],
  ] as const) {
    await page.keyboard.type(typed);
    await room.suggestion(offered).waitFor();
    // A list that has only just opened ignores keys.
    await page.waitForTimeout(150);
    await page.keyboard.press(key);
  }
  await expect.poll(() => room.text()).toBe(robotProgram('  цел число', '  закрасить'));
});

test('an edit that ends a playing run is indented', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('  нц 5000 раз', '    вправо; влево', '  кц'));
  await page.getByRole('slider', { name: 'Скорость' }).press('Home');
  await room.editor.press('F9');
  await expect(room.currentLine).toBeVisible();
  await room.editor.press('Control+a');
  await page.keyboard.insertText(robotProgram('нц 2 раза', 'вниз', 'кц'));
  await expect.poll(() => room.text()).toBe(robotProgram('  нц 2 раза', '    вниз', '  кц'));
});

test('arrows leave a run alone, and recording goes on from its end, in sight', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('вправо', 'вправо', 'вывод 7'));
  await room.press('Шаг вперёд');
  await room.expectRobot(2, 1);
  await page.keyboard.press('ArrowDown');
  await room.field.press('ArrowDown');
  await room.press('В конец');
  await room.output.click();
  await page.keyboard.press('ArrowDown');
  await room.press('Шаг назад');
  await expect(room.steps).toHaveText('шаг 3 из 4');

  const record = room.button('Записывать команды в программу');
  await record.click();
  await room.press('вниз');
  await room.expectRobot(3, 2);
  await expect(room.editor).toContainText(/вывод 7\s*вниз\s*кон/);
  await room.press('Режим проектора');
  await expect(record).toBeInViewport();
  await room.press('Режим проектора', 'Сбросить');
  await expect(record).toHaveAttribute('aria-pressed', 'false');
  await room.write(robotProgram('вверх'));
  await record.click();
  await expect(room.status).toContainText('Записывать пока некуда');
  await room.newWork();
  await expect(record).toHaveAttribute('aria-pressed', 'false');
});

test('each «ввод» asks, and the run goes on at the pace that it had', async ({ room, page }) => {
  await room.newWork();
  const reading = ['цел а, б; лит с; сим з', 'ввод а', 'ввод б, с', 'ввод з'];
  await room.write(robotProgram(...reading, 'нц 300 раз кц', 'вывод а, б, с, з'));
  await room.press('Шаг вперёд', 'Шаг вперёд');
  await answer(page, '1 9');
  await expect(room.variables).toContainText('а1');
  await expect(room.button('Продолжить')).toBeVisible();
  await expect(room.currentLine).toContainText('ввод а');
  await room.press('В конец');
  for (const line of ['2', 'три', '4']) {
    await answer(page, line);
    await expect(room.output).toContainText(line);
  }
  await expect(room.output).toContainText('12три4');
});

test('breakpoints stop on «алг», «нач» and «кц», and variables stay in view', async ({ room, page }) => {
  await room.newWork();
  const main = 'использовать Робот\nцел общая = 1\nалг\nнач\nцел к = 5; спуск(6)\nнц 2 раз\nвниз\nкц\nкон\n';
  await room.write(
    main + 'алг спуск(цел г)\nнач\nесли г > 1 то спуск(г - 1) иначе дно все\nкон\nалг дно\nнач\nвправо\nкон',
  );
  for (const line of ['4', '8', '14']) await page.locator('.cm-lineNumbers').getByText(line, { exact: true }).click();
  await room.press('Выровнять');
  await expect(page.locator('.cm-line')).toHaveCount(23);
  await page.getByRole('slider', { name: 'Скорость' }).fill('8');
  await room.press('Запустить');
  await expect(room.steps).toContainText('шаг 1 из');
  await room.press('Продолжить');
  await expect(room.currentLine).toContainText('дно');
  await expect(room.variables.locator('tr', { hasText: 'к5' })).toBeInViewport({ ratio: 0.9 });
  for (const row of [2, 3]) {
    await room.press('Продолжить');
    await room.expectRobot(2, row);
  }
  await room.press('Продолжить');
  await expect(room.status).toContainText('Программа выполнена');
  await expect(room.variables).toContainText('к5');
});

test('a pause on the way to the end shows a step with its variables', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('цел к = 0', 'нц', 'к := к + irand(0, 1)', 'кц'));
  const timeline = page.getByRole('slider', { name: 'Шаг выполнения' });
  await room.press('В конец');
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThanOrEqual(10_000);
  await room.press('Пауза');
  // Waits for the leap that was under way: the core answers in order.
  await room.save('Поле для КуМира');
  await expect(room.steps).toHaveText(/^шаг (.+) из \1\+$/);
  await expect(room.variables).toContainText(/к\d+/);
});
