// Keeps the replies that open the current work, so that the next start shows it without waiting for the core.

import { effect } from '@preact/signals';
import type { App } from '../app';
import { checksum } from '../bytes';
import { type KnownReply, recordReplies } from '../core/replies';
import { teachersText } from '../teachers-block';
import { rehearse } from './preparing';
import { findWork, REPLIES_KEY } from './shelf';

const QUIET_MILLISECONDS = 1000;
/** The storage is for works, and these take at most a fiftieth of it. A larger work waits for the core. */
const MAX_CHARACTERS = 100_000;

/** A reply's field is saved as the work's own, so neither a damaged reply nor another core's may pass. */
function sealed(json: string): string {
  return `${CORE_HASH} ${checksum(json)}\n${json}`;
}

function storedReplies(): KnownReply[] {
  try {
    const text = localStorage.getItem(REPLIES_KEY) ?? '';
    const json = text.slice(text.indexOf('\n') + 1);
    return text === sealed(json) ? (JSON.parse(json) as KnownReply[]) : [];
  } catch {
    return [];
  }
}

/** For the work that was open last, and for the first example, whose replies the build has recorded. */
export function knownReplies(): KnownReply[] {
  return [...storedReplies(), ...(JSON.parse(teachersText('welcome-replies.json') || '[]') as KnownReply[])];
}

export function keepHeadStart(app: App): void {
  let replies: KnownReply[] = [];
  async function keep(workId: string): Promise<void> {
    // As it is stored, since that is what the next start will ask about.
    const work = findWork(workId);
    const isSmall = work && JSON.stringify(work.lesson).length <= MAX_CHARACTERS;
    replies = isSmall ? await recordReplies(app.core, replies, (core) => rehearse(core, work.lesson)) : [];
    const json = JSON.stringify(replies);
    if (isSmall && json.length <= MAX_CHARACTERS) localStorage.setItem(REPLIES_KEY, sealed(json));
    else localStorage.removeItem(REPLIES_KEY);
  }
  effect(() => {
    const { id } = app.lesson.saved.value;
    // A failure costs only time at the next start.
    const timer = setTimeout(() => void keep(id).catch(() => undefined), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
