// Tasks as tiles: in the library, where an assignment is put together, and on a pupil's page.

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../app';
import { ExercisePicture } from '../executors/ExecutorView';
import { FieldCanvas } from '../field/FieldCanvas';
import { stillScene } from '../field/scene';
import { countPoints, tr } from '../language';
import type { Work } from '../lesson/shelf';
import type { Action } from '../notices';
import { Sign, type Tone } from '../ui/Sign';
import type { Entry } from './library';

/** Null for a work that has not been begun. */
export function progressOf(work: Work | undefined): { tone: Tone; words: string } | null {
  if (!work?.changed) return null;
  if (work.points === null) return { tone: 'plain', words: tr('начата', 'begun') };
  return { tone: (['bad', 'partial'] as const)[work.points] ?? 'good', words: countPoints(work.points) };
}

export function Progress({ work }: { work: Work | undefined }) {
  const progress = progressOf(work);
  return (
    progress && (
      <span class={`badge tone-${progress.tone}`}>
        <Sign tone={progress.tone} />
        {progress.words}
      </span>
    )
  );
}

interface Props extends Entry {
  act: Action;
  /** Makes it a tick box. */
  isTicked?: boolean;
  children?: ComponentChildren;
}

export function TaskTile({ task, example, act, isTicked, children }: Props) {
  const { notices } = useApp();
  const scene = useMemo(() => ({ ...stillScene(example), painted: example.goal }), [example]);
  return (
    <button
      class="card task-tile"
      aria-label={task.title}
      {...(isTicked !== undefined && { role: 'checkbox', 'aria-checked': isTicked })}
      onClick={() => notices.attempt(act())}
    >
      {example.exercise ? (
        <ExercisePicture exercise={example.exercise} />
      ) : (
        <FieldCanvas scene={scene} label={tr('Пример поля', 'A sample field')} />
      )}
      <strong>{task.title}</strong>
      <span class="task-tile-text">{example.text}</span>
      {children}
    </button>
  );
}

function simplified(text: string): string {
  return text.toLowerCase().replaceAll('ё', 'е');
}

export function matching(entries: Entry[], query: string): Entry[] {
  const words = simplified(query).split(/\s+/);
  return entries.filter(({ task, example }) => {
    const text = simplified(`${task.name} ${task.title} ${example.text}`);
    return words.every((word) => text.includes(word));
  });
}

export function TaskSearch({ onSearch }: { onSearch: (query: string) => void }) {
  const label = tr('Найти задачу', 'Find a task');
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      onInput={(event) => onSearch(event.currentTarget.value)}
    />
  );
}
