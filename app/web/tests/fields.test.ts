import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import type { DisplayList } from '../src/core/protocol';
import { type Classroom, robotProgram, test } from './classroom';
import { NATIVE, readSource } from './paths';

/** The data lines of the saved .fil, each as its words. */
async function savedFil(room: Classroom): Promise<string[][]> {
  const lines = (await room.save('Поле для КуМира')).split('\n').filter((line) => /^\d/.test(line));
  return lines.map((line) => line.trim().split(/\s+/));
}

function nativeMoves(rule: string, maze: string): number {
  const json = execFileSync(NATIVE, ['walk', rule, '-', '--json'], { input: maze, encoding: 'utf8' });
  return (JSON.parse(json) as { moves: number }).moves;
}

async function shownMoves(room: Classroom): Promise<number> {
  return Number((await room.page.getByLabel('Длина пути').textContent())?.replace(/\D/g, ''));
}

test('a dragged wall stops the Robot, and is undone as a whole', async ({ room }) => {
  await room.newWork();
  await room.write(robotProgram('вниз', 'нц пока справа свободно', 'вправо', 'кц'));
  await room.press('Стена');
  await room.drag(await room.spot([3, 0], 'right'), await room.spot([3, 2], 'right'));
  await room.expectStored('[4,0,4,2]');
  await room.press('В конец');
  await room.expectRobot(4, 2);
  await room.press('Отменить', 'В конец');
  await room.expectRobot(9, 2);
});

test('paint, marks and letters reach the saved field', async ({ room, page }) => {
  await room.newWork();
  await room.press('Краска');
  await room.drag(await room.spot([1, 1]), await room.spot([3, 1]));
  await room.press('Ластик');
  await room.click([2, 1]);
  await room.press('Метка');
  await room.click([5, 5]);
  await room.press('Буквы');
  await room.click([5, 5]);
  await page.getByLabel('Верхняя буква').fill('Ю');
  await page.getByLabel('Температура').fill('-7');
  await room.press('Готово', 'Робот');
  await room.click([8, 6]);
  await room.expectRobot(9, 7, 2);
  const fil = await savedFil(room);
  expect(fil.slice(0, 2).join(' ')).toBe('9,7 8,6');
  expect(fil.at(-1)).toEqual(['5', '5', '0', '0', '0.000000', '-7.000000', 'Ю', '$', '1']);
});

test('the keyboard alone can draw', async ({ room }) => {
  await room.newWork();
  await room.button('Краска').press('Enter');
  for (const key of ['ArrowRight', 'Shift+ArrowRight', 'Space']) await room.field.press(key);
  await room.expectRobot(1, 1, 1);
  await room.button('Смотреть').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight']) await room.field.press(key);
  await expect(room.status).toContainText('Там стена');
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });
  test('a finger paints', async ({ room, page }) => {
    await room.newWork();
    await room.button('Краска').tap();
    await page.touchscreen.tap(...(await room.spot([4, 4])));
    await room.expectRobot(1, 1, 1);
  });
});

test('an endless field has no border, and pans and zooms', async ({ room, page }) => {
  await room.newWork();
  await page.getByLabel('Вид поля').selectOption('endless');
  await expect(page.getByLabel('Ширина')).toBeHidden();
  await room.press('Робот');
  const middle = await room.spot([4, 3]);
  await room.press('Смотреть');
  await room.drag(middle, [middle[0] + 200, middle[1]]);
  await room.press('Робот');
  await page.mouse.click(...middle);
  await expect(room.field).toHaveAccessibleName(/столбце -\d+, строке 1\./);
  const before = await room.picture();
  await page.mouse.wheel(0, 400);
  await expect.poll(() => room.picture()).not.toBe(before);
});

test('dropped files open together, in any encoding, and save again', async ({ room }) => {
  const program = robotProgram('  вправо', '  вывод температура');
  await room.drop({ 'урок.kum': Buffer.from(program, 'utf16le'), 'поле.fil': '3 2\n0 1\n1 1 0 1 0 36\n' });
  await room.expectRobot(1, 2, 1);
  await room.press('В конец');
  await expect(room.output).toHaveText('36');
  expect(await room.save('Программа')).toBe('\uFEFF' + program);
  expect((await savedFil(room))[0]).toEqual(['3', '2']);
});

