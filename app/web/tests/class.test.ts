import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { type Classroom, robotProgram, solutionOf, test, writeFolder } from './classroom';
import { filesBelow, NATIVE, readSource, source } from './paths';

async function chooseFolder(room: Classroom, folder: string): Promise<void> {
  await room.press('Класс');
  await room.chooseFiles('Выбрать папку', folder);
}

/** It claims full marks. */
function workbookOf(program: string): string {
  const text = program.replaceAll('\n', '&#10;');
  return `<COURSE><MARKS><MARK testId="1" mark="10"/></MARKS><USER_PRG testId="1" prg="${text}"/></COURSE>`;
}

function forgedWorkbook(): string {
  return workbookOf(robotProgram('вверх').replace('алг', 'алг Решение'));
}

/** A reading waits for every writing that was begun before it. */
async function untilStored(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const done = (request: IDBRequest) => new Promise((resolve) => (request.onsuccess = resolve));
    const opening = indexedDB.open('kletka');
    await done(opening);
    await done(opening.result.transaction('kept').objectStore('kept').count());
    opening.result.close();
  });
}

function marksIn(jsonLines: string): unknown[] {
  const rows = jsonLines.trim().split('\n');
  return rows.map((line) => ({ ...(JSON.parse(line) as object), file: '' }));
}

test('a folder is marked as the command marks it, with reports', async ({ room, page }) => {
  const folder = source('programs/class');
  await chooseFolder(room, folder);
  await page.getByRole('combobox', { name: 'Задача' }).selectOption('library:wall-gap');
  const native = execFileSync(NATIVE, ['grade', folder, '--task', 'wall-gap', '--json', '--lang', 'ru'], {
    encoding: 'utf8',
  });
  expect(marksIn(await room.save('JSON'))).toEqual(marksIn(native));
  await expect(room.rows).toHaveCount(marksIn(native).length);
  expect(await room.save('Таблица CSV')).toMatch(/^\uFEFF.*;.*ученик 01/s);
  expect(await room.save('Отчёт')).toMatch(/ученик 01.*<svg/s);
});

test('a dropped folder loses no name, the second time either', async ({ room, page }, info) => {
  const paths = ['Иванов И./a.kum', 'Орлов/что?.kum', 'Петров "П"/a.kum', 'Сидоров/12:30.kum', 'Юрьев/con.kum'];
  const files = Object.fromEntries(paths.map((path) => [path, robotProgram('вверх')]));
  const folder = writeFolder(info.outputPath('9А'), files);
  for (let time = 0; time < 2; ++time) {
    await room.dropFromDisk(folder);
    await room.button(/открыта в уроке/).click();
    await expect(room.rows.getByRole('rowheader')).toHaveText([/Иванов/, /Орлов/, /Петров/, /Сидоров/, /Юрьев/]);
    await expect(page.getByRole('alert')).toBeHidden();
    await room.press('Закрыть класс');
  }
});

test('folders dropped together come with a warning that stays', async ({ room, page }, info) => {
  const program = robotProgram('вверх');
  const folder = writeFolder(info.outputPath('9А'), { 'Иванов И./a.kum': program, 'Петров/a.kum': program });
  await room.dropFromDisk(join(folder, 'Иванов И.'), join(folder, 'Петров'));
  await room.button(/открыта в уроке/).click();
  await expect(room.rows).toHaveCount(2);
  await expect(page.getByRole('alert')).toContainText('могут быть не все работы');
  await room.press('Закрыть класс');
  await room.dropFromDisk(folder);
  await room.button(/открыта в уроке/).waitFor();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a file from the disk still opens in the lesson, and an empty folder is told of', async ({ room }, info) => {
  const folder = writeFolder(info.outputPath('урок'), { 'а.kum': robotProgram('| с диска') });
  await room.dropFromDisk(join(folder, 'а.kum'));
  await expect(room.editor).toContainText('с диска');
  mkdirSync(join(folder, 'пусто'));
  await room.dropFromDisk(join(folder, 'пусто'));
  await expect(room.notice).toContainText('ни одного файла');
  await room.press('Закрыть');
  await chooseFolder(room, join(folder, 'пусто'));
  await expect(room.notice).toContainText('ни одного файла');
});

