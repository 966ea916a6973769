// Takes the pictures of docs/guide/executors.md: scripts/guide-pictures.

import { expect } from '@playwright/test';
import { test } from './classroom';
import { readSource } from './paths';
import { takePicture } from './pictures';

test('the other executors in pictures', async ({ room, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1200, height: 680 });
  for (const [example, name] of [
    ['Снежинка', 'turtle'],
    ['Четыре литра', 'vessels'],
    ['Флажки', 'grasshopper'],
  ] as const) {
    await room.pick('Примеры', example);
    await expect(page.getByLabel('Название работы')).toHaveValue(example);
    await room.press('В конец');
    await expect(room.status).toContainText('выполнена');
    await takePicture(room, `executors-${name}`);
  }

  await room.pick('Примеры', 'Точки в фигурах');
  await room.press('Сосчитать точки');
  await expect(page.getByRole('region', { name: 'Измерения' })).toContainText('Площадь');
  await takePicture(room, 'executors-measure');

  await room.drop({
    'draw-house.toml': readSource('programs/tasks/draw-house.toml'),
    'домик.kum': readSource('programs/executors/house-wrong.kum').replace(/^(\|.*\n)+/, ''),
  });
  await room.press('Проверить');
  await expect(page.locator('.legend')).toContainText('лишнее');
  await takePicture(room, 'executors-wrong-lines');
});
