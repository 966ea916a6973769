import { expect } from '@playwright/test';
import { robotProgram, solutionOf, test } from './classroom';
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

test('a turned task has a turned solution', async ({ room }) => {
  await room.pick('Ещё о задаче', 'Повернуть');
  await expect(room.page.getByRole('region', { name: 'Задача' })).toContainText('вертикальная');
  await room.pick('Ещё о задаче', 'образец');
  await expect(room.editor).toContainText('справа стена');
  await room.press('Проверить');
  await expect(room.status).toContainText('Доказано');
});

test('the library is a course by topics, and a chain has another field in place of sliders', async ({ room, page }) => {
  await room.press('Задачи');
  const topics = page.getByRole('navigation', { name: 'Темы' }).getByRole('button');
  await expect(topics.first()).toContainText('Линейные программы');
  await expect(page.locator('.task-tile canvas').first()).toBeVisible();
  expect(await page.locator('.task-tile').count()).toBeGreaterThan(100);
  expect(await page.locator('.task-tile canvas').count()).toBeLessThan(25);
  await topics.filter({ hasText: 'Величины' }).click();
  await expect(page.getByRole('heading', { name: 'Величины' })).toBeInViewport();

  await room.press('Сколько проходов');
  await expect(page.getByRole('list', { name: 'Требования к программе' })).toContainText('Используйте величины');
  await expect(page.locator('.lengths').getByRole('slider')).toHaveCount(0);
  const caption = page.locator('.field-caption');
  const example = await caption.innerText();
  await room.press('Другое поле');
  await expect(caption).not.toHaveText(example);
  const chosen = await caption.innerText();

  await room.write(robotProgram('вывод 77'));
  await room.press('Проверить');
  await expect(room.status).toContainText('0 баллов');
  await expect(page.locator('.wanted-output')).toHaveText(/^Нужно напечатать: \d$/);
  const file = await room.save('Задача');
  await room.press('Вернуть моё поле');
  await expect(caption).toHaveText(chosen);
  await room.press('Как в условии');
  await expect(caption).toHaveText(example);
  await room.drop({ 'проходы.toml': file });
  await expect(caption).toHaveText(chosen);
});

test('a task with tests has no field, and is run on a test or on typed input', async ({ room, page }) => {
  const sheet = (name: string) => page.getByRole('region', { name, exact: true }).locator('pre');
  await room.press('Задачи', 'Сумма кратных семи');
  await expect(sheet('Верный ответ')).toHaveText('35');
  await expect(room.field).toHaveCount(0);
  await expect(room.editor).not.toContainText('Робот');

  await room.write(solutionOf('sum-of-multiples').replace('\uFEFF', '').replace('= 0 то', '= 0 и число > 7 то'));
  await room.press('В конец');
  await expect(room.status).toContainText('Этот тест пройден');
  await room.press('Проверить');
  await expect(room.status).toContainText('1 балл');
  await expect(sheet('Верный ответ')).toHaveText('7');
  await expect(sheet('Напечатано')).toHaveText('0');

  await room.press('Свой ввод', 'В конец');
  await page.getByRole('textbox', { name: 'Ввод' }).fill('0');
  await page.keyboard.press('Enter');
  await expect(room.status).toContainText('Программа выполнена');
  await room.press('Все тесты', 'В конец');
  await expect(room.status).toContainText('Верно: 4 из 5');
});

test('an answer from a file, or to a variant, earns its badge; a link stays on the shelf', async ({ room, page }) => {
  await room.press('Задачи', 'Проход в стене');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Проход в стене');
  await room.pick('Ещё о задаче', 'Отразить');
  await expect(room.field).not.toHaveAccessibleName(/столбце 1,/);
  await room.drop({ 'ответ.kum': solutionOf('wall-passage', '--mirror') });
  await expect(room.editor).toContainText('нц пока');
  await room.press('Проверить');
  await expect(room.status).toContainText('2 балла');
  await room.press('Задачи');
  await expect(room.button('Проход в стене')).toContainText('2 балла');

  const link = readSource('app/web/tests/fixtures/link-v1.txt').trim();
  await page.evaluate((hash) => (location.hash = hash), link.replace(/^.*#/, ''));
  await room.expectRobot(2, 2, 2);
  await room.newWork();
  await room.press('Мои работы');
  await expect(page.locator('.shelf-entry strong')).toHaveText(['Без названия', 'Версия 1', 'ответ']);
});

test('a refused length leaves its box, and a slider keeps its scale while it is held', async ({ room, page }) => {
  const stairs = '{ each = "i = 1..n", x = "i", y = "i" }';
  await room.drop({
    'a.toml': `unknown = ["n = 1.."]\n[field]\nrobot = { x = 0, y = 0 }\n[goal]\npaint = [${stairs}]`,
  });
  const [box, slider] = [page.getByRole('spinbutton', { name: 'n' }), page.getByRole('slider', { name: 'n' })];
  await box.fill('60');
  await box.press('Enter');
  await expect(slider).toHaveValue('60');
  await box.fill('999999');
  await box.press('Enter');
  await expect(room.notice).toBeVisible();
  await expect(box).toHaveValue('60');
  await slider.press('ArrowLeft');
  await expect(box).toHaveValue('59');
  await expect(slider).toHaveAttribute('max', '60');
  expect(await room.save('Задача')).toContain('example = { "n" = 59 }');
});
