// Replies that the core has given before. With them a work is shown while the core is still being unpacked.

import type { Caller } from './client';
import type { CallName, ReplyOf, RequestOf } from './protocol';

/** The request and the reply are in JSON. */
export type KnownReply = [name: CallName, request: string, reply: string];

/** Only to the very same request. */
export function findReply<Name extends CallName>(
  known: readonly KnownReply[],
  name: Name,
  request: RequestOf<Name>,
): ReplyOf<Name> | undefined {
  const found = known.find((one) => one[0] === name && one[1] === JSON.stringify(request));
  return found && (JSON.parse(found[2]) as ReplyOf<Name>);
}

/** The replies to the calls that `act` makes. The core is not asked for those that are `known`. */
export async function recordReplies(
  core: Caller,
  known: readonly KnownReply[],
  act: (core: Caller) => Promise<void>,
): Promise<KnownReply[]> {
  const replies: KnownReply[] = [];
  await act({
    async call(name, request) {
      const reply = findReply(known, name, request) ?? (await core.call(name, request));
      replies.push([name, JSON.stringify(request), JSON.stringify(reply)]);
      return reply;
    },
  });
  return replies;
}
