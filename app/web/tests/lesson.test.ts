import { expect } from '@playwright/test';
import { MAX_FRAMES, MAX_OUTPUT_CHARACTERS } from '../src/run/recording';
import { robotProgram, test } from './classroom';

test('the first click runs a ready example', async ({ room }) => {
  await room.press('Запустить');
  await expect(room.status).toContainText('На этом поле всё верно');
  await room.expectRobot(10, 1, 7);
});

test('typing is coloured, indented, completed and checked', async ({ room, page }) => {
  await room.newWork();
  await page.locator('.cm-line').nth(3).click();
  await page.keyboard.type('нц пока справа св');
  await room.suggestion('справа свободно').click();
  await page.keyboard.type('\nвправо\nкц');
  await expect.poll(() => room.text()).toBe(robotProgram('  нц пока справа свободно', '    вправо', '  кц'));
  await expect(page.locator('.token-command')).toHaveText('вправо');
  await expect(page.locator('.token-builtin')).toHaveText('справа свободно');

  await page.keyboard.type('\nполететь');
  await expect(page.getByRole('list', { name: 'Ошибки' })).toContainText('Строка 7');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('полететь');
  await room.press('Запустить');
  await expect(room.status).toContainText('В программе ошибка');
});

test('slips are listed and can be mended', async ({ room, page }) => {
  await room.write('Вправо\nзакрасить.');
  await expect(page.getByRole('list', { name: 'Описки' })).toContainText('Строка 2');
  await room.press('Исправить описки');
  await expect.poll(() => room.text()).toMatch(/^использовать Робот\n.*вправо\s+закрасить\n/s);
});

test('a condition that || turns into a comment is pointed out', async ({ room, page }) => {
  await room.write(robotProgram('нц пока справа свободно || снизу свободно', 'вправо', 'кц'));
  await expect(page.getByRole('list', { name: 'Описки' })).toContainText(/Строка 4.*напишите «или»/);
  await expect(page.locator('.cm-lintRange-warning')).toHaveText('||');
});

test('stepping forwards, backwards and along the timeline', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('цел к', 'к := 5', 'закрасить', 'если справа свободно то', 'вправо', 'все', 'вывод к'));
  await room.press('В конец');
  await room.expectRobot(2, 1, 1);
  await expect(room.output).toHaveText('5');

  await room.press('Шаг назад', 'Шаг назад');
  await expect(room.currentLine).toContainText('вправо');
  await expect(room.output).toBeHidden();
  await room.press('Шаг назад');
  await room.expectRobot(1, 1, 1);
  await expect(room.status).toContainText('справа свободно? да');
  await room.press('Шаг назад', 'Шаг назад');
  await room.expectRobot(1, 1, 0);
  await expect(room.variables).toContainText('5');

  await page.getByRole('slider', { name: 'Шаг выполнения' }).fill('0');
  await expect(room.variables).not.toContainText('5');
  await room.press('Шаг вперёд');
  await expect(room.steps).toContainText('шаг 1 из');
});

test('a breakpoint and «пауза» stop the run', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('вправо', 'вниз', 'пауза', 'вниз'));
  await page.locator('.cm-lineNumbers').getByText('5', { exact: true }).click();
  await room.press('Запустить');
  await expect(room.button('Продолжить')).toBeVisible();
  await room.expectRobot(2, 1);
  await room.press('Продолжить');
  await expect(room.currentLine).toContainText('пауза');
  await room.press('Продолжить');
  await expect(room.status).toContainText('Программа выполнена');
  await room.expectRobot(2, 3);
});

test('a program waits for input', async ({ room, page }) => {
  await room.pick('Примеры', 'Лесенка');
  await expect(room.editor).toContainText('лесенка');
  await room.press('Запустить');
  await page.getByRole('textbox', { name: 'Ввод' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(room.output).toHaveText('Сколько ступенек? 2\nСделано шагов: 4');
  await room.expectRobot(3, 3, 4);
});

test('a crash is shown on the field, on its line and in words', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('вправо', 'вверх'));
  await room.press('Запустить');
  await expect(room.status).toContainText('Робот разбился: сверху стена!');
  await expect(page.locator('.failed-line')).toContainText('вверх');
  await expect(page.locator('.mood-crashed')).toBeVisible();
});

test('the arrow keys drive the Robot and record its commands', async ({ room }) => {
  await room.newWork();
  await room.press('Записывать команды в программу');
  for (const key of ['ArrowRight', 'ArrowDown', 'Space', 'ArrowLeft', 'ArrowLeft']) await room.field.press(key);
  await expect(room.status).toContainText('Там стена');
  await expect.poll(() => room.text()).toBe(robotProgram('  вправо', '  вниз', '  закрасить', '  влево'));
  await room.press('В конец');
  await expect(room.status).toContainText('Программа выполнена');
  await room.expectRobot(1, 2, 1);
});

test('a long run reaches its end, and its last steps can be gone over', async ({ room }) => {
  await room.newWork();
  await room.write(robotProgram('цел с = 0', 'нц 500000 раз', 'с := с + 2', 'кц', 'вывод с'));
  await room.press('В конец');
  await expect(room.output).toHaveText('1000000');
  await room.press('Шаг назад', 'Шаг назад');
  await expect(room.output).toBeHidden();
});

test('an endless flood can be stopped, and little of it is kept', async ({ room, page }) => {
  await room.newWork();
  await room.write(robotProgram('нц', 'вывод "<b>", irand(1, 9), "</b>", нс', 'кц'));
  const timeline = page.getByRole('slider', { name: 'Шаг выполнения' });
  await room.press('В конец');
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThan(10 * MAX_FRAMES);
  await room.press('Пауза');
  await expect(room.status).toContainText('Пауза');
  const kept = await timeline.evaluate((slider: HTMLInputElement) => Number(slider.max) - Number(slider.min));
  expect(kept).toBeLessThan(MAX_FRAMES);
  expect((await room.output.textContent())?.length).toBe(MAX_OUTPUT_CHARACTERS);
  await expect(room.output).toContainText('</b>');
  await room.press('Сбросить');
  await expect(room.status).toContainText('Робот готов');
});

test('a loop that repeats itself is named', async ({ room }) => {
  await room.newWork();
  await room.write(robotProgram('нц', 'вправо', 'влево', 'кц'));
  await room.press('В конец');
  await expect(room.page.locator('.failed-line')).toContainText('нц');
});
