// Files that come without a word about what they are: dropped anywhere, or chosen with «Открыть».

import type { App } from '../app';
import { chosenFiles, type Delivery, type PlacedFile, readAll } from '../class/handed-in';
import { openFiles } from '../lesson/files';
import { chooseFiles } from './choose-files';

/** A lesson is at most a program, a field and a task. */
function looksLikeClass(files: PlacedFile[]): boolean {
  const programs = files.filter(({ path }) => /\.kum$/i.test(path));
  return files.length > 3 || programs.length > 1 || files.some(({ path }) => /\/|\.zip$|\.xml$/i.test(path));
}

export async function openAnything(app: App, { files, mayLackFiles }: Delivery): Promise<void> {
  if (files.length === 0 && !mayLackFiles) return;
  if (app.view.value === 'class' || mayLackFiles || looksLikeClass(files)) {
    await app.marking.openClass(await readAll(files), { mayLackFiles });
  } else {
    await openFiles(
      app,
      files.map(({ file }) => file),
    );
    app.view.value = 'lesson';
  }
}

export async function chooseAndOpen(app: App): Promise<void> {
  await openAnything(app, chosenFiles(await chooseFiles('files')));
}
