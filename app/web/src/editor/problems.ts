// Errors, repairs and warnings as you type.

import { type Diagnostic, linter } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import type { Signal } from '@preact/signals';
import type { Problem, Problems } from '../core/protocol';
import { say } from '../language';
import type { Lesson } from '../lesson/lesson';
import { rangeOf } from './outline';

function diagnosticOf(doc: Text, problem: Problem, severity: Diagnostic['severity']): Diagnostic {
  const message = `${say(problem.message)}\n${say(problem.hint)}`.trim();
  return { ...rangeOf(doc, problem.line, problem.column, problem.length), severity, message };
}

/** Underlines what the core finds, and keeps it in `problems`. */
export function checking(lesson: Lesson, problems: Signal<Problems>): Extension {
  const { app, core } = lesson;
  return linter(
    async (view) => {
      const { doc } = view.state;
      try {
        const found = await core.call('program.check', lesson.answer(doc.toString()));
        if (doc === view.state.doc) problems.value = found;
        const underline = (listed: Problem[], severity: Diagnostic['severity']) =>
          listed.filter((one) => lesson.isInEditor(one)).map((one) => diagnosticOf(doc, one, severity));
        return [
          ...underline(found.errors, 'error'),
          ...underline([...(found.warnings ?? []), ...found.repairs], 'warning'),
        ];
      } catch (error) {
        app.notices.report(error);
        return [];
      }
    },
    // Another language is another configuration.
    { delay: 400, needsRefresh: (update) => update.transactions.some((change) => change.reconfigured) },
  );
}
