import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from the project's root. */
export function source(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** Without a byte order mark. */
export function readSource(path: string): string {
  return new TextDecoder().decode(readFileSync(source(path)));
}

/** Relative to `folder`, with `/`. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
  );
}

export const PAGE = source('build/kletka.html');
export const NATIVE = process.env.KLETKA_BINARY ?? source('build/kletka');

export function libraryTasks(): { name: string; source: string }[] {
  return filesBelow(source('programs/tasks')).map((file) => ({
    name: file.replace(/\.toml$/, ''),
    source: readSource(`programs/tasks/${file}`),
  }));
}
