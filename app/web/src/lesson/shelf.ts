// Works in the browser's storage. Each has a key of its own, so opening one never writes over another.

import { FORMAT, isRecord, type LessonContent, parseContent } from './content';

const PREFIX = 'kletka.work.';
/** What head-start.ts keeps. It only saves time, so it gives way to a work. */
export const REPLIES_KEY = 'kletka.replies';
/** Starts the origin of a pupil's answer to an assignment. */
export const HOMEWORK = 'homework:';
const LEFTOVER_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

export interface Work {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** A work that nobody has changed is kept only while it is open. */
  changed: boolean;
  /** Where it came from, if it is to be resumed from there: `task:NAME`, `page:ID` or `homework:…`. */
  origin: string;
  /** What the program earned, if it has been checked since it last changed. */
  points: number | null;
  lesson: LessonContent;
}

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function newWork(lesson: LessonContent, origin: string): Work {
  return { id: newId(), savedAt: 0, changed: false, origin, points: null, lesson };
}

/** False if the browser refused: its storage is full or forbidden. */
export function saveWork({ id, ...work }: Work): boolean {
  const write = () => localStorage.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, ...work }));
  return succeeds(write) || (succeeds(() => localStorage.removeItem(REPLIES_KEY)) && succeeds(write));
}

function succeeds(act: () => void): boolean {
  try {
    act();
    return true;
  } catch {
    return false;
  }
}

export function removeWork(id: string): void {
  if (findWork(id)) localStorage.removeItem(PREFIX + id);
}

/** Null if it is missing, damaged or of a newer format. Such entries are left alone. */
export function findWork(id: string): Work | null {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null');
    if (!isRecord(stored) || stored.format !== FORMAT) return null;
    return {
      id,
      savedAt: Number(stored.savedAt),
      changed: stored.changed !== false,
      origin: typeof stored.origin === 'string' ? stored.origin : '',
      points: typeof stored.points === 'number' ? stored.points : null,
      lesson: parseContent(stored.lesson),
    };
  } catch {
    return null;
  }
}

/** The latest first. */
export function listWorks(): Work[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? (findWork(key.slice(PREFIX.length)) ?? []) : []))
      .sort((first, second) => second.savedAt - first.savedAt);
  } catch {
    return [];
  }
}

/** Without pupils' homework, which pages on one computer may keep in the same storage. */
export function ownWorks(): Work[] {
  return listWorks().filter(({ origin }) => !origin.startsWith(HOMEWORK));
}

/** Tabs that were closed leave their unchanged works behind. */
export function removeLeftovers(): void {
  for (const { id, changed, savedAt } of listWorks()) {
    if (!changed && Date.now() - savedAt > LEFTOVER_MILLISECONDS) removeWork(id);
  }
}

export function workFrom(origin: string): Work | undefined {
  return listWorks().find((work) => work.origin === origin);
}
