// Homework out and back, from files on the disk.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import { Classroom, robotProgram, solutionOf, test } from './classroom';
import { readSource } from './paths';
import { enterClassList, giveName, lineOf, saveHandout, signIn, submit, tickTasks } from './round';

const FIRST = 'ученик 01';
const SECOND = 'ученик 02';
const ABSENT = '007';
const MARKUP = '<img src=x>';

async function solve(room: Classroom, task: string, program: string): Promise<void> {
  await room.press(task);
  await expect(room.page.getByRole('heading', { name: task })).toBeVisible();
  await room.write(program);
}

/** The first sheet as LibreOffice reads it: text is quoted, and numbers are not. */
function inLibreOffice(path: string, folder: string): string {
  const profile = `-env:UserInstallation=${pathToFileURL(folder).href}/profile`;
  const filter = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true';
  execFileSync('soffice', [profile, '--headless', '--convert-to', filter, '--outdir', folder, path]);
  return readFileSync(path.replace(/xlsx$/, 'csv'), 'utf8');
}

test('the whole round: set, solve, hand in, mark, and keep the register', async ({ room, page, browser }, info) => {
  const folder = info.outputPath('files');
  const teachersPage = page.url();
  await enterClassList(room, '9А', [FIRST, SECOND, ABSENT]);
  await tickTasks(room, '01.09', ['До стены', 'Стена с проходом'], 2);
  await room.press('Создать задание');
  const pupilsPage = await saveHandout(room, folder, /^Страница для учеников/);
  const worksheet = await saveHandout(room, folder, /^Лист для печати/);
  const ownCopy = await saveHandout(room, folder, /^Копия учителя/);
  expect(readFileSync(worksheet, 'utf8')).toMatch(/До стены.*<svg.*Стена с проходом/s);
  expect(readFileSync(pupilsPage, 'utf8')).toContain('id="library">null<');

  const { file, text } = await test.step('two pupils share a computer', async () => {
    await signIn(room, pupilsPage, FIRST);
    await expect(page.locator('.who')).toContainText('вариант 1');
    await solve(room, 'До стены', solutionOf('to-the-wall'));
    await room.press('Проверить');
    await expect(room.button('Задача 1: 2 балла')).toBeVisible();
    await expect(room.button('Ещё о задаче')).toBeHidden();
    await room.press('Все задачи');
    await solve(room, 'Стена с проходом', solutionOf('wall-gap').replace('кц', ''));
    await page.reload();
    await expect(room.editor).toContainText('закрасить');

    await room.press('Все задачи', 'Другой ученик');
    await giveName(room, SECOND);
    await expect(page.locator('.who')).toContainText('вариант 2');
    await expect(page.locator('.task-tile .badge')).toHaveCount(0);
    await solve(room, 'До стены', solutionOf('to-the-wall', '--turn', '90'));
    await room.press('Сдать');
    await expect(page.getByRole('alert')).toContainText('в задачах: 2');
    await room.button(/^Скопировать текст/).click();
    const message = await page.getByLabel('Текст для сообщения').inputValue();

    await room.press('Закрыть', 'Все задачи', 'Другой ученик');
    await giveName(room, FIRST.toUpperCase());
    await expect(page.locator('.task-tile .badge')).toHaveText([/2 балла/, /начата/]);
    await room.press('Сдать');
    return { file: await saveHandout(room, folder, /^Сохранить файл/), text: message };
  });
  expect(file).toMatch(/ученик 01.*вариант 1\.kletka$/);

  await test.step('the teacher marks a file, and then a late text', async () => {
    await room.open(teachersPage);
    await room.dropFromDisk(file);
    await room.press('Записать в журнал', 'Открыть журнал');
    await expect(lineOf(room, FIRST)).toHaveText(['2', '?', '2', '?', '2', '']);
    await expect(lineOf(room, ABSENT)).toHaveText(['·', '·', '', '—', '0', '']);
    await room.press('Класс');
    await room.pick('Добавить работы', 'Текст');
    await page.getByLabel('Тексты и ссылки').fill(`Здравствуйте!\n${text}\nИзвините, что поздно`);
    await submit(room, 'Добавить');
    await room.press('Записать в журнал', 'Открыть журнал');
    await expect(lineOf(room, SECOND).nth(2)).toHaveText('2');
  });

  await test.step('a mended slip, own points and the scale change the marks', async () => {
    await lineOf(room, FIRST).nth(1).click();
    await room.press('Открыть');
    await expect(page.locator('.replayed')).toContainText(FIRST);
    await room.write(solutionOf('wall-gap'));
    await room.press('Зачесть исправленную');
    await expect(lineOf(room, FIRST)).toHaveText(['2', '2', '4', '5', '4', '5']);
    await lineOf(room, SECOND).nth(1).click();
    await page.getByLabel('Ваши баллы').selectOption('1');
    await page.getByLabel('Заметка').fill(MARKUP);
    await submit(room);
    await room.press('Шкала');
    for (const [mark, percent] of ['10', '20', '75'].entries()) await page.getByLabel(`«${mark + 3}» от`).fill(percent);
    await submit(room);
    await expect(lineOf(room, SECOND)).toHaveText(['2', '1', '3', '5', '3', '5']);
    await page.reload();
    await expect(lineOf(room, SECOND)).toHaveText(['2', '1', '3', '5', '3', '5']);
    await expect(lineOf(room, SECOND).nth(1).getByRole('button')).toHaveAttribute('title', MARKUP);
  });

  await room.button(/^01\.09/).click();
  const slips = readFileSync(await saveHandout(room, folder, /^Листки/), 'utf8');
  expect(slips).toContain('&lt;img src=x&gt;');
  await room.press('Закрыть');
  const table = inLibreOffice(await room.downloadInto(folder, () => room.press('Таблица Excel')), folder);
  expect(table).toMatch(/^"007"/m);
  expect(table).toMatch(/^"ученик 01",.*\b5\b/m);
  const registerFile = await room.downloadInto(folder, () => room.press('Сохранить файл'));

  await test.step('another computer needs the copy, or the register', async () => {
    const other = new Classroom(await browser.newPage());
    await other.open();
    await other.dropFromDisk(file);
    await expect(other.page.getByRole('heading', { name: /ответы на задание «01.09»/ })).toBeVisible();
    await other.chooseFiles('Открыть копию задания', ownCopy);
    await expect(other.rows.first()).toContainText('2 / 2');
    await other.dropFromDisk(registerFile);
    await expect(lineOf(other, SECOND)).toHaveText(['2', '1', '3', '5', '3', '5']);
    await other.drop({ 'чужой.kletka-register': '{"kletka":' });
    await expect(other.notice).toBeVisible();
    await expect(lineOf(other, SECOND).first()).toHaveText('2');
    await other.page.close();
  });
});

