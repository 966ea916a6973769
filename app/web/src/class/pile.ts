// All that a class has handed in so far, and how later files join it.

import { isRecord } from '../lesson/content';
import type { Assignment } from './assignments';
import { type HandedIn, requireRoomFor } from './handed-in';

const FORMAT = 1;

/** A program as the teacher mended it, for the row with these names. */
export interface Amendment {
  pupil: string;
  file: string;
  task: string;
  program: string;
}

/** It is stored, so that the class is there after a reload. The marks are not: they are made again. */
export interface Pile {
  format: typeof FORMAT;
  name: string;
  files: HandedIn[];
  mayLackFiles: boolean;
  chosen: Assignment | null;
  amendments: Amendment[];
  /** The register and its assignment that the class was last put into. */
  record: { register: string; assignment: string; title: string; key: string } | null;
  /** Nothing has changed since then. */
  isRecorded: boolean;
  /** Real work does not join the sample class. */
  isSample?: boolean;
}

/** What a later delivery did to the pile. */
export interface Arrival {
  files: HandedIn[];
  mayLackFiles: boolean;
  added: number;
  replaced: number;
  before: Pile;
}

export function isPile(value: unknown): value is Pile {
  return isRecord(value) && value.format === FORMAT;
}

export function newPile(files: HandedIn[], mayLackFiles: boolean): Pile {
  const tops = new Set(files.map(({ path }) => path.split('/')[0] ?? ''));
  const name = tops.size === 1 && files.some(({ path }) => /\/|\.zip$/i.test(path)) ? [...tops].join() : '';
  return { format: FORMAT, name, files, mayLackFiles, chosen: null, amendments: [], record: null, isRecorded: false };
}

function isSame({ bytes: first }: HandedIn, { bytes: second }: HandedIn): boolean {
  return first?.length === second?.length && (first ?? new Uint8Array()).every((byte, at) => byte === second?.[at]);
}

/** The core takes such a name for another file of the same pupil. */
function copyName(path: string, number: number): string {
  return path.replace(/(\.work\.xml|\.kurs\.xml|\.[^.]*)?$/i, ` - копия${number > 1 ? ` (${number})` : ''}$1`);
}

/**
 * A file of a folder that is dropped again replaces its old text. Loose files of one name may be different pupils',
 * so both are kept.
 */
export function join(pile: Pile, files: HandedIn[], mayLackFiles: boolean): { pile: Pile; arrival: Arrival } {
  const held = new Map(pile.files.map((file) => [file.path, file]));
  const replaced: string[] = [];
  for (const file of files) {
    let { path } = file;
    let rival = held.get(path);
    for (let copy = 1; rival && !isSame(rival, file) && !path.includes('/'); ++copy) {
      path = copyName(file.path, copy);
      rival = held.get(path);
    }
    if (rival && (isSame(rival, file) || file.bytes === null)) continue;
    if (rival) replaced.push(path);
    held.set(path, { ...file, path });
  }
  const all = [...held.values()];
  requireRoomFor(
    all.length,
    all.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0),
  );
  const added = all.length - pile.files.length;
  const isChanged = added + replaced.length > 0;
  const amendments = pile.amendments.filter(({ file }) => !replaced.some((path) => file.startsWith(path)));
  return {
    pile: {
      ...pile,
      files: isChanged ? all : pile.files,
      mayLackFiles: pile.mayLackFiles || mayLackFiles,
      amendments,
      isRecorded: pile.isRecorded && !isChanged,
    },
    arrival: { files, mayLackFiles, added, replaced: replaced.length, before: pile },
  };
}