test('files that get no row are counted and listed, in the report too', async ({ room, page }) => {
  await room.drop({ 'Иванов.kum': robotProgram('вверх'), 'Петров.kum': robotProgram('вниз'), 'Thumbs.db': '' });
  await room.button(/открыта в уроке/).click();
  await page.getByText('Пропущено файлов: 1').click();
  await expect(page.getByText('Thumbs.db: Скрытый')).toBeVisible();
  expect(await room.save('Отчёт')).toContain('Thumbs.db');
  await room.drop({ 'Юрьев.kum': robotProgram('вверх') });
  await room.press('Открыть только новые');
  await room.button(/открыта в уроке/).waitFor();
  await expect(page.getByText('Пропущено файлов')).toBeHidden();
});

test('the teacher lists the tasks that were set, in order', async ({ room, page }, info) => {
  const files = { 'Иванов/1.kum': solutionOf('corridor'), 'Петров/задача 2.kum': solutionOf('wall-gap') };
  await room.dropFromDisk(writeFolder(info.outputPath('9А'), { ...files, 'Юрьев/лестница.kum': solutionOf('hill') }));
  await room.press('Несколько задач');
  await expect(room.button('Проверить класс')).toBeDisabled();
  for (const name of ['wall-gap', 'hill', 'corridor']) {
    await page.getByRole('combobox', { name: 'Добавить задачу' }).selectOption(`library:${name}`);
  }
  const listed = page.locator('.task-list strong');
  const [gap = '', hill = '', corridor = ''] = await listed.allInnerTexts();
  await room.press(`Убрать: ${hill}`, `Выше: ${corridor}`, 'Проверить класс');
  await expect(room.rows.locator('.points')).toHaveText(['2 / 2', '2 / 2', '—']);
  await page.getByRole('combobox', { name: 'Задача' }).selectOption({ label: 'Несколько задач…' });
  await expect(listed).toHaveText([corridor, gap]);
});

test("a pupil's task files neither refuse the class nor take it over", async ({ room, page }, info) => {
  await room.dropFromDisk(
    writeFolder(info.outputPath('9А'), {
      'Иванов/a.kum': solutionOf('wall-gap'),
      'Иванов/Cargo.toml': '[package',
      'Иванов/a.kurs.xml': '<KURS',
      'Петров/a.kum': solutionOf('corridor'),
      'Петров/wall-gap.toml': readSource('programs/tasks/corridor.toml'),
    }),
  );
  await expect(page.getByText('9А/Иванов/Cargo.toml, строка 1')).toBeVisible();
  await room.button(/открыта в уроке/).click();
  await expect(room.rows.locator('.points')).toHaveText(['2 / 2', '0 / 2']);
  await page.getByRole('combobox', { name: 'Задача' }).selectOption('own:0');
  await expect(room.rows.locator('.points')).toHaveText(['0 / 2', '2 / 2']);
  await expect(page.getByText('тесты из 9А/Петров/wall-gap.toml')).toBeVisible();
});

test('of two courses that differ, the teacher chooses', async ({ room, page }, info) => {
  const folder = writeFolder(info.outputPath('9А'), { 'Иванов/a.work.xml': forgedWorkbook() });
  execFileSync(NATIVE, ['task', 'export', 'corridor', '--course', join(folder, 'курс')]);
  cpSync(join(folder, 'курс'), join(folder, 'Иванов'), { recursive: true });
  for (const path of filesBelow(join(folder, 'Иванов')).filter((name) => name.endsWith('.kum'))) {
    appendFileSync(join(folder, 'Иванов', path), '| исправлено\n');
  }
  await room.dropFromDisk(folder);
  const found = page.getByRole('region', { name: 'Нашлось среди работ' }).getByRole('button');
  await expect(found).toHaveText([/^9А.Иванов/, /^9А.курс/]);
  await found.last().click();
  await expect(room.rows).toContainText(['В тетради стоит 10']);
  await expect(page.getByText('тесты из 9А/курс/')).toBeVisible();
});

