// What is too large for localStorage: the open class and the registers.

import { createStore, delMany, get, keys, setMany, type UseStore } from 'idb-keyval';

/** The browser's database. It may be full or forbidden, so writing says whether it worked and reading may find nothing. */
export class Database {
  private opened: UseStore | undefined;

  private get store(): UseStore {
    return (this.opened ??= createStore('kletka', 'kept'));
  }

  async read(key: string): Promise<unknown> {
    try {
      return await get<unknown>(key, this.store);
    } catch {
      return undefined;
    }
  }

  async keysFrom(prefix: string): Promise<string[]> {
    try {
      return (await keys<string>(this.store)).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }

  /** All of them or none. */
  async write(entries: Record<string, unknown>): Promise<boolean> {
    try {
      await setMany(Object.entries(entries), this.store);
      return true;
    } catch {
      return false;
    }
  }

  async remove(...names: string[]): Promise<void> {
    try {
      await delMany(names, this.store);
    } catch {
      // A database that cannot be reached holds nothing.
    }
  }
}

/** What this tab remembers until it is closed. Empty if the browser forbids it. */
export function recallInTab(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function rememberInTab(key: string, value: string): void {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    // A reload then starts as a new tab does.
  }
}
