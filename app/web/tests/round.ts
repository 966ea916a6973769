// The steps of a homework's round, for the tests, the benchmark and the guide's pictures.

import { pathToFileURL } from 'node:url';
import { expect, type Locator } from '@playwright/test';
import type { Classroom } from './classroom';

export async function enterClassList(room: Classroom, title: string, names: string[]): Promise<void> {
  await room.press('Журнал', 'Список класса');
  const dialog = room.page.getByRole('dialog');
  await dialog.getByLabel('Класс', { exact: true }).fill(title);
  await dialog.getByLabel('Ученики').fill(names.join('\n'));
  await submit(room);
}

export async function submit(room: Classroom, button = 'Сохранить'): Promise<void> {
  const dialog = room.page.getByRole('dialog');
  await dialog.getByRole('button', { name: button, exact: true }).click();
  await expect(dialog).toBeHidden();
}

/** Leaves «Создать задание» to be pressed. */
export async function tickTasks(room: Classroom, title: string, tasks: string[], variants = 1): Promise<void> {
  await room.press('Задание');
  for (const name of tasks) await room.page.getByRole('checkbox', { name, exact: true }).click();
  await room.page.getByLabel('Название', { exact: true }).fill(title);
  await room.page.getByLabel('Вариантов').selectOption(String(variants));
}

export function saveHandout(room: Classroom, folder: string, name: RegExp): Promise<string> {
  return room.downloadInto(folder, () => room.button(name).click());
}

export async function signIn(room: Classroom, page: string, name: string): Promise<void> {
  await room.open(pathToFileURL(page).href);
  await giveName(room, name);
}

export async function giveName(room: Classroom, name: string): Promise<void> {
  await room.page.getByLabel('Фамилия и имя').fill(name);
  await room.press('Начать');
  await room.button('Сдать').waitFor();
}

/** The cells of a pupil's line in the register. */
export function lineOf({ page }: Classroom, pupil: string): Locator {
  return page
    .getByRole('table', { name: 'Журнал' })
    .locator('tbody tr')
    .filter({ has: page.locator('th', { hasText: pupil }) })
    .locator('td');
}
