// Files that come without a word about what they are: dropped anywhere, or chosen with «Открыть».

import { Upload } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import { areDrawings, openDrawings } from '../authoring/starting';
import {
  chooseFiles,
  chosenFiles,
  type Delivery,
  droppedFiles,
  HIDES_NAMES,
  isOneFolder,
  nothingCame,
  type PlacedFile,
  readAll,
} from '../class/handed-in';
import { COPY_EXTENSION, copyOutOfPlace } from '../homework/teachers-copy';
import { tr } from '../language';
import { receiveWork } from '../league/league';
import { areOneProgram, MOST_LESSON_FILES, openFiles } from '../lesson/receiving';
import { REGISTER_EXTENSION } from '../register/register';
import { openRegisterFile } from '../register/RegisterView';

/** A lesson is at most a program with the files that it names, a field and a task. */
async function looksLikeClass(app: App, placed: PlacedFile[]): Promise<boolean> {
  if (placed.some(({ path }) => /\/|\.(zip|xml|kletka)$/i.test(path))) return true;
  const programs = placed.filter(({ path }) => /\.kum$/i.test(path));
  const files = placed.map(({ file }) => file);
  return (files.length > MOST_LESSON_FILES || programs.length > 1) && !(await areOneProgram(app, files));
}

async function openAnything(app: App, delivery: Delivery): Promise<void> {
  const { homework, league, setting, view } = app;
  const files = delivery.files.map(({ file }) => file);
  const allEndIn = (ending: string) => delivery.files.every(({ path }) => path.toLowerCase().endsWith(ending));
  if (files.length === 0 && !delivery.mayLackFiles) throw nothingCame();
  if (homework) return homework.openProgram(files);
  if (files.length > 0 && allEndIn(COPY_EXTENSION)) throw copyOutOfPlace(files[0]?.name);
  if (files.length > 0 && allEndIn(REGISTER_EXTENSION)) {
    for (const file of files) await openRegisterFile(app, file);
  } else if (view.value === 'setting' && allEndIn('.toml')) {
    await setting.addFiles(files);
  } else if (
    !delivery.mayLackFiles &&
    areDrawings(
      app,
      delivery.files.map(({ path }) => path),
    )
  ) {
    await openDrawings(app, files);
  } else if (
    ['class', 'register'].includes(view.value) ||
    delivery.mayLackFiles ||
    (await looksLikeClass(app, delivery.files))
  ) {
    await receiveWork(app, await readAll(delivery.files), delivery.mayLackFiles);
  } else if (files.length === 1 || !(await league.take(await readAll(delivery.files)))) {
    await app.fileOpenings.run(() => openFiles(app, files));
    view.value = 'lesson';
  }
}

export async function chooseAndOpen(app: App): Promise<void> {
  await openAnything(app, await chooseFiles('files'));
}

function takeFolder(app: App, input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  input.value = ''; // Or the same folder, dropped again, would be no change.
  app.notices.attempt(openAnything(app, chosenFiles(files)));
}

/**
 * Covers the page while files are dragged over it, so that the editor never takes them for text.
 *
 * Where the browser hides names from a script, an unseen folder input fills the cover, and a single folder is left to
 * fall into it: the input gets every file. It takes a drop only if no event over it was cancelled.
 */
export function DropZone() {
  const app = useApp();
  const [isOver, setOver] = useState(false);
  const folderInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const intercept = (name: 'dragenter' | 'dragover' | 'drop', act: (event: Event, data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.stopPropagation();
        act(event, event.dataTransfer);
      };
      addEventListener(name, listener, { capture: true });
    };
    const hover = (event: Event) => {
      if (event.target !== folderInput.current) event.preventDefault();
      setOver(true);
    };
    intercept('dragenter', hover);
    intercept('dragover', hover);
    intercept('drop', (event, data) => {
      // The input must still be under the pointer when this handler has returned.
      setTimeout(() => setOver(false));
      if (event.target === folderInput.current && isOneFolder(data)) return;
      event.preventDefault();
      app.notices.attempt(droppedFiles(data).then((delivery) => openAnything(app, delivery)));
    });
    const input = folderInput.current;
    if (!input) return;
    input.webkitdirectory = true;
    for (const name of ['change', 'cancel']) input.addEventListener(name, () => takeFolder(app, input));
  }, []);
  return (
    <div class="drop-zone" hidden={!isOver} onDragLeave={() => setOver(false)}>
      <Upload aria-hidden />
      <strong>{tr('Отпустите, чтобы открыть', 'Drop to open')}</strong>
      <span>
        {app.homework
          ? tr('программу для этой задачи', 'a program for this task')
          : tr(
              'программу, поле, лабиринт, задачу, журнал или работы класса',
              "a program, a field, a maze, a task, a register or a class's work",
            )}
      </span>
      {HIDES_NAMES && <input ref={folderInput} type="file" multiple tabIndex={-1} aria-hidden />}
    </div>
  );
}
