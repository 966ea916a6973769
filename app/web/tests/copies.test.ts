import { expect } from '@playwright/test';
import { solutionOf, test } from './classroom';

test('a late copy is named beside its original, and the obvious solution is not', async ({ room, page }) => {
  const obvious = solutionOf('wall-gap');
  const wrong = obvious.replace('закрасить', 'закрасить\nвниз\nзакрасить');
  await room.drop({ 'Ан.kum': obvious, 'Ким.kum': wrong, 'Ли.kum': obvious });
  await page.getByRole('combobox', { name: 'Задача' }).selectOption('library:wall-gap');
  await room.marked();
  await expect(page.getByText('Похожие программы')).toBeHidden();

  await room.drop({ 'Цой.kum': wrong.replace('сверху стена', 'не сверху свободно') });
  await expect(room.rows.filter({ hasText: 'Похожа на' })).toHaveText([/^Ким.*Похожа на: Цой/, /^Цой.*Похожа на: Ким/]);
  await expect(page.locator('.findings')).toContainText('не доказательство');
  const rows = (await room.save('JSON')).trim().split('\n');
  expect(rows.map((row) => (JSON.parse(row) as { same_as: string[] }).same_as)).toEqual([[], ['Цой'], [], ['Ким']]);
});