test("editing a maze changes the bug's count and heat map", async ({ room }) => {
  const maze = '@@@@@@\n@    @\n@    @\n@    @\n@@@@@@\n';
  await room.drop({ 'maze.txt': maze });
  await expect.poll(() => shownMoves(room)).toBe(nativeMoves('bug', maze));
  const before = await room.picture();
  await room.press('Блок');
  await room.click([2, 2], undefined, ['room', 4, 3]);
  await room.click([1, 1], undefined, ['room', 4, 3]);
  await expect.poll(() => shownMoves(room)).not.toBe(nativeMoves('bug', maze));
  const edited = await room.save('Лабиринт жука');
  await expect.poll(() => shownMoves(room)).toBe(nativeMoves('bug', edited));
  expect(await room.picture()).not.toBe(before);
  await room.click([0, 1], undefined, ['room', 4, 3]);
  await room.click([1, 0], undefined, ['room', 4, 3]);
  await expect(room.page.getByLabel('Длина пути')).toHaveText('Не дойдёт до выхода');
});

test('the hand rules walk triangles', async ({ room, page }) => {
  const maze = readSource('programs/mazes/triangles.txt');
  await room.drop({ 'maze.txt': maze });
  await expect.poll(() => shownMoves(room)).toBe(nativeMoves('right', maze));
  await page.getByLabel('Обход лабиринта').selectOption('left');
  await expect.poll(() => shownMoves(room)).toBe(nativeMoves('left', maze));
  await room.press('Показать путь по шагам');
  await expect(room.status).toContainText(new RegExp(`выполнена\\s*${nativeMoves('left', maze)} ход`));
  expect((await room.save('со входом')).split(/\s+/)).toEqual(maze.split(/\s+/));
});

test('a maze is saved as it is walked, or refused', async ({ room, page }) => {
  const maze = '5 6\n@@@@@@\n@ @  @\n@ @@ @\n@    @\n@@@@@@\n';
  await room.drop({ 'жук.txt': maze });
  await room.press('Блок');
  await expect(room.status).toContainText(`Рисуем поле · ${nativeMoves('bug', maze)} ход`);
  const fil = await room.save('Поле для КуМира');
  await room.newWork();
  await room.drop({ 'жук.fil': fil.replaceAll('\n', '\r\n') });
  await expect(page.getByLabel('Ширина')).toHaveValue('4');
  expect(await room.save('Лабиринт жука')).toBe(maze);
  await room.press('Финиш');
  await room.click([1, 1], undefined, ['room', 4, 3]);
  await expect(room.notice).toContainText('В этой клетке блок');

  const triangles = readSource('programs/mazes/triangles.txt');
  await room.drop({ 'лабиринт.txt': triangles });
  await expect(room.button('Финиш')).toBeHidden();
  // Nothing is cut on the way back, so nothing is asked.
  for (const width of ['12', '9']) {
    await page.getByLabel('Ширина').fill(width);
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await shownMoves(room)) === nativeMoves('right', triangles)).toBe(width === '9');
  }
  await room.press('Робот');
  await room.click([2, 1], undefined, ['triangles', 9, 4]);
  await room.expectRobot(3, 2);
  await room.pick('Сохранить', 'со входом');
  await expect(room.notice).toContainText('Робот стоит не у входа');
});

test('a wrong or huge file gets a message and leaves the work as it was', async ({ room }) => {
  const before = await room.text();
  const refusals: [string, string | Buffer, string | RegExp][] = [
    ['фото.kum', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'фото.kum'],
    ['<i>поле.fil', '3 3\n9 9\n', '<i>поле.fil, строка 2'],
    ['задача.toml', 'format = 99\n', 'задача.toml, строка 1'],
    ['роман.txt', 'я'.repeat(200_001), /больше 200\s?000 знаков/],
    ['огромный.fil', Buffer.alloc((8 << 20) + 1, ' '), 'больше 8 МБ'],
  ];
  for (const [name, bytes, message] of refusals) {
    await room.drop({ [name]: bytes });
    await expect(room.notice).toContainText(message);
  }
  expect(await room.text()).toBe(before);
  await expect(room.button('Проверить')).toBeVisible();
});

test('a layer whose role the page does not know is drawn with its own pen', async ({ room, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends window.Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener('message', ({ data }: MessageEvent<{ reply?: Partial<DisplayList> | null }>) => {
          const { bounds, layers } = data.reply ?? {};
          if (!bounds || !layers?.[0]) return;
          const pen = { fill: '', stroke: '#ff0000', width: 9, dashes: '' };
          layers.push({ ...layers[0], role: 'stroke', pen, cells: [], lines: [[...bounds]] });
        });
      }
    };
  });
  await room.open();
  await room.newWork();
  const middlePixel = (canvas: HTMLCanvasElement) =>
    canvas
      .getContext('2d')
      ?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
      .data.join();
  await expect.poll(() => room.field.evaluate(middlePixel)).toBe('255,0,0,255');
});
