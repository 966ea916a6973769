// A draft as saved work, links and task files keep it. The format is described in docs/classroom.md.

import { checksum } from '../bytes';
import {
  type Draft,
  type DraftKind,
  type DraftTest,
  type DrawnGoal,
  GOAL_CHOICES,
  type Matched,
  type NamedDrawing,
} from '../core/drafts';
import type { Drawing } from '../core/protocol';
import { isRecord, pack, parseTask, unpack } from '../lesson/content';

export interface SavedDraft extends Draft {
  /** The drawing that the lesson's field stands for. Its entry in `drawings` may be out of date. */
  current: number;
  /** Whether the lesson's program goes into the task. */
  usesSolution: boolean;
  /** The work with the task's earlier version, which gives way to the new one unless its program has changed. */
  replaces: { id: string; program: string } | null;
}

const KINDS: DraftKind[] = ['family', 'fixed', 'solved', 'tests', 'same'];
const MATCHED: Matched[] = ['paint', 'robot', 'output'];

export function newDraft(field: Drawing): SavedDraft {
  return {
    kind: 'family',
    text: '',
    drawings: [{ name: '', field }],
    endless: false,
    match: ['paint'],
    tests: [],
    use: [],
    avoid: [],
    maxCommands: null,
    original: null,
    topic: '',
    goal: null,
    current: 0,
    usesSolution: true,
    replaces: null,
  };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** What is missing or damaged is as in a plain goal. */
export function parseGoal(value: Record<string, unknown>): DrawnGoal {
  const oneOf = <Name>(names: readonly [Name, ...Name[]], given: unknown) =>
    names.find((name) => name === given) ?? names[0];
  const readingOf = (given: unknown) => (typeof given === 'number' && Math.abs(given) < 1000 ? Math.round(given) : 0);
  return {
    paint: oneOf(GOAL_CHOICES.paint, value.paint),
    stop: oneOf(GOAL_CHOICES.stop, value.stop),
    print: oneOf(GOAL_CHOICES.print, value.print),
    gauge: oneOf(GOAL_CHOICES.gauge, value.gauge),
    low: readingOf(value.low),
    high: readingOf(value.high),
    test: oneOf(GOAL_CHOICES.test, value.test),
    bound: readingOf(value.bound),
  };
}

/** Null unless it has a drawing. The drawings themselves are for the core to judge. */
export function parseDraft(value: unknown): SavedDraft | null {
  if (!isRecord(value)) return null;
  const drawings = listOf(value.drawings)
    .filter(isRecord)
    .flatMap(({ name, field }): NamedDrawing[] =>
      isRecord(field) ? [{ name: textOf(name), field: field as unknown as Drawing }] : [],
    );
  if (drawings.length === 0) return null;
  const { current, maxCommands, replaces } = value;
  return {
    kind: KINDS.find((kind) => kind === value.kind) ?? 'family',
    text: textOf(value.text),
    drawings,
    endless: value.endless === true,
    match: MATCHED.filter((name) => listOf(value.match).includes(name)),
    tests: listOf(value.tests)
      .filter(isRecord)
      .map(({ input, output }): DraftTest => ({ input: textOf(input), output: textOf(output) })),
    use: listOf(value.use).map(textOf),
    avoid: listOf(value.avoid).map(textOf),
    maxCommands: typeof maxCommands === 'number' ? maxCommands : null,
    original: parseTask(value.original ?? null),
    topic: textOf(value.topic),
    goal: isRecord(value.goal) ? parseGoal(value.goal) : null,
    current: typeof current === 'number' && current in drawings ? current : 0,
    usesSolution: value.usesSolution !== false,
    replaces: isRecord(replaces) ? { id: textOf(replaces.id), program: textOf(replaces.program) } : null,
  };
}

const NOTE_HEADING = '# Рисунки для kletka.html, «Изменить задачу». The drawings for kletka.html, "Edit the task".';
const NOTE_LINE = /^#v1 (\S+)/gm;

/** Of all that a remade task would lose: not of comments, layout or the example. */
function checksumOf(source: string): number {
  return checksum(source.replace(/^(#|example =).*|\s/gm, ''));
}

/** A task file that carries its draft as a comment, which every other reader passes over. */
export async function withDraftNote(source: string, draft: Draft): Promise<string> {
  const packed = await pack({ ...draft, original: null, checksum: checksumOf(source) });
  return `${source}\n${NOTE_HEADING}\n${packed.replace(/.{1,100}/g, '#v1 $&\n')}`;
}

/** Null if the file has none, or a damaged one. `isStale`: the file has since been edited by hand. */
export async function draftNoteOf(source: string): Promise<{ draft: SavedDraft; isStale: boolean } | null> {
  try {
    const note = await unpack(Array.from(source.matchAll(NOTE_LINE), ([, part]) => part).join(''));
    const draft = parseDraft(note);
    return draft && { draft, isStale: !isRecord(note) || note.checksum !== checksumOf(source) };
  } catch {
    return null;
  }
}
