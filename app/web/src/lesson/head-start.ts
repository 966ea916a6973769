// Keeps the replies that open the current work, so that the next start shows it without waiting for the core.

import { effect } from '@preact/signals';
import type { App } from '../app';
import { isKnownReply, type KnownReply, recordReplies } from '../core/replies';
import { teachersText } from '../teachers-block';
import { isRecord } from './content';
import { rehearse } from './preparing';
import { findWork } from './shelf';

const KEY = 'kletka.replies';
const QUIET_MILLISECONDS = 1000;
/** The storage is for works, and these take at most a fiftieth of it. A larger work waits for the core. */
const MAX_CHARACTERS = 100_000;

/** They leave the storage, so damaged ones can spoil one start at most. Another core's do not count. */
function takeStored(): KnownReply[] {
  try {
    const text = localStorage.getItem(KEY);
    localStorage.removeItem(KEY);
    const stored: unknown = JSON.parse(text ?? 'null');
    const isOurs = isRecord(stored) && stored.core === CORE_HASH;
    return isOurs && Array.isArray(stored.replies) ? stored.replies.filter(isKnownReply) : [];
  } catch {
    return [];
  }
}

/** For the work that was open last, and for the first example, whose replies the build has recorded. */
export function takeKnownReplies(): KnownReply[] {
  return [...takeStored(), ...(JSON.parse(teachersText('welcome-replies.json') || '[]') as KnownReply[])];
}

export function keepHeadStart(app: App): void {
  let replies: KnownReply[] = [];
  async function keep(workId: string): Promise<void> {
    // As it is stored, since that is what the next start will ask about.
    const work = findWork(workId);
    if (!work || JSON.stringify(work.lesson).length > MAX_CHARACTERS) return;
    replies = await recordReplies(app.core, replies, (core) => rehearse(core, work.lesson));
    const text = JSON.stringify({ core: CORE_HASH, replies });
    if (text.length <= MAX_CHARACTERS) localStorage.setItem(KEY, text);
  }
  effect(() => {
    const { id } = app.lesson.saved.value;
    // A failure costs only time at the next start.
    const timer = setTimeout(() => void keep(id).catch(() => undefined), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
