// Homework out and back, from files on the disk.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import { Classroom, robotProgram, solutionOf, test } from './classroom';
import { NATIVE, readSource } from './paths';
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

/** Each first sheet as LibreOffice reads it: text is quoted, and numbers are not. It is slow to start, so it takes all. */
function inLibreOffice(folder: string, ...paths: string[]): string[] {
  const profile = `-env:UserInstallation=${pathToFileURL(folder).href}/profile`;
  const filter = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true';
  execFileSync('soffice', [profile, '--headless', '--convert-to', filter, '--outdir', folder, ...paths]);
  return paths.map((path) => readFileSync(path.replace(/xlsx$/, 'csv'), 'utf8'));
}

test('the whole round: set, solve, hand in, mark, and keep the register', async ({ room, page, browser }, info) => {
  const folder = info.outputPath('files');
  const teachersPage = page.url();
  await enterClassList(room, '9А', [FIRST, SECOND, ABSENT, '01.09', '=1+1']);
  await tickTasks(room, 'ДЗ 1', ['До стены', 'Стена с проходом'], 2);
  await page.getByLabel('Дата').fill('2020-09-01');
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
    await room.dropFromDisk(file, pupilsPage, worksheet);
    await room.press('Записать в журнал', 'Открыть журнал');
    await expect(page.getByText('Нет в списке класса')).toBeHidden();
    await expect(lineOf(room, FIRST)).toHaveText(['2', '?', '2', '?', '2', '']);
    await expect(lineOf(room, ABSENT)).toHaveText(['·', '·', '', '—', '0', '']);
    await room.button(/^ДЗ 1/).click();
    await page.getByLabel('Срок сдачи').fill('2020-09-08');
    await submit(room);
    await room.press('Класс');
    await room.pick('Добавить работы', 'Текст');
    await page.getByLabel('Тексты и ссылки').fill(`Здравствуйте!\n${text}\nИзвините, что поздно`);
    await submit(room, 'Добавить');
    await page.getByLabel('Работы получены').fill('2020-09-08');
    await room.press('Записать в журнал', 'Открыть журнал');
    await expect(lineOf(room, SECOND).nth(2)).toHaveText('2');
    await expect(lineOf(room, SECOND).nth(3)).not.toHaveClass(/late/);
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

  await room.button(/^ДЗ 1/).click();
  const slips = readFileSync(await saveHandout(room, folder, /^Листки/), 'utf8');
  expect(slips).toContain('&lt;img src=x&gt;');
  await room.press('Закрыть');
  const registerFile = await room.downloadInto(folder, () => room.press('Сохранить файл'));

  await test.step('the workbooks of the page and of the command line open in LibreOffice', async () => {
    const fromPage = await room.downloadInto(folder, () => room.press('Таблица Excel'));
    const fromCommand = join(folder, 'command.xlsx');
    execFileSync(NATIVE, ['register', 'show', registerFile, '--xlsx', fromCommand, '--lang', 'ru'], {
      stdio: 'ignore',
    });
    const table = [
      '"Ученик","01.09 ДЗ 1","Средняя","Баллы"',
      '"ученик 01",5,5,4',
      '"ученик 02",5,5,3',
      '"007",,,0',
      '"01.09",,,0',
      '"=1+1",,,0\n',
    ].join('\n');
    expect(inLibreOffice(folder, fromPage, fromCommand)).toEqual([table, table]);
  });

  await test.step('another computer needs the copy, or the register', async () => {
    const other = new Classroom(await browser.newPage());
    await other.open();
    await other.dropFromDisk(ownCopy);
    await expect(other.notice).toContainText('ДЗ 1 - копия учителя.kletka-assignment');
    await expect(other.editor).not.toContainText('assignment');
    await other.dropFromDisk(file);
    await expect(other.page.getByRole('heading', { name: /ответы на задание «ДЗ 1»/ })).toBeVisible();
    await other.chooseFiles('Открыть копию задания', ownCopy);
    await expect(other.rows.first()).toContainText('2 / 2');
    await other.dropFromDisk(registerFile);
    await expect(lineOf(other, SECOND)).toHaveText(['2', '1', '3', '5', '3', '5']);
    await other.drop({ 'чужой.kletka-register': '{"kletka":' });
    await expect(other.notice).toBeVisible();
    await lineOf(other, SECOND).first().click();
    await other.page.getByText('Это работа другого ученика?').click();
    await other.page.getByLabel('Чья она').selectOption(ABSENT);
    await submit(other, 'Передать всё задание');
    await expect(lineOf(other, ABSENT).first()).toHaveText('2');
    await expect(lineOf(other, SECOND).first()).toHaveText('·');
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
  await page.getByRole('checkbox', { name: 'Сумма кратных семи', exact: true }).click();
  await room.fillStorage();
  await room.press('Создать задание');
  const exam = await saveHandout(room, info.outputPath('2'), /^Страница/);
  await expect(page.getByRole('alert')).toContainText(['только первый тест', 'не запоминает журнал']);
  expect(readFileSync(exam, 'utf8').match(/\[\[test\]\]\\ninput/g)).toHaveLength(1);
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
  await room.press('Задача 3');
  await expect(page.getByRole('region', { name: 'Верный ответ' })).toContainText('35');
  await room.press('Задача 1: начата');
  await expect(room.editor).toContainText('в классе');
  await room.press('Сдать');
  expect(await room.download(() => room.button(/^Сохранить файл/).click())).toContain('в классе');
});

test('a long register draws the columns in sight, each under its own heading', async ({ room, page }) => {
  const tasks = Array.from({ length: 150 }, (_, at) => ({
    name: `t${at + 1}`,
    title: '',
    max_points: 200,
    source: '',
  }));
  const results = [{ pupil: FIRST, works: tasks.map(({ name }, at) => ({ task: name, points: at + 1 })) }];
  const assignments = [{ id: 'm1', title: 'Курс', date: '2026-09-01', tasks, results }];
  const book = { kletka: 'register', format: 1, title: '9А', pupils: [{ name: FIRST }], assignments };
  await room.drop({ '9А.kletka-register': JSON.stringify(book) });
  const cell = (task: number) => page.locator(`[data-task=t${task}]`);
  await expect(cell(1)).toHaveText('1');
  await expect(cell(120)).toHaveCount(0);
  const heading = page.getByRole('columnheader', { name: '120', exact: true });
  await heading.scrollIntoViewIfNeeded();
  await expect(cell(120)).toHaveText('120');
  expect((await cell(120).boundingBox())?.x).toBeCloseTo((await heading.boundingBox())?.x ?? NaN, 0);
  await cell(120).focus();
  for (let task = 121; task <= 145; ++task) {
    await cell(task).waitFor();
    await page.keyboard.press('ArrowRight');
  }
  await expect(cell(145)).toBeFocused();
  await room.press('По задачам');
  await expect(lineOf(room, FIRST).first()).toHaveText(String((150 * 151) / 2));
});

test('the register keeps the keyboard in its cells', async ({ room, page }) => {
  const names = Array.from({ length: 40 }, (_, at) => `ученик ${at + 10}`);
  const tasks = Array.from({ length: 30 }, (_, at) => ({ name: `t${at + 1}`, title: '', max_points: 2, source: '' }));
  const results = names.map((pupil) => ({ pupil, works: [{ task: 't1', points: 2 }] }));
  const assignments = [{ id: 'm1', title: 'Курс', date: '2026-09-01', tasks, results }];
  const pupils = names.map((name, at) => ({ name, listed: at < 39 }));
  await page.setViewportSize({ width: 390, height: 780 });
  await room.drop({
    '9А.kletka-register': JSON.stringify({ kletka: 'register', format: 1, title: '9А', pupils, assignments }),
  });
  const cell = (pupil: number, task = 1) => page.locator(`[data-pupil="ученик ${pupil}"] [data-task=t${task}]`);
  await cell(48).press('Enter');
  await page.getByLabel('Ваши баллы').selectOption('1');
  await submit(room);
  await expect(cell(48)).toBeFocused();
  await expect(page.getByText('Нет в списке класса')).toBeAttached();
  await page.keyboard.press('ArrowDown');
  await expect(cell(49)).toBeFocused();
});

test('a wide register is printed whole, on sheets that each have the names', async ({ room, page }) => {
  const names = Array.from({ length: 35 }, (_, at) => `ученик ${at + 10}`);
  let number = 0;
  // Too long for a sheet; sharing one; and filling the last, so that the totals do not fit.
  const assignments = [30, 3, 3, 20].map((length, at) => {
    const tasks = Array.from({ length }, () => ({ name: `t${++number}`, title: '', max_points: 200, source: '' }));
    const works = tasks.map(({ name }) => ({ task: name, points: 100 + Number(name.slice(1)) }));
    const results = [{ pupil: 'ученик 44', works }];
    return { id: `m${at}`, title: `Урок ${at}`, date: `2026-09-0${at + 1}`, tasks, results };
  });
  const pupils = names.map((name) => ({ name, listed: true }));
  await room.drop({
    '9А.kletka-register': JSON.stringify({ kletka: 'register', format: 1, title: '9А', pupils, assignments }),
  });
  await expect(lineOf(room, 'ученик 44').first()).toHaveText('101');
  const pdf = await page.pdf({ format: 'A4', margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' } });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
  const sheets = page.locator('.on-paper table');
  await expect(sheets).toHaveCount(0);

  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(sheets).toHaveCount(4);
  expect(await sheets.locator('tbody th').allTextContents()).toEqual([...names, ...names, ...names, ...names]);
  const line = sheets.locator('[data-pupil="ученик 44"]');
  const points = Array.from({ length: number }, (_, at) => String(101 + at));
  expect(await line.locator('[data-task]').allTextContents()).toEqual(points);
  await expect(line.locator('.mark')).toHaveCount(assignments.length);
  await expect(line.locator('.total')).toHaveCount(2);
  const rightEdges = await sheets.evaluateAll((all) => all.map((sheet) => sheet.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(718);
});

test("deleting says that the teacher's copy goes too, with its hidden tests", async ({ room, page }) => {
  await room.drop({ '9А.kletka-register': readSource('tests/homework/fixtures/register-v1.kletka-register') });
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.message());
    void dialog.dismiss();
  });
  await page.locator('th.assignment button').first().click();
  await expect(room.button(/^Копия учителя/)).toBeVisible();
  await room.press('Удалить задание', 'Закрыть', 'Список класса', 'Удалить журнал');
  const warning = expect.stringMatching(/копия учителя.*скрытые тесты/);
  await expect.poll(() => asked).toEqual([warning, warning]);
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

test('the round on a phone, where a pupil first picks the wrong variant', async ({ room, page }, info) => {
  const teachersPage = page.url();
  const expectToFit = async () =>
    expect(await page.locator('main:visible').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 390, height: 740 });
  await enterClassList(room, '9А', [FIRST]);
  await tickTasks(room, 'ДЗ', ['Стена с проходом'], 4);
  await page.getByLabel('Кому какой').selectOption('choice');
  await expectToFit();
  await room.press('Создать задание');
  await room.open(pathToFileURL(await saveHandout(room, info.outputPath(), /^Страница/)).href);

  await page.getByLabel('Вариант').selectOption('2');
  await giveName(room, 'учиник 01');
  await expect(page.getByRole('alert')).toContainText('нет в списке класса');
  await room.press('Другой ученик');
  await page.getByLabel('Вариант').selectOption('2');
  await giveName(room, FIRST);
  await room.press('Стена с проходом');
  await page.getByRole('tab', { name: 'Условие', selected: true }).waitFor();
  await page.getByRole('tab', { name: 'Программа' }).click();
  await room.write(solutionOf('wall-gap@3').replace('кц', ''));
  await room.press('Все задачи', 'Другой ученик');
  await page.getByLabel('Вариант').selectOption('3');
  await giveName(room, FIRST);
  await room.press('Стена с проходом');
  await expect(room.editor).toContainText('закрасить');
  await expectNoScrolling(page);
  const program = await room.downloadInto(info.outputPath(), () => room.pick('Ещё', 'Сохранить программу'));
  expect(basename(program)).toBe('ученик 01 - задача 1 - вариант 3.kum');
  await room.press('Сдать');
  await expectOnScreen(room.button(/^Сохранить файл/), room.button(/^Скопировать текст/));
  const message = await page.getByLabel('Текст для сообщения').inputValue();

  await room.open(teachersPage);
  await room.press('Класс', 'Вставить текст');
  await page.getByLabel('Тексты и ссылки').fill(message);
  await submit(room, 'Добавить');
  await room.marked();
  await expectToFit();
  await room.rows.locator('th').click();
  await expect(page.locator('.replayed')).toContainText(FIRST);
  await room.write(solutionOf('wall-gap@3'));
  await room.press('Зачесть исправленную', 'Записать в журнал', 'Открыть журнал');
  await expect(lineOf(room, FIRST).nth(2)).toHaveText('5');
  await expectToFit();
  await room.press('Класс', 'Вернуть текст ученика');
  await expect(room.button('Вернуть текст ученика')).toBeHidden();
  await room.marked();
  await room.press('Открыть журнал');
  await expect(lineOf(room, FIRST).nth(2)).toHaveText('?');
});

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
      if (await room.button(menu).isHidden()) await room.press('Меню');
      await room.press(menu);
      await expectOnScreen(page.getByRole('menu'));
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
    }
  }
  await page.getByRole('tab', { name: 'Условие' }).click();
  await expect(page.locator('.statement')).toBeInViewport();
  expect(await room.save('Картинка поля')).toMatch(/^.PNG/);
});
