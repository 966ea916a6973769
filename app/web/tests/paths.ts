import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from the project's root. */
export function source(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export function readSource(path: string): string {
  return readFileSync(source(path), 'utf8');
}

/** Relative to `folder`, with `/`. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
  );
}

export const PAGE = source('build/kletka.html');
export const NATIVE = process.env.KLETKA_BINARY ?? source('build/kletka');
