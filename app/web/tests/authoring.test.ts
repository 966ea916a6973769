// A teacher makes tasks of every kind without seeing a task file.

import { expect, type Page } from '@playwright/test';
import { draftNoteOf } from '../src/authoring/draft';
import { robotProgram, test } from './classroom';
import { corridor, MARKS_OPENINGS } from './corridors';
import { readSource } from './paths';

function partsOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Сделать задачу' });
  return {
    dialog,
    fields: dialog.getByRole('list', { name: 'Поля получившейся задачи' }).getByRole('listitem'),
    review: dialog.getByRole('region', { name: 'Как понята задача' }),
    drawings: page.getByRole('button', { name: /^Рисунок/ }),
    task: page.getByRole('region', { name: 'Задача', exact: true }),
  };
}

test('several drawings become a chain, and come back after a reload and from its file', async ({ room, page }) => {
  const { dialog, drawings, fields, review, task } = partsOf(page);
  await room.drop({ 'a.fil': corridor('..o..'), 'b.fil': corridor('.o..o.o.'), 'решение.kum': MARKS_OPENINGS });
  await expect(drawings).toHaveCount(2);
  await room.press('Сделать задачу');
  await expect(fields).toHaveCount(12);
  await expect(review).toContainText(/Решение получает 2 балла.*Доказано/);
  await dialog.getByLabel('Название').fill('Двери');
  await dialog.getByRole('textbox', { name: 'Условие' }).fill('Закрасьте клетки под "дверями".');
  await dialog.getByLabel('Требовать').selectOption('if');
  await room.press('Готово');
  await expect(task).toContainText(/Двери.*под "дверями".*Используйте команду «если»/s);
  await expect(room.button('Другое поле')).toBeVisible();

  await page.reload();
  await room.pick('Ещё о задаче', 'Изменить задачу');
  await dialog.getByRole('textbox', { name: 'Условие' }).fill('Новое условие.');
  await room.press('Готово');
  await expect(task).toContainText('Новое условие.');
  const file = await room.save('Задача');
  await room.press('Мои работы');
  await expect(page.locator('.shelf-entry', { hasText: 'Двери' })).toHaveCount(1);

  await room.press('Новая работа');
  await expect(task).toBeHidden();
  await room.drop({ 'Двери.toml': file });
  await room.pick('Ещё о задаче', 'Изменить задачу');
  await expect(dialog.getByRole('radio', { name: 'Любые поля' })).toBeChecked();
  await room.press('К рисункам', 'Рисунок b');
  await expect(page.getByRole('spinbutton', { name: 'Ширина' })).toHaveValue('8');
  await expect(room.editor).toContainText('если сверху свободно');

  await room.drop({ 'Двери.toml': file.replace('Новое условие.', 'Правка в Блокноте.') });
  await room.pick('Ещё о задаче', 'Изменить задачу');
  await expect(dialog.getByRole('radio', { name: 'Как в исходной' })).toBeChecked();
  await expect(dialog.getByRole('textbox', { name: 'Условие' })).toHaveValue('Правка в Блокноте.');
  await expect(drawings).toHaveCount(2);
});

test('drawings are drawn, copied and kept, and the teacher is told what is wrong with them', async ({ room, page }) => {
  const { dialog, drawings, review } = partsOf(page);
  await room.press('Задачи', 'Нарисовать свою', 'Метка');
  await room.drag(await room.spot([0, 0]), await room.spot([8, 0]));
  await expect(room.button('Отменить')).toBeEnabled();
  await room.pick('Ещё рисунок', 'Пустой');
  await expect(room.button('Отменить')).toBeDisabled();
  await page.reload();
  await room.press('Сделать задачу');
  await expect(dialog).toContainText('Рисунок 2. На рисунке нет цели');
  await expect(room.button('Готово')).toBeDisabled();
  await room.press('К рисункам');
  page.once('dialog', (question) => void question.accept());
  await room.press('Удалить рисунок');
  await expect(drawings).toHaveCount(1);

  await room.press('Сделать задачу');
  await expect(review).toContainText('нет решения');
  await dialog.getByRole('radio', { name: 'Только эти поля' }).check();
  await dialog.getByLabel('Требовать').selectOption('while');
  await dialog.getByLabel('Запретить').selectOption('loop');
  await expect(dialog).toContainText('требовать цикл «нц пока» и запрещать цикл');
  await room.press('Убрать: цикл', 'Готово');
  await expect(page.locator('.lengths')).toHaveText('В этой задаче одно поле.');
  await expect(room.button(/полей|Все поля/)).toHaveCount(0);
  await room.write(robotProgram('закрасить', 'нц 8 раз', 'вправо; закрасить', 'кц'));
  await room.press('Проверить');
  await expect(room.status).toContainText(/1 балл.*нц пока/s);
});

