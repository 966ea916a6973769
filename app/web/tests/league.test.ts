// The contest for the slowest maze, and the saved mazes that it is held with.

import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { type Classroom, test, writeFolder } from './classroom';
import { NATIVE, readSource } from './paths';

const FIVE = '@@@@@\n@   @\n@ @ @\n@@@@@\n';
const THREE = '@@@@@\n@   @\n@   @\n@@@@@\n';
const SHUT = '@@@@@\n@ @ @\n@ @ @\n@@@@@\n';

function kletka(words: string[], input = ''): string {
  return execFileSync(NATIVE, words, { input, encoding: 'utf8', stdio: 'pipe' });
}

function rowsOf({ page }: Classroom) {
  return page.locator('.league tbody tr');
}

async function refusesToSave(room: Classroom, item: string, why: string): Promise<void> {
  await room.pick('Сохранить', item);
  await expect(room.notice).toContainText(why);
}

test("a folder of mazes gives the command's table, takes late ones and survives a reload", async ({ room, page }) => {
  const folder = writeFolder(test.info().outputPath('9А'), {
    'Ким.txt': THREE,
    'Ли.txt': FIVE,
    'Цой.txt': FIVE.replaceAll('@', '#'),
    'Пак.txt': SHUT,
    '<i>Хан.txt': '@@@@@\n@ @\n@@@@@\n',
  });
  await room.dropFromDisk(folder);
  await expect(rowsOf(room)).toHaveText([
    /^1Ли5Такой же лабиринт: Цой/,
    /^1Цой5/,
    /^3Ким3$/,
    /<i>Хан.*Строка 2/,
    /Пак.*До выхода не дойти/,
  ]);
  const native = kletka(['walk', 'bug', folder, '--json']).replaceAll(folder, '9А');
  expect(await room.save('JSON')).toBe(native);

  await room.drop({ 'Ан.jpg': '' });
  await expect(rowsOf(room)).toHaveCount(6);
  await room.press('Открыть лабиринт: Ли');
  await expect(page.getByLabel('Длина пути')).toHaveText('5 ходов');
  await page.goBack();
  await page.reload();
  await expect(rowsOf(room)).toHaveCount(6);
  await room.press('Закрыть таблицу');
  await expect(room.button('Выбрать папку')).toBeVisible();
});

test('a long count can be stopped, and keeps the places that are known', async ({ room }) => {
  // Each field has a million cells to search, so together they would take far longer than the test.
  const slow = Array.from({ length: 300 }, (_, number) => [`Ученик ${number}.fil`, '1000 1000\n0 0\n'] as const);
  await room.drop({ 'Ан.txt': FIVE, ...Object.fromEntries(slow) });
  await room.press('Остановить');
  await expect(room.button('Продолжить')).toBeVisible();
  await expect(rowsOf(room).filter({ hasText: /^1Ан5$/ })).toHaveCount(1);
  await expect(rowsOf(room).last()).toContainText('Подсчёт остановлен');
  await expect(rowsOf(room)).toHaveCount(301);
});

test('a maze is saved with the same count, or not at all', async ({ room, page }) => {
  const shape: Parameters<Classroom['spot']>[2] = ['room', 3, 2];
  const moves = page.getByLabel('Длина пути');
  await room.drop({ 'maze.txt': FIVE });
  await expect(moves).toHaveText('5 ходов');
  await room.press('Финиш');
  await room.click([1, 1], undefined, shape);
  await expect(room.notice).toContainText('В этой клетке блок');
  await room.click([2, 0], undefined, shape);
  await expect(moves).toHaveText('4 хода');
  await refusesToSave(room, 'Лабиринт жука', 'выход всегда в правом нижнем углу');
  await room.press('Отменить', 'Робот');
  await room.click([1, 0], undefined, shape);
  await expect(moves).toHaveText('2 хода');
  await refusesToSave(room, 'Лабиринт жука', 'старт всегда в левом верхнем углу');
  expect(kletka(['walk', 'bug', '-'], await room.save('Поле для КуМира'))).toBe('2\n');

  await room.press('Отменить');
  await expect(moves).toHaveText('5 ходов');
  await room.drop({ 'maze.fil': await room.save('Поле для КуМира') });
  await expect(moves).toBeHidden();
  await room.press('Блок');
  await room.click([1, 1], undefined, shape);
  await expect(room.button('Отменить')).toBeEnabled();
  expect(await room.save('Лабиринт жука')).toBe(`4 5\n${THREE}`);

  await room.press('Финиш');
  await room.drop({ 'maze.txt': '1 3\n1 1 2\n1 2 1\n' });
  await expect(room.button('Финиш')).toBeHidden();
  await room.press('Робот');
  await room.click([1, 0], undefined, ['triangles', 3, 1]);
  await expect(room.button('Отменить')).toBeEnabled();
  await refusesToSave(room, 'со входом', 'Робот стоит не у входа');
});

test('a hand that never gets out is watched going round', async ({ room, page }) => {
  await room.drop({ 'island.fil': readSource('programs/fields/island.fil') });
  await page.getByLabel('Обход лабиринта').selectOption('right');
  await expect(page.getByLabel('Длина пути')).toHaveText('Не дойдёт до выхода');
  const cells = kletka(['walk', 'right', '-'], readSource('programs/fields/island.fil')).trim().split('\n');
  await room.press('Показать путь по шагам');
  await expect(room.status).toContainText(/[1-9]\d* ход/);
  await room.press('В конец');
  await expect(room.status).toHaveClass(/tone-bad/);
  await expect(room.status).toContainText(`${cells.length - 2} ход`);
});
