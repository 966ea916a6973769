// Suggestions while typing. Names may have several words, so a suggestion can replace more than the last one.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
  snippetCompletion,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Builtin } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';
import { tokensOf } from './outline';

/** Fewer typed letters than this suggest nothing, unless one asks with Ctrl+Space. */
const LEAST_LETTERS = 2;

const BLOCKS = [
  ['нц пока', 'нц пока ${}\n\t${}\nкц'],
  ['нц … раз', 'нц ${} раз\n\t${}\nкц'],
  ['нц для', 'нц для ${к} от ${1} до ${}\n\t${}\nкц'],
  ['если … то', 'если ${} то\n\t${}\nвсе'],
  ['если … то … иначе', 'если ${} то\n\t${}\nиначе\n\t${}\nвсе'],
  ['выбор … при', 'выбор\n\tпри ${}: ${}\n\tиначе ${}\nвсе'],
  ['алг … нач … кон', 'алг ${}\nнач\n\t${}\nкон'],
] as const;

/** They share names, and each has many commands, so only those that the program uses are suggested. */
const EXECUTORS_WITH_WORLDS = ['Робот', 'Черепаха', 'Чертежник', 'Водолей', 'Кузнечик'];

function completionOf({ name, signature, executor, takesArguments }: Builtin): Completion {
  const detail = takesArguments ? signature.slice(signature.indexOf('(')) : executor;
  const completion = { label: name, detail, boost: EXECUTORS_WITH_WORLDS.includes(executor) ? 2 : 0 };
  return takesArguments ? snippetCompletion(name + '(${})', completion) : completion;
}

async function loadVocabulary(lesson: Lesson): Promise<Completion[]> {
  const [{ core }, used] = [lesson.app, lesson.executors.names.value];
  const { task, environments } = lesson.answer();
  const builtins = await core.call('program.builtins', { task, environments });
  const keywords = await core.call('program.keywords', null);
  const executors = new Set(builtins.map(({ executor }) => executor).filter(Boolean));
  return [
    ...builtins
      .filter(({ executor }) => used.includes(executor) || !EXECUTORS_WITH_WORLDS.includes(executor))
      .map(completionOf)
      .sort((first, second) => (second.boost ?? 0) - (first.boost ?? 0)),
    ...[...executors].map((executor) => ({ label: `использовать ${executor}` })).reverse(),
    ...BLOCKS.map(([label, template]) => snippetCompletion(template, { label })),
    ...keywords.map((label) => ({ label })),
  ];
}

function ownNames({ state, pos }: CompletionContext): Completion[] {
  const elsewhere = tokensOf(state, 'name').filter(
    ({ from }) => state.doc.lineAt(from).from !== state.doc.lineAt(pos).from,
  );
  return [...new Set(elsewhere.map(({ from, to }) => state.sliceDoc(from, to)))].map((label) => ({ label }));
}

async function suggest(
  context: CompletionContext,
  vocabulary: () => Promise<Completion[]>,
): Promise<CompletionResult | null> {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const isInCommentOrString = /[|"']/.test(before.replace(/"[^"]*"|'[^']*'/g, ''));
  if (isInCommentOrString) return null;
  const options = [...ownNames(context), ...(await vocabulary())];
  const phrase = /[\p{L}\d_ ]*$/u.exec(before.slice(-40))?.[0] ?? '';
  for (const { index } of phrase.matchAll(/[^ ]+/g)) {
    const typed = phrase.slice(index);
    const fitting = options.filter(({ label }) => label.startsWith(typed));
    if (fitting.length === 0) continue;
    const isDone = typed.length < LEAST_LETTERS || fitting.some(({ label }) => label === typed);
    return isDone && !context.explicit ? null : { from: context.pos - typed.length, options: fitting, filter: false };
  }
  return context.explicit ? { from: context.pos, options, filter: false } : null;
}

export function acceptFirstOrChosen(view: EditorView): boolean {
  if (currentCompletions(view.state).length > 0 && selectedCompletionIndex(view.state) === null)
    view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

/** Nothing is chosen beforehand: any word may be a new name, and Enter after it must start a new line. */
export function completion(lesson: Lesson): Extension {
  let loaded: { cast: unknown; words: Promise<Completion[]> } | undefined;
  const vocabulary = () => {
    const cast = lesson.executors.cast.value;
    if (loaded?.cast !== cast) loaded = { cast, words: loadVocabulary(lesson) };
    return loaded.words;
  };
  return autocompletion({ override: [(context) => suggest(context, vocabulary)], icons: false, selectOnOpen: false });
}