test('the solution sets the answer on fields with radiation; several finishes all count', async ({ room, page }) => {
  const { dialog, fields, review } = partsOf(page);
  const row = (radiation: number) => `3 1\n0 0\n1 0 0 1 ${radiation} 0 Б $ 0\n2 0 0 0 0 0 Б $ 0\n`;
  await room.drop({ '1.fil': row(7), '2.fil': row(12), 'a.kum': robotProgram('вправо', 'вывод радиация') });
  await room.press('Сделать задачу');
  await expect(review).toContainText('Радиация (2 клетки) в задачу не попала');
  await expect(review).not.toContainText('--');
  await dialog.getByRole('radio', { name: 'моё решение' }).check();
  await dialog.getByLabel('закраска').uncheck();
  await expect(dialog).toContainText('Не выбрано, что должно совпасть');
  await dialog.getByRole('checkbox', { name: 'вывод' }).check();
  await expect(fields).toHaveText([/ответ 7/, /ответ 12/]);
  await room.press('Готово');
  await expect(page.locator('.wanted-output')).toContainText('7');
  await room.write(robotProgram('вывод 7'));
  await room.press('Проверить');
  await expect(room.status).toContainText('0 баллов');
  await expect(room.button('Поле 2')).toHaveAttribute('aria-pressed', 'true');

  await room.pick('Ещё о задаче', 'Изменить задачу');
  await dialog.getByRole('radio', { name: 'Только эти поля' }).check();
  await room.press('Готово');
  await expect(page.locator('.lengths')).toHaveText(/^Поле «1»/);
  await room.write(robotProgram('вправо; вправо'));
  await room.press('Все поля');
  await expect(room.status).toContainText(/Верно: 2 из 2.*Других нет/s);
});

test('an endless family gets readings and a number to print, and keeps them when edited', async ({ room, page }) => {
  const { dialog, fields, task } = partsOf(page);
  const choice = (name: string) => dialog.getByRole('combobox', { name });
  await room.press('Задачи', 'Нарисовать свою', 'Метка');
  await room.drag(await room.spot([0, 0]), await room.spot([8, 0]));
  await room.press('Сделать задачу');
  await choice('Закрасить').selectOption('columns');
  await expect(dialog.getByRole('textbox', { name: 'Условие' })).toHaveValue(/через один/);
  await choice('Закрасить').selectOption('nothing');
  await choice('Напечатать').selectOption('count');
  await expect(dialog).toContainText('должна быть радиация или температура');
  await expect(dialog).not.toContainText('--');
  await choice('Измерять').selectOption('temperature');
  await choice('Значение в клетке').selectOption('<');
  await expect(dialog.getByRole('textbox', { name: 'Условие' })).toHaveValue(/температура меньше 0/);
  await expect(fields).toHaveCount(12);
  await room.press('Готово');
  await expect(task).toContainText('от -30 до 30');

  await page.reload();
  await room.pick('Ещё о задаче', 'Изменить задачу');
  await expect(choice('Напечатать')).toHaveValue('count');
  await room.press('Готово');
  await expect(dialog).toBeHidden();
  const counting = 'если температура < 0 то н := н + 1 все';
  await room.write(robotProgram('цел н = 0', counting, 'нц пока справа свободно', 'вправо', counting, 'кц', 'вывод н'));
  await room.press('Проверить');
  await expect(room.status).toContainText('2 балла');
});

test('Ctrl+Z takes back a solution that was dropped into a draft', async ({ room, page }) => {
  await room.press('Задачи', 'Нарисовать свою');
  await room.button('Сделать задачу').waitFor();
  await room.write(robotProgram('  вниз | своя'));
  await room.drop({ 'a.kum': robotProgram('  вправо | брошенная') });
  await expect(room.editor).toContainText('| брошенная');
  await room.editor.focus();
  await page.keyboard.press('Control+z');
  await expect(room.editor).toContainText('| своя');
});

test('an edited task keeps its topic', async ({ room }) => {
  await room.drop({ 'a.toml': readSource('programs/tasks/sum-of-multiples.toml') });
  await expect(room.page.getByRole('heading', { level: 1 })).toHaveText('Сумма кратных семи');
  await room.pick('Ещё о задаче', 'Изменить задачу');
  await room.press('Готово');
  await expect(room.button('Ещё о задаче')).toBeVisible();
  expect(await room.save('Задача')).toContain('topic = "ОГЭ, задание 16"');
});

test('tests are typed on a phone, and take their answers from the solution', async ({ room, page }) => {
  const { dialog, fields } = partsOf(page);
  await page.setViewportSize({ width: 390, height: 760 });
  await room.press('Задачи', 'Своя с тестами');
  await dialog.getByLabel('Ввод теста 1').fill('2 3');
  await dialog.getByLabel('Ответ теста 1').fill('5');
  await room.press('Ещё тест');
  await dialog.getByLabel('Ввод теста 2').fill('40 2');
  await expect(dialog).toContainText('У теста № 2 нет ответа');
  await room.press('К решению');
  await room.write('алг\nнач\nцел а, б\nввод а, б\nвывод а + б\nкон');
  await room.press('Сделать задачу');
  await expect(fields.last()).toContainText('40 2↓42');
  await expect(room.button('Готово')).toBeInViewport({ ratio: 1 });
  await room.press('Готово', 'Проверить');
  await expect(room.status).toContainText(/2 балла.*2 из 2/s);
});

test('the drawings in a task file of version 1 always open', async () => {
  const note = await draftNoteOf(readSource('app/web/tests/fixtures/drawn-v1.toml'));
  expect(note?.isStale).toBe(false);
  expect(note?.draft.drawings.map(({ name, field }) => [name, field.width])).toEqual([
    ['a', 5],
    ['b', 8],
  ]);
  expect(await draftNoteOf('#v1 испорчено')).toBeNull();
});
