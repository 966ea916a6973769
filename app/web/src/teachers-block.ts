// The files that hold solutions. They lie apart from the script (vite-plugins.ts), so that a pupil's page can lack them.

import { fromBase64 } from './bytes';
import type { TaskFile } from './core/protocol';

/** A start reads the block three times, and it is a quarter of a megabyte. */
const PARSED = new WeakMap<Element, Record<string, string>>();

function packedFiles(): Record<string, string> {
  const block = document.getElementById('library');
  if (!block) return {};
  const files = PARSED.get(block) ?? (JSON.parse(block.textContent ?? 'null') as Record<string, string> | null) ?? {};
  PARSED.set(block, files);
  return files;
}

/** The files whose paths in the project start with `prefix`. A pupil's page has none. */
export function teachersFiles(prefix: string): { path: string; bytes: Uint8Array }[] {
  return Object.entries(packedFiles())
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, packed]) => ({ path, bytes: fromBase64(packed) }));
}

/** Empty on a pupil's page. */
export function teachersText(path: string): string {
  return new TextDecoder().decode(teachersFiles(path)[0]?.bytes);
}

/** All of them, or the one that is named. */
export function libraryTasks(name?: string): TaskFile[] {
  return teachersFiles(name ? `programs/tasks/${name}.toml` : 'programs/tasks/').map(({ path, bytes }) => ({
    name: path.replace(/^.*\/|\.toml$/g, ''),
    source: new TextDecoder().decode(bytes),
  }));
}
