// The calls for the contest for the slowest maze. The other side is app/web/core/league_calls.cpp.

import type { Call, Drawing, Language, Problem, ReportFormat, Text } from './protocol';

/** The bytes of each file are attached, in order. */
export interface AttachedFiles {
  files: { path: string; unread: boolean }[];
}

export interface LeagueEntry {
  number: number;
  pupil: string;
  file: string;
  place: number | null;
  /** As it is shown; empty if there is no count. */
  moves: string;
  note: Text;
  hasMaze: boolean;
}

export interface LeagueTable {
  rule: Text;
  sections: { title: Text; entries: LeagueEntry[] }[];
  skipped: Problem[];
  ranOutOfMoves: boolean;
}

export interface LeagueProgress {
  done: number;
  total: number;
}

export interface LeagueCalls {
  /** What files that came without a word are for. */
  'league.recognise': Call<AttachedFiles, 'mazes' | 'programs' | 'unclear'>;
  /** `toTheEnd` lifts the limit on moves. */
  'league.start': Call<AttachedFiles & { toTheEnd: boolean }, LeagueProgress>;
  /** Walks for a short while. */
  'league.advance': Call<null, LeagueProgress>;
  /** As things stand. */
  'league.table': Call<null, LeagueTable>;
  'league.maze': Call<{ number: number }, Drawing>;
  'league.report': Call<{ format: ReportFormat; language: Language; source: string }, string>;
}
