// Tasks as tiles: in the library, where an assignment is put together, and on a pupil's page.

import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useApp } from '../app';
import { ExercisePicture } from '../executors/ExecutorView';
import type { TaskView } from '../core/protocol';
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

export function TestPicture({ view: { input, output } }: { view: TaskView }) {
  return (
    <span class="field test-picture">
      <span>{input.trim().replace(/\s+/g, ' ')}</span>
      <span class="faint">↓</span>
      <b>{output}</b>
    </span>
  );
}

/** A field with its goal, or a test with its answer. `isSolved` shows the goal as painted. */
export function TaskPicture({ view, isSolved }: { view: TaskView; isSolved?: boolean }) {
  const scene = useMemo(
    () => ({ ...stillScene(view), painted: [...view.field.painted, ...(isSolved ? view.goal : [])] }),
    [view, isSolved],
  );
  if (view.exercise) return <ExercisePicture exercise={view.exercise} />;
  if (view.fields === 'tests') return <TestPicture view={view} />;
  return <FieldCanvas scene={scene} label={tr('Пример поля', 'A sample field')} fitKey={view} />;
}

/** Whether the element has ever come into view. A library has too many pictures to draw them all at once. */
function useSeen<Kind extends Element>() {
  const element = useRef<Kind>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    if (isSeen || !element.current) return undefined;
    const watcher = new IntersectionObserver((entries) => setSeen(entries.some((entry) => entry.isIntersecting)));
    watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [isSeen]);
  return [element, isSeen] as const;
}

interface Props extends Entry {
  act: Action;
  /** Makes it a tick box. */
  isTicked?: boolean;
  children?: ComponentChildren;
}

export function TaskTile({ task, example, act, isTicked, children }: Props) {
  const { notices } = useApp();
  const [tile, isSeen] = useSeen<HTMLButtonElement>();
  return (
    <button
      ref={tile}
      class="card task-tile"
      aria-label={task.title}
      {...(isTicked !== undefined && { role: 'checkbox', 'aria-checked': isTicked })}
      onClick={() => notices.attempt(act())}
    >
      {isSeen ? <TaskPicture view={example} isSolved={example.field.painted.length === 0} /> : <span class="field" />}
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
    const text = simplified(`${task.name} ${task.title} ${example.topic} ${example.text}`);
    return words.every((word) => text.includes(word));
  });
}

/** The core lists the library topic by topic, as a year's course. */
export function byTopic(entries: Entry[]): [topic: string, entries: Entry[]][] {
  const topics = new Map<string, Entry[]>();
  for (const entry of entries) {
    const topic = entry.example.topic || tr('Разное', 'Other');
    topics.set(topic, [...(topics.get(topic) ?? []), entry]);
  }
  return [...topics];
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