test('a row opens its failure, and the class is as it was left after Back or a reload', async ({ room, page }) => {
  await page.setViewportSize({ width: 1366, height: 520 });
  await room.press('Класс', 'Посмотреть на примере');
  // Rows grow when the search for fixes ends.
  await room.rows.locator('.nearness').first().waitFor();
  await room.button(/неверно$/).click();
  await expect(room.rows).toHaveCount(5);
  const list = page.locator('main.page');
  const scrolled = await list.evaluate((element) => (element.scrollBy(0, 1000), element.scrollTop));
  expect(scrolled).toBeGreaterThan(0);
  const pupil = await room.rows.last().getByRole('rowheader').innerText();
  for (const goBack of [() => room.press('К работам'), () => page.goBack()]) {
    await room.rows.last().dispatchEvent('click');
    await expect(page.locator('.replayed')).toContainText(pupil);
    await expect(room.status).toContainText('0 баллов');
    await expect(room.button('Повторить')).toBeVisible();
    await goBack();
    await expect(room.rows).toHaveCount(5);
    expect(await list.evaluate((element) => element.scrollTop)).toBe(scrolled);
  }
  await page.reload();
  await room.marked();
  await expect(room.rows).toHaveCount(12);
});

test('late files join the class, during marking too, and a tile follows the rows', async ({ room, page }, info) => {
  await page.evaluate(() => {
    const { Worker: Original } = window;
    const { dataset } = document.body;
    window.Worker = class extends Original {
      override postMessage(message: { name?: string; request?: { submission?: number } }): void {
        // The first marking never gets past its first work.
        if (!dataset.held && message.name === 'class.mark' && message.request?.submission === 1) dataset.held = 'yes';
        else super.postMessage(message);
      }
    };
  });
  const [right, wrong] = [solutionOf('wall-gap'), robotProgram('вверх')];
  await room.dropFromDisk(writeFolder(info.outputPath('9А'), { 'Иванов.kum': wrong, 'Петров.kum': wrong }));
  await room.button(/открыта в уроке/).click();
  await room.button(/неверно$/).click();
  await page.locator('body[data-held]').waitFor();
  await room.drop({ 'Сидоров.kum': wrong });
  const pupils = room.rows.getByRole('rowheader');
  await expect(pupils).toHaveText(['Иванов', 'Петров', 'Сидоров']);
  await room.button(/неверно$/).click();

  await room.drop({ 'Сидоров.kum': wrong });
  await expect(page.getByText('уже есть')).toBeVisible();
  await room.drop({ 'Сидоров.kum': right });
  await expect(pupils).toHaveText(['Иванов', 'Петров', 'Сидоров', 'Сидоров']);
  await room.press('Отменить');
  await expect(pupils).toHaveCount(3);
});

test('an included file opens with its program, and a mended slip is counted and kept', async ({ room, page }, info) => {
  const solution = solutionOf('wall-gap');
  const files = {
    'Иванов/a.kum': `${robotProgram('идти')}ВКЛЮЧИТЬ "путь.kum"\n`,
    'Иванов/путь.kum': solution.replace(/^[^]*?алг.*/, 'алг идти'),
    'Петров/a.kum': solution.replace('кц', ''),
  };
  await room.dropFromDisk(writeFolder(info.outputPath('9А'), files));
  await room.button(/открыта в уроке/).click();
  await room.marked();
  await room.rows.first().locator('th').click();
  await expect(room.status).toContainText('2 балла');
  await expect(room.button('Зачесть исправленную')).toBeHidden();
  await room.press('путь.kum');
  await expect(page.getByRole('dialog')).toContainText(files['Иванов/путь.kum']);
  await room.press('Закрыть');
  await room.press('К работам');
  await expect(room.rows.last()).toContainText('ошибка записи');
  await room.rows.last().locator('th').click();
  await expect(page.locator('.replayed')).toContainText('Петров');
  await room.write(solution);
  await room.press('Зачесть исправленную');
  await expect(room.rows.last()).toContainText(/2 \/ 2.*Исправлено учителем/);
  await page.reload();
  await expect(room.rows.last()).toContainText(/2 \/ 2.*Исправлено учителем/);
  await room.press('Вернуть текст ученика');
  await expect(room.rows.last()).toContainText('ошибка записи');
  await page.setViewportSize({ width: 390, height: 800 });
  expect((await room.rows.last().locator('.reason').boundingBox())?.width).toBeGreaterThan(300);

  await room.press('Записать в журнал', 'Открыть журнал');
  await page.locator('[data-pupil=Иванов] [data-task]').click();
  await expect(page.locator('.attempts pre').last()).toHaveText(files['Иванов/путь.kum']);
});

