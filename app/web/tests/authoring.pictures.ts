// Takes the guide's picture of a task being made: scripts/guide-pictures.

import { expect } from '@playwright/test';
import { test } from './classroom';
import { corridor, MARKS_OPENINGS } from './corridors';
import { takePicture } from './pictures';

test('a task is made of two drawings', async ({ room, page }) => {
  await room.drop({ '1.fil': corridor('..o..'), '2.fil': corridor('.o..o.o.'), 'решение.kum': MARKS_OPENINGS });
  await room.press('Сделать задачу');
  await page.getByRole('dialog').getByLabel('Название').fill('Двери');
  await page.getByLabel('Требовать').selectOption('if');
  await expect(room.button('Готово')).toBeEnabled();
  await takePicture(room, 'round-own-task');
});
