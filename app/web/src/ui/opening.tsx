// Files that come without a word about what they are: dropped anywhere, or chosen with «Открыть».

import { Upload } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import {
  chooseFiles,
  chosenFiles,
  type Delivery,
  droppedFiles,
  HIDES_NAMES,
  isOneFolder,
  type PlacedFile,
  readAll,
} from '../class/handed-in';
import { tr } from '../language';
import { openFiles } from '../lesson/files';
import { Refusal } from '../notices';

/** A lesson is at most a program, a field and a task. */
function looksLikeClass(files: PlacedFile[]): boolean {
  const programs = files.filter(({ path }) => /\.kum$/i.test(path));
  return files.length > 3 || programs.length > 1 || files.some(({ path }) => /\/|\.zip$|\.xml$/i.test(path));
}

async function openAnything(app: App, { files, mayLackFiles }: Delivery): Promise<void> {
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
  await openAnything(app, await chooseFiles('files'));
}

function takeFolder(app: App, input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  input.value = ''; // Or the same folder, dropped again, would be no change.
  if (files.length > 0) app.notices.attempt(openAnything(app, chosenFiles(files)));
  else
    app.notices.report(
      Refusal.of({ ru: 'Из этой папки не пришло ни одного файла.', en: 'No file came from that folder.' }),
    );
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
        {tr(
          'программу, поле, лабиринт, задачу или работы класса',
          "a program, a field, a maze, a task or a class's work",
        )}
      </span>
      {HIDES_NAMES && <input ref={folderInput} type="file" multiple tabIndex={-1} aria-hidden />}
    </div>
  );
}
