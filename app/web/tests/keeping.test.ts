// Drawings, works and files that the page once lost, changed or refused.

import { deflateSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { fragmentIn, fromFragment } from '../src/lesson/content';
import { type Files, robotProgram, test } from './classroom';
import { readSource } from './paths';
import { submit } from './round';

/** Answers the page's questions with `answers` in turn, and lists them. */
function answering(page: Page, ...answers: boolean[]): string[] {
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    void (answers[asked.push(dialog.message()) - 1] ? dialog.accept() : dialog.dismiss());
  });
  return asked;
}

test('a drawing or a work is not wiped without a question, and Ctrl+Z brings a drawing back', async ({
  room,
  page,
}) => {
  const asked = answering(page, false, true, false, true, false, true);
  const [width, kind] = [page.getByLabel('Ширина'), page.getByLabel('Вид поля')];
  const resize = async (cells: number) => {
    await width.fill(String(cells));
    await width.press('Enter');
  };
  await room.drop({ 'поле.fil': '9 7\n0 0\n1 1 0 1 0 0\n6 2 0 1 0 0\n' });
  await room.expectRobot(1, 1, 2);
  await resize(8);
  await expect(room.button('Отменить')).toBeEnabled();
  await resize(4);
  await expect(width).toHaveValue('8');
  await resize(4);
  await room.expectRobot(1, 1, 1);
  await resize(1);
  await room.expectRobot(1, 1, 0);
  await resize(9);
  await room.expectRobot(1, 1, 2);

  await kind.selectOption('triangles');
  await expect(kind).toHaveValue('room');
  await kind.selectOption('triangles');
  await room.expectRobot(1, 1, 0);
  await page.keyboard.press('Control+z');
  await room.expectRobot(1, 1, 2);
  await room.press('Очистить поле');
  await room.expectRobot(1, 1, 0);
  await page.keyboard.press('Control+z');
  await room.expectRobot(1, 1, 2);

  const program = await room.text();
  await room.write(robotProgram('  вниз'));
  await room.button('Запустить').press('Control+z');
  await expect.poll(() => room.text()).toBe(program);
  await room.expectRobot(1, 1, 2);

  await room.newWork();
  await room.press('Мои работы');
  await room.button('Удалить: Первый пример').dblclick();
  await expect(page.locator('.shelf-entry')).toHaveCount(2);
  await room.press('Удалить: Первый пример');
  await expect(page.locator('.shelf-entry')).toHaveCount(1);
  expect(asked.map((question) => question.split(' ')[0]).join()).toBe('Часть,Часть,Рисунок,Рисунок,Удалить,Удалить');
});

test('a program says where it will run, hides its hidden lines, and reaches its files', async ({ room, page }) => {
  const hidden = ['алг спуск', 'нач', 'вниз', 'кон', 'алг @тестирование', 'нач', 'путь', 'кон']
    .map((line) => `${line}|@hidden\n`)
    .join('');
  const visible = 'использовать Робот\nалг путь\nнач\nспуск\nкон\n';
  await room.drop({ 'первая.kum': hidden + visible });
  await expect(room.status).toContainText('без своего поля');
  await expect(room.button('Проверить')).toBeHidden();
  expect(await room.text()).toBe(visible);
  await room.press('Выровнять');
  const tidied = visible.replace('спуск', '  спуск');
  await expect.poll(() => room.text()).toBe(tidied);
  await room.press('вправо');
  await room.expectRobot(2, 1);
  await page.reload();
  await expect(page.getByRole('note')).toHaveText('скрытых строк: 8');
  await room.press('В конец');
  await room.expectRobot(1, 2);
  expect(await room.save('Программа')).toBe(`\uFEFF${tidied}${hidden}`);
  await room.write('алг другой\nнач\nспуск\nкон');
  await expect(page.getByRole('list', { name: 'Ошибки' })).toContainText('В скрытых строках');

  const helper = (name: string, command: string) => `алг ${name}\nнач\n${command}\nкон\n`;
  await room.drop({
    'Ходы.kum': `${helper('ход', 'прыжок; прыжок')}ВКЛЮЧИТЬ "прыжки.kum"\n`,
    'главная.kum': `${robotProgram('ход')}ВКЛЮЧИТЬ "общее/ходы.kum"\n`,
  });
  await expect(page.getByRole('list', { name: 'Ошибки' })).toContainText('прыжки.kum');
  await room.drop({ 'прыжки.kum': helper('прыжок', 'вправо') });
  await expect(page.getByRole('note')).toHaveText('общее/прыжки.kum · общее/ходы.kum');
  await room.press('В конец');
  await room.expectRobot(3, 1);

  await room.pick('Примеры', 'Найдите ошибку');
  await room.button('Проверить').waitFor();
  await room.drop({ 'ответ.kum': robotProgram('вниз') });
  await expect(room.status).toContainText('в задаче «Проход в стене»');
  await room.press('Открыть без задачи');
  await expect(room.button('Проверить')).toBeHidden();

  await room.drop({ 'Иванов.kum': robotProgram('вниз'), 'Петров.kum': robotProgram('вправо') });
  await expect(room.button('Класс')).toHaveAttribute('aria-current', 'page');
});