test('a course comes in parts: what it lacks is said once, and forged marks are counted', async ({
  room,
  page,
}, info) => {
  const folder = info.outputPath('курс');
  execFileSync(NATIVE, ['task', 'export', 'corridor', '--course', folder]);
  renameSync(join(folder, 'task-01'), info.outputPath('task-01'));
  const [name = ''] = filesBelow(folder);
  await room.drop({ [name]: readFileSync(join(folder, name)) });
  const honest = solutionOf('corridor').replace(/алг.*/, 'алг Решение|@protected');
  await room.drop({ 'Иванов.work.xml': workbookOf(honest), 'Петров.work.xml': forgedWorkbook() });
  await page.getByText('К открытым работам добавлено').waitFor();
  await page.getByRole('region', { name: 'Нашлось среди работ' }).getByRole('button').click();
  await room.marked();
  await expect(page.getByRole('alert')).toContainText('не хватает: task-01/');
  await expect(page.getByText('В тетради')).toHaveCount(0);

  await room.dropFromDisk(info.outputPath('task-01'));
  await room.button('1 в тетради другая оценка').click();
  await expect(room.rows.getByRole('rowheader')).toHaveText(['Петров']);
  await expect(page.getByRole('alert')).toBeHidden();
  await room.button(/ верно$/).click();
  await room.rows.click();
  await expect(room.status).toContainText('Программа выполнена');
  expect(await room.text()).not.toContain('@protected');
});

test("a folder of fields that is dropped apart joins its course's folder, before it or after", async ({
  room,
  page,
}, info) => {
  const hidden = ['алг цел @тестирование', 'нач', 'Решение', 'знач := 10', 'кон', ''].join('|@hidden\n');
  const task = '<T id="1" name="Шаг"><PROGRAM>1.kum</PROGRAM><ISP ispname="Робот"><ENV>поля/а.fil</ENV></ISP></T>';
  const course = writeFolder(info.outputPath('курс'), {
    'курс.kurs.xml': `<KURS>${task}</KURS>`,
    '1.kum': `использовать Робот\nалг Решение\nнач\nкон\n${hidden}`,
    'Иванов.work.xml': workbookOf('использовать Робот\nалг Решение\nнач\nвправо\nкон\n'),
  });
  const fields = writeFolder(info.outputPath('поля'), { 'а.fil': '3 2\n0 0\n', 'б.fil': '4 2\n0 0\n' });
  await room.dropFromDisk(course);
  await expect(page.getByRole('alert')).toContainText('не хватает: поля/');
  // The class is stored, but nobody has looked at it since the page was opened.
  await untilStored(page);
  await page.goto('about:blank');
  await room.open();
  await room.dropFromDisk(fields);
  await expect(room.rows).toHaveText([/Иванов.*10 \/ 10/]);
  await expect(page.getByRole('alert')).toBeHidden();

  await room.press('Закрыть класс');
  await expect(room.rows).toHaveCount(0);
  await room.dropFromDisk(fields);
  await expect(page.getByText('если это поля курса')).toBeVisible();
  await room.dropFromDisk(course);
  await expect(room.rows).toHaveText([/Иванов.*10 \/ 10/]);
});

test('fields that come before their course wait for it, and a row opens in its own vessels', async ({
  room,
  page,
}, info) => {
  const template = (executor: string, check: string) =>
    `использовать ${executor}\nалг Решение\nнач\nкон\n` +
    ['алг цел @тестирование', 'нач', 'Решение', check, 'кон', ''].join('|@hidden\n');
  const task = (id: number, executor: string, ...files: string[]) =>
    `<T id="${id}" name="${executor}"><PROGRAM>${id}.kum</PROGRAM><ISP ispname="${executor}">` +
    `${files.map((file) => `<ENV>${file}</ENV>`).join('')}</ISP></T>`;
  const fields = { 'а.fil': '3 2\n0 0\n', 'б.fil': '4 2\n0 0\n', '1.vod': '8 11 0\n0 0 0\n3 3 3\n' };
  await room.dropFromDisk(writeFolder(info.outputPath('поля'), fields));
  await expect(page.getByText('если это поля курса')).toBeVisible();
  const tasks = task(1, 'Водолей', '2.vod', 'поля/1.vod') + task(2, 'Робот', 'поля/а.fil', 'поля/б.fil');
  await room.drop({
    'курс.kurs.xml': `<KURS>${tasks}</KURS>`,
    '1.kum': template('Водолей', 'если @решено то знач := 10 иначе знач := 0 все'),
    '2.kum': template('Робот', 'знач := 10'),
    '2.vod': '4 9 0\n0 0 0\n4 4 4\n',
    'Иванов.work.xml': workbookOf('использовать Водолей\nалг Решение\nнач\nнаполни A\nкон\n'),
  });
  await room.marked();
  await expect(page.getByRole('alert')).toBeHidden();
  await room.rows.click();
  await expect(room.field).toHaveAccessibleName('A = 8, B = 0 · 1 команда');
});

