// Черепаха, Чертежник, Водолей and Кузнечик on the page.

import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { type Classroom, solutionOf, test } from './classroom';
import { NATIVE, readSource } from './paths';
import { saveHandout, signIn, tickTasks } from './round';

function programOf(executor: string, ...lines: string[]): string {
  return [`использовать ${executor}`, 'алг', 'нач', ...lines, 'кон', ''].join('\n');
}

/** How many pixels of the last picture have just this colour. */
async function pixelsOf(room: Classroom, colour: [number, number, number]): Promise<number> {
  await room.drawn();
  return room.field.last().evaluate((canvas: HTMLCanvasElement, wanted) => {
    const data = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (wanted.every((part, index) => data[at + index] === part)) ++count;
    return count;
  }, colour);
}

async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('Черепаха: the exam text is drawn, stepped back, measured, and recorded into', async ({ room, page }) => {
  await room.drop({ 'егэ.kum': readSource('programs/executors/exam-two-rectangles.kum') });
  await expect(room.status).toContainText('Черепаха готова');
  await expect(room.button('Проверить')).toBeHidden();
  await room.press('Сосчитать точки');
  const figures = page.getByRole('region', { name: 'Измерения' });
  await expect(figures).toContainText(/внутри81из них на линиях16На границе46.*Площадь103Периметр46/);
  const inUnion = await pixelsOf(room, [0x31, 0x58, 0xd6]);
  await page.getByLabel('Область').selectOption('intersection');
  await expect(figures).toContainText(/внутри12На границе18.*Площадь20/);
  await expect.poll(async () => (await pixelsOf(room, [0x31, 0x58, 0xd6])) / inUnion).toBeCloseTo(12 / 81, 1);
  await room.press('Сосчитать точки');
  await page.getByRole('slider', { name: 'Шаг выполнения' }).fill('3');
  await expect(room.field).toHaveAccessibleName('Черепаха в точке (0, 6) · хвост опущен · 1 отрезок');
  await room.press('Записывать команды в программу', 'выбрать чернила(синий)', 'вперед(1)');
  await expect(room.editor).toContainText(/выбрать чернила синий\s*Вперёд 1/);
  await expect(room.field).toHaveAccessibleName(/хвост опущен · 9 отрезков/);

  await room.press('Мои работы', 'Черепаха', 'Записывать команды в программу');
  await type(page, 'Длина', '2.5');
  await room.press('выбрать чернила(красный)', 'опустить хвост', 'вперед(2.5)');
  await room.field.press('ArrowRight');
  await room.field.press('ArrowUp');
  const commands = ['выбрать чернила(красный)', 'опустить хвост', 'вперед(2.5)', 'вправо(90)', 'вперед(2.5)'];
  await expect.poll(() => room.text()).toBe(programOf('Черепаха', ...commands.map((line) => `  ${line}`)));
  await expect(room.status).toContainText('в точке (2.5, 2.5) · хвост опущен · 2 отрезка');
  expect(await pixelsOf(room, [255, 0, 0])).toBeGreaterThan(200);
});

test('Робот and Чертежник work side by side', async ({ room }) => {
  await room.pick('Примеры', 'График радиации');
  await expect(room.field).toHaveCount(2);
  await room.press('В конец');
  await expect(room.status).toContainText('8 ходов · Чертежник в точке (8, 0.5)');
  await expect(room.field.first()).toHaveAccessibleName(/столбце 9/);
  await room.press('Сбросить', 'вправо', 'сместиться в точку(1, 1)');
  await expect(room.field.last()).toHaveAccessibleName(/в точке \(1, 1\)/);
  await expect(room.field.first()).toHaveAccessibleName(/столбце 2/);
});

