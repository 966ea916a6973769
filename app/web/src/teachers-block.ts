// The files that hold solutions. They lie apart from the script (vite-plugins.ts), so that a pupil's page can lack them.

import { fromBase64 } from './bytes';
import type { TaskFile } from './core/protocol';

/** The files whose paths in the project start with `prefix`. A pupil's page has none. */
export function teachersFiles(prefix: string): { path: string; bytes: Uint8Array }[] {
  const block = JSON.parse(document.getElementById('library')?.textContent ?? 'null') as Record<string, string> | null;
  return Object.entries(block ?? {})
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
