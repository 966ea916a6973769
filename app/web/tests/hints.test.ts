import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { type Classroom, robotProgram, test } from './classroom';
import { PAGE, readSource } from './paths';
import { call, loadCore } from './wasm';

const UNDER_WALL = ['нц пока сверху стена', 'закрасить', 'вправо', 'кц'];
const OVER_GAP = ['нц пока сверху свободно', 'вправо', 'кц'];
const IF_FOR_LOOP = robotProgram(...UNDER_WALL, 'если сверху свободно то', 'вправо', 'все', ...UNDER_WALL);
const WALL_GAP = { name: 'wall-gap', source: readSource('programs/tasks/wall-gap.toml') };

const hintOf = ({ page }: Classroom) => page.getByRole('region', { name: 'Подсказка' });

// The page opens on the task wall-gap.
test('a hint gives one rung a press, marks the line of the cause, and starts again for a new text', async ({
  room,
}) => {
  const [hint, marked] = [hintOf(room), room.page.locator('.hinted-line')];
  const rungs = hint.getByRole('heading');
  await room.write(IF_FOR_LOOP);

  await room.press('Проверить');
  await expect(room.status).toContainText('ошибка видна уже на рисунке из условия');
  await expect(room.status).toContainText('проход в 2 клетки');
  await room.press('Маленькое поле');
  await expect(room.status).toContainText('самое маленькое поле');

  await room.press('Подсказка');
  await expect(rungs).toHaveText(['Что случилось']);
  await expect(hint).toContainText('Цикл в строке 11 не выполнился ни разу');
  await expect(marked).toHaveCount(0);
  await room.press('Подсказка');
  await expect(marked).toHaveText('если сверху свободно то');
  await expect(hint).not.toContainText('снова и снова');
  await room.press('Ещё подсказка');
  await expect(hint).toContainText('снова и снова');
  await expect(hint.locator('ins')).toHaveCount(0);
  await room.press('Подсказка');
  await expect(hint.locator('ins')).toHaveText(['нц пока сверху свободно', 'кц']);
  await expect(room.button('Подсказка')).toBeDisabled();
  expect(await room.text()).toContain('если');

  await room.write(robotProgram(...UNDER_WALL, ...OVER_GAP, ...UNDER_WALL));
  await expect(hint).toContainText('к прежнему тексту');
  await room.press('Новая подсказка');
  await expect(hint.getByRole('listitem')).toHaveText(/Программа верна/);
  await expect(marked).toHaveCount(0);
  await room.press('Убрать подсказку');
  await expect(hint).toBeHidden();
});

test('the page works during a long search, which can be cancelled', async ({ room }) => {
  const hint = hintOf(room);
  await room.write(robotProgram(...Array<string>(20).fill('вниз; закрасить; влево')));
  await room.press('Подсказка');
  await expect(hint.getByRole('heading')).toHaveCount(1);
  // The search is never sent, so it lasts as long as the test needs.
  await room.page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, 'postMessage') as (this: Worker, message: unknown) => void;
    Worker.prototype.postMessage = function (this: Worker, message: { request?: { level?: string } }) {
      if (message.request?.level !== 'change') post.call(this, message);
    };
  });
  await room.press('Подсказка', 'Проверить');
  await expect(room.status).toContainText('0 баллов');
  await expect(hint).toContainText('Ищем ошибку');
  await hint.getByRole('button', { name: 'Отменить' }).click();
  await expect(room.button('Ещё подсказка')).toBeVisible();

  await room.write(robotProgram('вбок'));
  await room.press('Подсказка');
  await expect(hint).toContainText('Строка 4. Нет такой команды');
});

test("an assignment's limit on hints is kept", async ({ room }, info) => {
  const core = await loadCore();
  for (const hints of ['where', 'none'] as const) {
    const choices = { title: 'ДЗ', date: '2026-09-01', checking: true, hints, variants: 1, deal: 'name' } as const;
    const made = await call(core, 'assignment.make', { ...choices, tasks: [WALL_GAP], pupils: '', language: 'ru' });
    const path = info.outputPath(`${hints}.html`);
    writeFileSync(path, await call(core, 'assignment.page', { assignment: made.assignment.text }, readFileSync(PAGE)));
    await room.page.goto(pathToFileURL(path).href);
    await room.page.getByLabel('Фамилия и имя').fill('ученик 01');
    await room.press('Начать');
    await room.page.getByRole('button', { name: /Стена с проходом/ }).click();
    await room.button('Проверить').waitFor();
    if (hints === 'none') return expect(room.button('Подсказка')).toBeHidden();
    await room.write(IF_FOR_LOOP);
    await room.press('Подсказка', 'Ещё подсказка');
    await expect(hintOf(room)).toContainText('больше подсказок нет');
    await expect(hintOf(room).getByRole('heading')).toHaveText(['Что случилось', 'Где искать']);
    await expect(room.button('Подсказка')).toBeDisabled();
  }
});

test('the class is grouped by cause, and each pupil has a least fix', async ({ room }) => {
  await room.press('Класс');
  await room.drop({
    'ученик 01.kum': IF_FOR_LOOP,
    'ученик 02.kum': robotProgram('если сверху стена то | <b>', 'закрасить; вправо', 'все', ...OVER_GAP, ...UNDER_WALL),
    'ученик 03.kum': robotProgram('вправо', ...UNDER_WALL, ...OVER_GAP, ...UNDER_WALL, 'закрасить'),
    'ученик 04.kum': robotProgram(...UNDER_WALL, ...OVER_GAP, ...UNDER_WALL),
    'ученик 05.kum': robotProgram('нц 2 раза', 'кц'),
    'wall-gap.toml': WALL_GAP.source,
  });
  await room.page.getByRole('button', { name: /Задача «/ }).click();
  await expect(room.rows.locator('.nearness')).toHaveText([
    'в одном шаге от верного',
    'в одном шаге от верного',
    'нужно 2 исправления',
    'далеко от верного',
  ]);
  await room.rows.nth(1).locator('summary').click();
  await room.page.getByRole('button', { name: /Путают «если» и «пока»/ }).click();
  await expect(room.rows).toHaveCount(2);
  await expect(room.rows.last().locator('ins').first()).toHaveText('нц пока сверху стена | <b>');
});
