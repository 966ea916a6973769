import { expect } from '@playwright/test';
import { robotProgram, test } from './classroom';
import { readSource } from './paths';

test('a task from the library is stretched, proved and remembered', async ({ room, page }) => {
  await room.press('Задачи');
  await page.getByRole('searchbox').fill('wall-passage');
  await room.press('Проход в стене');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Проход в стене');
  await page.getByRole('slider', { name: 'h', exact: true }).fill('11');
  await room.expectRobot(1, 11);
  await page.getByRole('slider', { name: 'w', exact: true }).fill('2');
  await expect(page.getByRole('spinbutton', { name: 'a', exact: true })).toHaveValue('1');

  await room.write(readSource('programs/examples/wall-passage.kum'));
  await room.press('Проверить');
  await expect(room.status).toContainText(/2 балла.*Доказано/);
  await room.press('Задачи');
  await expect(room.button('Проход в стене')).toContainText('2 балла');
});

test('a wrong answer gets its smallest failing field, ready to replay', async ({ room, page }) => {
  await room.pick('Примеры', 'Найдите ошибку');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Проход в стене');
  await room.press('Проверить');
  await expect(room.status).toContainText('0 баллов');
  await expect(page.getByRole('spinbutton', { name: 'w', exact: true })).toHaveValue(/^[23]$/);
  await expect(page.locator('.mood-crashed')).toBeVisible();
  await room.press('Повторить');
  await expect(page.locator('.mood-crashed')).toBeHidden();
  await expect(page.locator('.mood-crashed')).toBeVisible();
});

test('a counterexample may be a thousand cells wide', async ({ room, page }) => {
  await room.pick('Примеры', 'Хватит ли');
  await expect(room.editor).toContainText('1000 раз');
  await room.press('Проверить');
  await expect(page.getByRole('spinbutton', { name: 'g', exact: true })).toHaveValue('1001');
  await expect(room.button('Повторить')).toBeVisible();
  await room.press('Почему не 1 балл?');
  await expect(room.status).toContainText('слишком велика');
});

test('twelve sample fields run side by side', async ({ room, page }) => {
  await room.write(
    robotProgram('нц 3 раза', 'закрасить; вправо', 'кц', 'вправо; вправо', 'нц 4 раза', 'закрасить; вправо', 'кц'),
  );
  await room.press('12 полей');
  await expect(room.status).toContainText('Верно: 1 из 12');
  const tiles = page.getByRole('group', { name: 'Поля задачи' }).getByRole('button');
  await expect(tiles.filter({ hasText: 'не те клетки' })).toHaveCount(11);
  await tiles.nth(1).click();
  await expect(room.status).toContainText('Задача не решена');
});

test('a drawn field becomes a task that saves and opens again', async ({ room, page }) => {
  await room.newWork();
  await room.press('Сделать задачу');
  await expect(room.notice).toContainText('нет цели');
  await room.press('Метка');
  await room.drag(await room.spot([0, 0]), await room.spot([8, 0]));
  await room.write(robotProgram('закрасить', 'нц пока справа свободно', 'вправо', 'закрасить', 'кц'));
  await room.press('Сделать задачу', 'Проверить');
  await expect(room.status).toContainText(/2 балла.*Доказано/);

  const file = await room.save('Задача');
  await room.newWork();
  await room.drop({ 'ряд.toml': file });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Своя задача');
});

test('the author of a drawn task is told what was dropped, fixed or walled off', async ({ room, page }) => {
  const review = page.getByRole('region', { name: 'Как понят рисунок' });
  const draw = async (...cells: string[]) => {
    await room.newWork();
    await room.drop({ 'ряд.fil': ['5 1', '4 0', ...cells, ''].join('\n') });
    await room.expectRobot(5, 1);
    await room.press('Сделать задачу');
  };
  await draw('0 0 2 0 0 0 $ $ 1');
  await expect(room.notice).toContainText('в столбце 1, строке 1: она отгорожена');

  await draw('3 0 0 1 7 0 $ $ 0', '1 0 0 0 0 0 $ $ 1');
  await expect(review).toContainText('Закраска (1 клетка) в задачу не попала');
  await expect(review).toContainText('Радиация (1 клетка) в задачу не попала');
  await expect(review).toContainText('Участок в столбцах 1–5: длина не бывает меньше 3 клеток');
  await room.press('Скрыть');
  await expect(review).toBeHidden();

  await draw('4 0 0 0 0 0 $ Б 0');
  await expect(review).toContainText('Пустая программа решает задачу');
  await room.pick('Ещё о задаче', 'Рисовать на этом поле');
  await expect(review).toBeHidden();
});

test('a turned task has a turned solution', async ({ room }) => {
  await room.pick('Ещё о задаче', 'Повернуть');
  await expect(room.page.getByRole('region', { name: 'Задача' })).toContainText('вертикальная');
  await room.pick('Ещё о задаче', 'образец');
  await expect(room.editor).toContainText('справа стена');
  await room.press('Проверить');
  await expect(room.status).toContainText('Доказано');
});