test('a crash out of sight marks the call that led there, and an included file can be read', async ({ room, page }) => {
  const asHidden = (...lines: string[]) => lines.map((line) => `${line}|@hidden\n`).join('');
  const failedLine = page.locator('.failed-line');
  const open = async (files: Files, shown: string) => {
    await room.drop(files);
    await expect(room.editor).toContainText(shown);
    await room.press('В конец');
  };
  const visible = `${robotProgram('спуск', 'подъём')}алг спуск\nнач\nвниз\nкон\n`;
  await open(
    { 'а.kum': visible + asHidden('алг подъём', 'нач', 'спуск', 'нц 99 раз', 'вверх', 'кц', 'кон') },
    'подъём',
  );
  await expect(room.status).toContainText('В скрытых строках (вызов в строке 5).');
  await expect(failedLine).toHaveText('подъём');

  await open({ 'б.kum': `использовать Робот\nцел н = 1\n${asHidden('алг', 'нач', 'вверх', 'кон')}` }, 'цел н');
  await expect(room.status).toContainText('В скрытых строках. ');
  await expect(failedLine).toHaveCount(0);

  const part = 'алг прыжок | <img src=x>\nнач\nвврех\nкон\n';
  const secret = asHidden('алг тайна', 'нач', 'кон');
  const including = (command: string) => `${robotProgram(command)}ВКЛЮЧИТЬ "ходы.kum"\n`;
  await open({ 'в.kum': including('прыжок'), 'ходы.kum': secret + part }, 'прыжок');
  await page.getByRole('list', { name: 'Ошибки' }).getByRole('button').click();
  const dialog = page.getByRole('dialog', { name: 'ходы.kum' });
  await expect(dialog).toContainText(part);
  await expect(dialog.locator('mark')).toHaveText('вврех');
  await expect(dialog).toContainText('скрытых строк: 3');
  await expect(dialog).not.toContainText('тайна');
  await expect(page.locator('.cm-lintRange')).toHaveCount(0);
  await room.press('Закрыть');

  await open({ 'г.kum': including('сальто'), 'ходы.kum': 'алг сальто\nнач\nвверх\nкон\n' }, 'сальто');
  await expect(room.status).toContainText('ходы.kum, строка 3 (вызов в строке 4): ');
  await expect(failedLine).toHaveText('сальто');

  // A class that is dropped meanwhile hides the lesson, whose dialog must not go on blocking the page.
  await room.press('ходы.kum');
  await expect(dialog).toBeVisible();
  await room.drop({ 'Иванов.kum': robotProgram('вниз'), 'Петров.kum': robotProgram('вправо') });
  await expect(room.button('Класс')).toHaveAttribute('aria-current', 'page');
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('what came with a program outlives a second drop, and the way out of a task leaves its answer', async ({
  room,
  page,
}) => {
  await room.drop({
    'главная.kum': `${robotProgram('ход')}ВКЛЮЧИТЬ "ходы.kum"|@hidden\nалг сдвиг|@hidden\nнач|@hidden\nвпрво|@hidden\nкон|@hidden\n`,
    'ходы.kum': 'алг ход\nнач\nвниз\nкон\n',
  });
  await expect(page.getByRole('note')).toContainText('ходы.kum');
  await room.drop({ 'поле.fil': '5 5\n2 2\n' });
  await room.expectRobot(3, 3);
  await expect(page.getByRole('note')).toContainText('ходы.kum');
  await expect(page.getByRole('list', { name: 'Описки' })).toContainText('В скрытых строках');
  await expect(room.button('Исправить описки')).toBeHidden();
  await room.press('В конец');
  await room.expectRobot(3, 4);

  await room.drop({ 'задача.toml': readSource('programs/tasks/wall-gap.toml') });
  await room.pick('Ещё о задаче', 'Открыть образец решения');
  await expect(room.editor).toContainText('нц пока');
  await expect(page.getByRole('note')).toBeHidden();

  await room.press('Задачи', 'Проход в стене');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Проход в стене');
  await room.write(robotProgram('  вверх | мой ответ'));
  await room.drop({ 'чужая.kum': robotProgram('вниз') });
  await room.press('Открыть без задачи');
  await expect(room.status).toContainText('без своего поля');
  await room.press('Задачи', 'Проход в стене');
  await expect(room.editor).toContainText('мой ответ');
});

test('a link opens whatever mail and the sentence round it have added', async ({ room, page }) => {
  const program = robotProgram('  вверх | по ссылке');
  const task = { name: 'wall-gap', source: readSource('programs/tasks/wall-gap.toml') };
  const link = `#v1=${deflateSync(JSON.stringify({ program, task })).toString('base64url')}`;
  const wrapped = (by: string) => link.replace(/.{30}/g, `$&${by}`);
  for (const sent of [
    `${link}.`,
    `${link}).%20Thank%20you`,
    wrapped('%0D%0A'),
    `${wrapped('\n> ')}, спасибо`,
    link.replace('=', '%3D'),
  ])
    expect((await fromFragment(sent))?.program, sent).toBe(program);
  expect(fragmentIn(`a.html${encodeURIComponent(link)}`)).toBe(link);
  await expect(fromFragment(`${link.slice(0, -5)}.`)).rejects.toThrow('damaged');

  await room.press('Ссылка');
  await page
    .getByLabel('Полученная ссылка')
    .fill(`Вот: file:///D:/kletka.html${wrapped(' ').replace('#v', '#v > ')}. #дз`);
  await page.keyboard.press('Enter');
  await expect(room.editor).toContainText('по ссылке');

  await room.press('Класс', 'Вставить текст');
  await page.getByLabel('Тексты и ссылки').fill(`ученик 01: a.html${wrapped('\n> ')}.\nученик 02: a.html${link}. Bye`);
  await submit(room, 'Добавить');
  await room.button(/открыта в уроке/).click();
  await expect(room.rows).toHaveText([/ученик 01.*разбился/s, /ученик 02.*разбился/s]);
});
