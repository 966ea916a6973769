// A lesson in the address's fragment: `#v1=` and its JSON, deflated, in URL-safe base64.

import { deflate, fromBase64, inflate, toBase64 } from '../bytes';
import { damaged, FORMAT, type LessonContent, parseContent, tooNew } from './content';

/** More than the largest program, field and task together. */
const MAX_LINK_BYTES = 8 << 20;

export async function toFragment(lesson: LessonContent): Promise<string> {
  const packed = toBase64(await deflate(JSON.stringify(lesson)));
  return `#v${FORMAT}=${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Null for a fragment that is not a link of ours. */
export async function fromFragment(fragment: string): Promise<LessonContent | null> {
  const [, version, packed = ''] = /^#v(\d+)=(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) return null;
  if (Number(version) > FORMAT) throw tooNew();
  try {
    const json = await inflate(fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/')), MAX_LINK_BYTES);
    return parseContent(JSON.parse(await json.text()));
  } catch {
    throw damaged();
  }
}
