// The least fix of every wrong answer in the marked class. It is looked for once the marks are in sight.

import { batch, effect, signal, untracked } from '@preact/signals';
import type { Marking } from '../class/marking';
import type { Caller } from '../core/client';
import type { RowFix } from '../core/hints';
import type { Groups, Row } from '../core/protocol';
import type { Notices } from '../notices';
import { Turns } from '../timing';

export class ClassFixes {
  readonly progress = signal<{ done: number; total: number } | null>(null);
  /** A row that is marked anew is another object, and so has no fix until the next search ends. */
  readonly byRow = signal<ReadonlyMap<Row, RowFix>>(new Map());

  private readonly searches = new Turns();
  /** The groups in which symptoms have given way to causes. */
  private regrouped: Groups | null = null;

  /** `marker` is the core that holds the class. */
  constructor(
    private readonly marking: Marking,
    private readonly marker: Caller,
    notices: Notices,
  ) {
    effect(() => {
      const groups = marking.groups.value;
      untracked(() => {
        if (!groups) this.stop();
        else if (groups !== this.regrouped) notices.attempt(this.search(groups));
      });
    });
  }

  /** The class stays grouped by symptom. */
  stop(): void {
    this.searches.end();
    this.progress.value = null;
  }

  private async search(groups: Groups): Promise<void> {
    const inTurn = this.searches.take();
    const rows = this.marking.rows.value;
    for (let anew = true; ; anew = false) {
      const slice = this.marker.call('hint.class', { anew });
      const { found, ...progress } = await inTurn(slice).catch((error: unknown) => {
        if (this.marking.groups.value === groups) this.stop();
        throw error;
      });
      this.progress.value = found ? null : progress;
      if (!found) continue;
      this.regrouped = { ...groups, mistakes: found.lessons };
      batch(() => {
        this.byRow.value = new Map(
          found.fixes.flatMap((fix) => {
            const row = rows[fix.row];
            return row ? [[row, fix] as const] : [];
          }),
        );
        this.marking.groups.value = this.regrouped;
      });
      return;
    }
  }
}
