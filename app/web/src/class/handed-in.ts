// Collecting the files of a class from a drop or a file dialog.

import { bytesOf } from '../lesson/files';
import { Refusal } from '../notices';

/** All of it is held in memory, twice. A larger class is for `kletka grade`. */
const MAX_FILES = 10_000;
const MAX_TOTAL_BYTES = 200 << 20;
/** A larger file, such as a video that came along, costs its own row and is not read. */
const MAX_CLASS_FILE_BYTES = 64 << 20;

export interface PlacedFile {
  /** With the folders that were dropped. */
  path: string;
  file: File;
}

export interface Delivery {
  files: PlacedFile[];
  /** The browser may have kept some back, and cannot be asked whether it did. */
  mayLackFiles: boolean;
}

/**
 * Chromium lets a page that was opened from disk read a dropped folder only through a handle, and a handle passes over
 * every name that would be unsafe on Windows: "Иванов И.", "a:b", "con.kum". Other browsers have no such handles.
 */
export const HIDES_NAMES = 'getAsFileSystemHandle' in DataTransferItem.prototype;

/** `bytes` is null for a file that could not be read. */
export interface HandedIn {
  path: string;
  bytes: Uint8Array | null;
  isPasted?: boolean;
}

function tooMuch(): Refusal {
  const megabytes = MAX_TOTAL_BYTES >> 20;
  return Refusal.of(
    {
      ru: `Здесь больше ${MAX_FILES} файлов или больше ${megabytes} МБ: страница столько не вместит.`,
      en: `There are more than ${MAX_FILES} files or ${megabytes} MB here: too much for the page.`,
    },
    {
      ru: 'Закройте открытый класс и выберите папку одного класса.',
      en: 'Close the open class, and choose the folder of one class.',
    },
  );
}

export function nothingCame(): Refusal {
  return Refusal.of(
    { ru: 'Не пришло ни одного файла.', en: 'No file came.' },
    { ru: 'Папка пуста или не выбрана.', en: 'The folder is empty, or none was chosen.' },
  );
}

/** Throws if the page cannot hold a class of so many files and bytes. */
export function requireRoomFor(files: number, bytes: number): void {
  if (files > MAX_FILES || bytes > MAX_TOTAL_BYTES) throw tooMuch();
}

async function collect(entry: FileSystemEntry, files: PlacedFile[]): Promise<void> {
  if (files.length > MAX_FILES) throw tooMuch();
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    files.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readMore = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
  for (let entries = await readMore(); entries.length > 0; entries = await readMore()) {
    for (const inner of entries) await collect(inner, files);
  }
}

async function collectByHandle(handle: FileSystemHandle, path: string, files: PlacedFile[]): Promise<void> {
  if (files.length > MAX_FILES) throw tooMuch();
  if (handle instanceof FileSystemFileHandle) files.push({ path, file: await handle.getFile() });
  if (!(handle instanceof FileSystemDirectoryHandle)) return;
  for await (const inner of handle.values()) await collectByHandle(inner, `${path}/${inner.name}`, files);
}

function handleOf(item: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> }) {
  return item.webkitGetAsEntry()?.isDirectory ? item.getAsFileSystemHandle?.() : undefined;
}

export function chosenFiles(files: File[]): Delivery {
  return { files: files.map((file) => ({ path: file.webkitRelativePath || file.name, file })), mayLackFiles: false };
}

/** Asks with the system's dialog. If the user cancels a choice of files, the promise never settles. */
export function chooseFiles(what: 'files' | 'folder'): Promise<Delivery> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.webkitdirectory = what === 'folder';
  return new Promise((resolve, reject) => {
    input.onchange = () => {
      if (input.files?.length) resolve(chosenFiles([...input.files]));
      else reject(nothingCame());
    };
    // A browser reports an empty folder as it does a dialog that was closed.
    if (what === 'folder') input.addEventListener('cancel', () => reject(nothingCame()));
    input.click();
  });
}

export function isOneFolder({ items }: DataTransfer): boolean {
  const files = [...items].filter(({ kind }) => kind === 'file');
  return files.length === 1 && files[0]?.webkitGetAsEntry()?.isDirectory === true;
}

/** Must be called during the drop event: the browser empties `data` afterwards. */
export async function droppedFiles(data: DataTransfer): Promise<Delivery> {
  const items = [...data.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    handle: handleOf(item),
    file: item.getAsFile(),
  }));
  const files: PlacedFile[] = [];
  let mayLackFiles = false;
  try {
    for (const { entry, handle, file } of items) {
      const folder = await handle;
      mayLackFiles ||= Boolean(folder);
      if (folder) await collectByHandle(folder, folder.name, files);
      else if (entry?.isDirectory) await collect(entry, files);
      else if (file) files.push({ path: file.name, file });
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw Refusal.of(
      { ru: 'Браузер не даёт заглянуть в эту папку.', en: 'The browser will not let the page look into that folder.' },
      {
        ru: 'Откройте её кнопкой «Выбрать папку» в разделе «Класс».',
        en: 'Open it with "Choose a folder" under "Class".',
      },
    );
  }
  return { files, mayLackFiles };
}

export async function readAll(files: PlacedFile[]): Promise<HandedIn[]> {
  const fits = ({ file }: PlacedFile) => file.size <= MAX_CLASS_FILE_BYTES;
  const total = files.filter(fits).reduce((sum, { file }) => sum + file.size, 0);
  requireRoomFor(files.length, total);
  return Promise.all(
    files.map(async (placed) => ({
      path: placed.path,
      bytes: fits(placed) ? await bytesOf(placed.file).catch(() => null) : null,
    })),
  );
}
