// Errors, repairs and warnings as you type.

import { type Diagnostic, linter } from '@codemirror/lint';
import { StateEffect, type Text } from '@codemirror/state';
import { signal } from '@preact/signals';
import { core } from '../core/client';
import type { Problem, Problems } from '../core/protocol';
import { say } from '../language';
import { task } from '../lesson/work';
import { report } from '../notices';
import { rangeOf } from './places';

export const problems = signal<Problems>({ errors: [], repairs: [] });

/** Asks for a new check though the text is the same. */
export const recheck = StateEffect.define();

function diagnosticOf(doc: Text, problem: Problem, severity: Diagnostic['severity']): Diagnostic {
  const message = `${say(problem.text)}\n${say(problem.hint)}`.trim();
  return { ...rangeOf(doc, problem.line, problem.column, problem.length), severity, message };
}

export const checking = linter(
  async (view) => {
    const { doc } = view.state;
    try {
      const found = await core.call('program.check', { program: doc.toString(), task: task.value });
      if (doc === view.state.doc) problems.value = found;
      return [
        ...found.errors.map((error) => diagnosticOf(doc, error, 'error')),
        ...[...(found.warnings ?? []), ...found.repairs].map((slip) => diagnosticOf(doc, slip, 'warning')),
      ];
    } catch (error) {
      report(error);
      return [];
    }
  },
  { delay: 400, needsRefresh: (update) => update.transactions.some((tr) => tr.effects.some((e) => e.is(recheck))) },
);
