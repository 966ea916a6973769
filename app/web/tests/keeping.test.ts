// Drawings, works and files that the page once lost, changed or refused.

import { expect, type Page } from '@playwright/test';
import { robotProgram, test } from './classroom';

/** Answers the page's questions with `answers` in turn, and lists them. */
function answering(page: Page, ...answers: boolean[]): string[] {
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    void (answers[asked.push(dialog.message()) - 1] ? dialog.accept() : dialog.dismiss());
  });
  return asked;
}

test('a drawing or a work is not wiped without a question, and Ctrl+Z brings a drawing back', async ({ room, page }) => {
  const asked = answering(page, false, true, false, true, false, true);
  const [width, kind] = [page.getByLabel('Ширина'), page.getByLabel('Вид поля')];
  const resize = async (cells: number) => {
    await width.fill(String(cells));
    await width.press('Enter');
  };
  await room.drop({ 'поле.fil': '9 7\n0 0\n1 1 0 1\n6 2 0 1\n' });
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
