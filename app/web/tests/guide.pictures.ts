// Takes the pictures of docs/guide: scripts/guide-pictures.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { solutionOf, test } from './classroom';
import { readSource } from './paths';
import { takePicture } from './pictures';
import { enterClassList, lineOf, saveHandout, signIn, submit, tickTasks } from './round';
import { call, loadCore } from './wasm';

const PUPILS = ['01', '02', '03', '04', '05', '06', '07'].map((number) => `ученик ${number}`);

/** Of all but the last pupil. Some are right, some a step too far, and one has left a loop open. */
async function handIns(assignment: string, tasks: string[]): Promise<Record<string, string>> {
  const core = await loadCore();
  const files: Record<string, string> = {};
  for (const [number, pupil] of PUPILS.slice(0, -1).entries()) {
    const { variant } = await call(core, 'assignment.deal', { assignment, pupil, variant: null, language: 'ru' });
    const programs = tasks.map((task, at) => {
      const solution = solutionOf(task, '--turn', String(90 * (variant - 1))).replace('\uFEFF', '');
      if (number === 4 && task === 'wall-gap') return solution.replace('кц', '');
      return (number * 3 + at * 5 + tasks.length) % 7 < 2
        ? solution.replace('нач', 'нач\n  закрасить\n  влево\n  вверх')
        : solution;
    });
    const written = await call(core, 'handIn.write', { assignment, pupil, variant, programs, language: 'ru' });
    files[written.fileName] = written.file;
  }
  return files;
}

test('the round in pictures', async ({ room, page }, info) => {
  test.slow();
  const shoot = (name: string) => takePicture(room, name);
  await page.setViewportSize({ width: 1200, height: 680 });
  await enterClassList(room, '9А', PUPILS);
  const sets = [
    { title: 'Цикл «пока»', date: '2026-09-08', tasks: ['to-the-wall', 'to-the-corner', 'corridor'] },
    { title: 'Стены', date: '2026-09-15', tasks: ['corridor', 'wall-one-side', 'wall-both-sides', 'wall-gap'] },
  ];
  let pupilsPage = '';
  let worksheet = '';
  for (const { title, date, tasks } of sets) {
    await room.press('Задание');
    while (await room.button(/^Убрать/).count())
      await room
        .button(/^Убрать/)
        .first()
        .click();
    const titles = tasks.map((task) => /^title = "(.*)"/m.exec(readSource(`programs/tasks/${task}.toml`))?.[1] ?? '');
    await tickTasks(room, title, titles, 2);
    await page.getByLabel('Дата').fill(date);
    await page.getByLabel('Дата').blur();
    const ticked = page.getByRole('checkbox', { name: titles.at(-1) ?? '', exact: true });
    await ticked.evaluate((box) => box.scrollIntoView({ block: 'center' }));
    await shoot('round-set');
    await room.press('Создать задание');
    pupilsPage = await saveHandout(room, info.outputPath(), /^Страница/);
    worksheet = await saveHandout(room, info.outputPath(), /^Лист для печати/);
    const copy = await saveHandout(room, info.outputPath(), /^Копия/);
    await room.press('Закрыть');
    await room.drop(await handIns(readFileSync(copy, 'utf8'), tasks));
    await room.button('Записать в журнал').waitFor();
    await expect(room.rows).toHaveCount(6 * tasks.length);
    await shoot('round-mark');
    await room.press('Записать в журнал', 'Открыть журнал');
  }
  await lineOf(room, 'ученик 05').nth(8).click();
  await page.getByLabel('Ваши баллы').selectOption('1');
  await page.getByLabel('Заметка').fill('Пропущено «кц»');
  await submit(room);
  await page.setViewportSize({ width: 1300, height: 500 });
  await shoot('round-register');

  await room.button(/^Стены/).click();
  const slips = await saveHandout(room, info.outputPath(), /^Листки/);
  await page.setViewportSize({ width: 760, height: 588 });
  await page.goto(pathToFileURL(worksheet).href);
  await shoot('round-worksheet');
  await page.goto(pathToFileURL(slips).href);
  await page
    .locator('.slip', { hasText: 'ученик 02' })
    .evaluate((slip) => scrollBy(0, slip.getBoundingClientRect().top));
  await shoot('round-slip');

  await page.setViewportSize({ width: 390, height: 740 });
  await signIn(room, pupilsPage, 'ученик 01');
  await room.press('Стена с проходом');
  await page.getByRole('tab', { name: 'Условие', selected: true }).waitFor();
  await page.getByRole('tab', { name: 'Программа' }).click();
  await room.write(solutionOf('wall-gap').replace('\uFEFF', '').replace('закрасить', ''));
  await room.editor.blur();
  await room.press('Проверить');
  await room.button('Повторить').waitFor();
  await shoot('round-solve');
  await room.press('Сдать');
  await page.getByLabel('Текст для сообщения').waitFor();
  await shoot('round-hand-in');
});