test('Водолей: its vessels are opened, edited, saved and sent by a link', async ({ room, page }) => {
  await room.drop({ 'плохой.vod': '3 5 0\n4 0 0\n1 1 1\n' });
  await expect(room.notice).toContainText('плохой.vod, строка 2');
  await room.drop({ 'два.vod': '3 5 0\n0 0 0\n4 4 4\n' });
  await expect(room.field).toHaveAccessibleName('A = 0, B = 0 · 0 команд');
  await type(page, 'Объём C', '8');
  await expect(room.field).toHaveAccessibleName(/C = 0/);
  await type(page, 'Налито C', '8');
  await expect(room.field).toHaveAccessibleName(/C = 8/);
  await room.press('Записывать команды в программу', 'перелей из C в B', 'перелей из B в A', 'вылей A');
  await expect(room.field).toHaveAccessibleName('A = 0, B = 2, C = 3 · 3 команды');
  expect(await room.save('Обстановка')).toMatch(/^3 5 8\n;.*\n0 0 8\n;.*\n4 4 4$/m);

  await room.press('Ссылка');
  const box = page.getByRole('textbox', { name: 'Ссылка', exact: true });
  await expect(box).toHaveValue(/#v1=/);
  const link = await box.inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await room.open(link);
  await room.press('В конец', 'Шаг назад', 'Шаг назад');
  await expect(room.field).toHaveAccessibleName('A = 3, B = 2, C = 3 · 2 команды');
});

test('Кузнечик: flags and paint step back, a border stops it, and its line is kept', async ({ room, page }) => {
  await room.pick('Примеры', 'Флажки');
  await expect(page.locator('.token-command').first()).toHaveText('назад 3');
  await room.press('В конец');
  await expect(room.field).toHaveAccessibleName(/точке 9 · флажков 3 из 3 · закрашено точек: 3/);
  const paint = await pixelsOf(room, [0xff, 0xd4, 0x5e]);
  await page.getByRole('slider', { name: 'Шаг выполнения' }).fill('4');
  await expect(room.field).toHaveAccessibleName(/точке 7 · флажков 1 из 3 · закрашено точек: 1/);
  expect((await pixelsOf(room, [0xff, 0xd4, 0x5e])) / paint).toBeLessThan(0.6);

  await room.press('назад 3', 'назад 3');
  await expect(room.status).toContainText('Так нельзя');
  await type(page, 'Флажки', '1 два');
  await expect(room.notice).toContainText('целые числа');
  await type(page, 'Вперёд на', '7');
  await expect(room.button('вперед 7')).toBeVisible();
  await page.reload();
  await room.press('вперед 7');
  await expect(room.field).toHaveAccessibleName(/точке 7/);
  expect(await room.save('Обстановка')).toMatch(/^7 3\n;.*\n0\n;.*\n-4 12\n;.*\n-3 4 9$/m);
});

test('after a run, the remote records on from where the program ended', async ({ room }) => {
  for (const [executor, written, pressed, end] of [
    ['Водолей', 'наполни B', 'перелей из B в A', /A = 3, B = 2/],
    ['Кузнечик', 'вперед 3', 'назад 2', /точке 1\b/],
    ['Чертежник', 'опустить перо; сместиться в точку(2, 3)', 'сместиться в точку(1, 1)', /\(1, 1\).*2 отрезка/],
  ] as const) {
    await room.drop({ [`${executor}.kum`]: programOf(executor, written) });
    await expect(room.status).toContainText(`${executor} готов`);
    await room.press('В конец');
    await expect(room.status).toContainText('выполнена');
    await room.press('Записывать команды в программу', pressed);
    await expect(room.field).toHaveAccessibleName(end);
    await expect.poll(() => room.text()).toContain(`${pressed}\nкон`);
  }
});

test('tasks show their goal, their wrong lines, and the least number of commands', async ({ room, page }) => {
  await room.drop({ 'draw-house.toml': readSource('programs/tasks/draw-house.toml') });
  await expect.poll(() => room.text()).toBe(programOf('Чертежник', '  '));
  await expect.poll(() => pixelsOf(room, [0xf7, 0xd6, 0x7c])).toBeGreaterThan(1000);
  await room.drop({ 'дом.kum': readSource('programs/executors/house-wrong.kum') });
  await expect(room.editor).toContainText('опустить перо');
  await room.press('Проверить');
  await expect(room.status).toContainText(/\(0, 4\).*\(6, 4\)/);
  await expect(page.locator('.legend')).toHaveText('не хватаетлишнее');
  expect(await pixelsOf(room, [0xd1, 0x2f, 0x3c])).toBeGreaterThan(50);

  await room.drop({ 'hop-flags.toml': readSource('programs/tasks/hop-flags.toml'), 'а.kum': solutionOf('hop-flags') });
  await expect(room.status).toContainText('Кузнечик готов');
  await expect(page.locator('.statement')).toContainText('Нужно побывать в точках: -3, 4, 9.');
  await room.press('В конец');
  await expect(room.status).toContainText('Цель достигнута');
  await room.press('Проверить');
  await expect(room.status).toContainText(/2 балла.*8/);

  await room.pick('Ещё о задаче', 'Изменить задачу');
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
  await room.press('К решению');
  await expect(room.button('вперед 5')).toBeVisible();
});

test('a pupil solves a task of an assignment by the remote, and the teacher marks it', async ({ room }, info) => {
  const folder = info.outputPath('files');
  await tickTasks(room, 'Переливания', ['Четыре литра']);
  await room.press('Создать задание');
  const copy = await saveHandout(room, folder, /^Копия учителя/);
  await signIn(room, await saveHandout(room, folder, /^Страница для учеников/), 'ученик 01');
  await room.press('Четыре литра', 'Записывать команды в программу');
  const pour = 'перелей из B в A';
  await room.press('наполни B', pour, 'вылей A', pour, 'наполни B', pour);
  await expect(room.field).toHaveAccessibleName('A = 3, B = 4 · 6 команд');
  await expect.poll(() => room.text()).toContain('  наполни B\n  перелей из B в A\nкон');
  await room.press('Проверить');
  await expect(room.status).toContainText('2 балла');
  await room.press('Сдать');
  const work = await saveHandout(room, folder, /^Сохранить файл/);
  expect(execFileSync(NATIVE, ['grade', work, '--assignment', copy, '--json'], { encoding: 'utf8' })).toContain(
    '"points":2',
  );
});

test('a large drawing is the same however its step was reached', async ({ room }) => {
  const spiral = ['цел к', 'опустить хвост', 'нц для к от 1 до 900', 'вперед(к / 10); вправо(89)', 'кц'];
  await room.drop({ 'спираль.kum': programOf('Черепаха', ...spiral) });
  await expect(room.status).toContainText('Черепаха готова');
  await room.press('В конец');
  await expect(room.status).toContainText(/выполнена.*900 отрезков/);
  const whole = await pixelsOf(room, [255, 255, 255]);
  await room.page.getByRole('slider', { name: 'Шаг выполнения' }).fill('2253');
  await expect(room.field).toHaveAccessibleName(/750 отрезков/);
  expect(await pixelsOf(room, [255, 255, 255])).toBeGreaterThan(whole + 1000);
  await room.press('В конец');
  await expect(room.status).toContainText('выполнена');
  expect(await pixelsOf(room, [255, 255, 255])).toBe(whole);
});