test('a test with no checking, beside another assignment, in a full storage', async ({ room, page }, info) => {
  await tickTasks(room, 'Дома', ['До стены']);
  await room.drop({ 'своя.toml': readSource('programs/tasks/corridor.toml').replace('"Коридор"', '"Моя"') });
  await expect(page.getByRole('checkbox', { name: 'Моя' })).toBeChecked();
  await room.press('Создать задание');
  const home = await saveHandout(room, info.outputPath('1'), /^Страница/);
  await room.press('Закрыть');
  await page.getByLabel('Ученики могут проверять себя').uncheck();
  await room.fillStorage();
  await room.press('Создать задание');
  const exam = await saveHandout(room, info.outputPath('2'), /^Страница/);
  await expect(page.getByRole('alert')).toContainText('не запоминает журнал');
  expect(await room.download(() => room.press('Сохранить в файл'))).toContain('Моя');

  await signIn(room, home, MARKUP);
  await solve(room, 'До стены', robotProgram('| дома'));
  await signIn(room, exam, MARKUP);
  await expect(page.locator('.who')).toContainText(MARKUP);
  await expect(page.locator('.task-tile .badge')).toHaveCount(0);
  await room.fillStorage();
  await solve(room, 'До стены', robotProgram('| в классе'));
  await expect(page.getByRole('alert')).toContainText('не запоминает работу');
  await expect(room.button('Проверить')).toBeHidden();
  await page.keyboard.press('Control+Enter');
  await room.press('В конец');
  await expect(room.status).toContainText('Программа выполнена');
  await room.press('Задача 2');
  await expect(room.editor).not.toContainText('в классе');
  await room.press('Задача 1: начата');
  await expect(room.editor).toContainText('в классе');
  await room.press('Сдать');
  expect(await room.download(() => room.button(/^Сохранить файл/).click())).toContain('в классе');
});

async function expectOnScreen(...parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

async function expectNoScrolling(page: Page): Promise<void> {
  const excess = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(excess).toEqual([0, 0]);
}

test('on a phone the field, the verdict and the menus stay on the screen', async ({ room, page }) => {
  await room.pick('Примеры', 'Найдите ошибку');
  await expect(page.getByLabel('Название работы')).toHaveValue('Найдите ошибку');
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [740, 360],
    [800, 600],
  ] as const) {
    await page.setViewportSize({ width, height });
    await room.press('Проверить');
    await expect(room.status).toContainText('0 баллов');
    await room.press('Шаг назад');
    await expectOnScreen(room.field, room.status, room.button('Шаг вперёд'));
    expect((await room.field.boundingBox())?.width).toBeGreaterThan(350);
    await expectNoScrolling(page);
    for (const menu of ['Примеры', 'Сохранить', 'Ещё о задаче']) {
      await room.press(menu);
      await expectOnScreen(page.getByRole('menu'));
      await page.keyboard.press('Escape');
    }
  }
  await page.getByRole('tab', { name: 'Условие' }).click();
  await expect(page.locator('.statement')).toBeInViewport();
  expect(await room.save('Картинка поля')).toMatch(/^.PNG/);
});