test('in a zip, a bad file costs one row and names stay text', async ({ room }) => {
  const archive = zipSync({
    '<img src=x>.kum': strToU8(robotProgram('вверх')),
    'вечный.kum': strToU8(robotProgram('нц', 'вправо', 'кц')),
    'фото.jpg': Buffer.from('ffd8ffe000104a4649460001', 'hex'),
  });
  await room.drop({ '9А.zip': Buffer.from(archive) });
  await room.button(/открыта в уроке/).click();
  await expect(room.rows.getByRole('rowheader')).toHaveText(['<img src=x>', 'вечный', 'фото']);
  await expect(room.rows.locator('.points')).toHaveText(['0 / 2', '0 / 2', '—']);
});

test('a course is marked again, and a forged mark is shown', async ({ room, page }, info) => {
  const folder = info.outputPath('курс');
  execFileSync(NATIVE, ['task', 'export', 'corridor', '--course', folder]);
  const files = Object.fromEntries(filesBelow(folder).map((path) => [path, readFileSync(join(folder, path))]));
  await room.drop({ 'курс.zip': Buffer.from(zipSync({ ...files, 'ученик 01.work.xml': strToU8(forgedWorkbook()) })) });
  await expect(room.rows).toContainText(['В тетради стоит 10']);
  await expect(page.getByText(/тесты из курс.zip.*kurs.xml/)).toBeVisible();
  await room.rows.click();
  await expect(room.status).toContainText('Робот разбился');
});

test('a file that kills the worker costs its own row', async ({ room, page }) => {
  await page.evaluate(() => {
    const { Worker: Original } = window;
    window.Worker = class extends Original {
      override postMessage(message: { name?: string; request?: { submission?: number; giveUp?: boolean } }): void {
        const isFatal = message.name === 'class.mark' && message.request?.submission === 2 && !message.request.giveUp;
        if (isFatal) this.dispatchEvent(new ErrorEvent('error'));
        else super.postMessage(message);
      }
    };
  });
  await room.press('Класс', 'Посмотреть на примере');
  await room.marked();
  await expect(room.rows.filter({ hasText: 'не справилась' }).getByRole('rowheader')).toHaveText(['ученик 03']);
  await expect(room.rows.last()).toContainText('ученик 12');
});

/** Files of these sizes, made inside the page since they are too large to send there. */
async function dropZeros(page: Page, sizes: number[]): Promise<void> {
  const dataTransfer = await page.evaluateHandle((lengths) => {
    const data = new DataTransfer();
    const zeros = new Blob([new Uint8Array(Math.max(...lengths))]);
    for (const [index, length] of lengths.entries()) {
      data.items.add(new File(length > 0 ? [zeros.slice(0, length)] : [], `${index}.kum`));
    }
    return data;
  }, sizes);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

const MIB = 1 << 20;
const copies = (count: number, size: number) => Array<number>(count).fill(size);
const CLASS_LIMITS: [name: string, fits: number[], tooMuch: number[]][] = [
  ['files', copies(10_000, 0), copies(10_001, 0)],
  ['bytes', copies(4, 50 * MIB), [...copies(4, 50 * MIB), 1]],
  // A file past its own limit is not read, so it does not count towards the total.
  ['bytes of one file', copies(4, 64 * MIB + 1), copies(4, 64 * MIB)],
];

for (const [name, fits, tooMuch] of CLASS_LIMITS) {
  test(`the limit on a class's ${name} holds on both sides`, async ({ room, page }) => {
    const taskChoice = page.getByRole('combobox', { name: 'Задача' });
    await dropZeros(page, tooMuch);
    await expect(room.notice).toContainText('страница столько не вместит');
    await expect(taskChoice).toBeHidden();
    await dropZeros(page, fits);
    await expect(taskChoice).toBeVisible();
  });
}
