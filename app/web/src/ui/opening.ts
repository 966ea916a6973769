// Files that come without a word about what they are: dropped anywhere, or chosen with «Открыть».

import { chosenFiles, type Delivery, type PlacedFile, readAll } from '../class/handed-in';
import { openClass } from '../class/marking';
import { openFiles } from '../lesson/files';
import { view } from '../view';
import { chooseFiles } from './choose-files';

/** A lesson is at most a program, a field and a task. */
function looksLikeClass(files: PlacedFile[]): boolean {
  const programs = files.filter(({ path }) => /\.kum$/i.test(path));
  return files.length > 3 || programs.length > 1 || files.some(({ path }) => /\/|\.zip$|\.xml$/i.test(path));
}

export async function openAnything({ files, mayLackFiles }: Delivery): Promise<void> {
  if (files.length === 0 && !mayLackFiles) return;
  if (view.value === 'class' || mayLackFiles || looksLikeClass(files)) {
    await openClass(await readAll(files), { mayLackFiles });
  } else {
    await openFiles(files.map(({ file }) => file));
    view.value = 'lesson';
  }
}

export async function chooseAndOpen(): Promise<void> {
  await openAnything(chosenFiles(await chooseFiles('files')));
}
