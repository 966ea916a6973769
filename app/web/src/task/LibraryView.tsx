import { signal } from '@preact/signals';
import { PencilRuler } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { core } from '../core/client';
import type { ListedTask, TaskView } from '../core/protocol';
import { chosenTool } from '../field/editing';
import { FieldCanvas } from '../field/FieldCanvas';
import { stillScene } from '../field/scene';
import { countPoints, tr } from '../language';
import { newLesson } from '../lesson/lesson';
import { listWorks, type Work } from '../lesson/shelf';
import { openLesson } from '../lesson/work';
import { attempt } from '../notices';
import { Button, perform } from '../ui/Button';
import { Sign } from '../ui/Sign';
import { view } from '../view';
import { libraryTasks, openTask, originOf } from './library';

interface Entry {
  task: ListedTask;
  example: TaskView;
}

const entries = signal<Entry[]>([]);

async function loadEntries(): Promise<void> {
  if (entries.value.length > 0) return;
  const show = async (task: ListedTask) => ({ task, example: await core.call('task.show', { task, values: null }) });
  entries.value = await Promise.all((await libraryTasks()).map(show));
}

async function drawOwn(): Promise<void> {
  await openLesson(newLesson({}));
  chosenTool.value = 'wall';
  view.value = 'lesson';
}

function Progress({ work }: { work: Work | undefined }) {
  if (!work?.changed) return null;
  const tone = work.points === null ? 'plain' : ((['bad', 'partial'] as const)[work.points] ?? 'good');
  return (
    <span class={`badge tone-${tone}`}>
      <Sign tone={tone} />
      {work.points === null ? tr('начата', 'begun') : countPoints(work.points)}
    </span>
  );
}

function Card({ task, example, work }: Entry & { work: Work | undefined }) {
  const scene = useMemo(() => ({ ...stillScene(example), painted: example.goal }), [example]);
  return (
    <button class="card task-tile" aria-label={task.title} onClick={() => perform(() => openTask(task))}>
      <FieldCanvas scene={scene} label={tr('Пример поля', 'A sample field')} />
      <strong>{task.title}</strong>
      <span class="task-tile-text">{example.text}</span>
      <Progress work={work} />
    </button>
  );
}

function simplified(text: string): string {
  return text.toLowerCase().replaceAll('ё', 'е');
}

export function LibraryView() {
  const [query, setQuery] = useState('');
  const works = useMemo(listWorks, []);
  useEffect(() => attempt(loadEntries()), []);
  const words = simplified(query).split(/\s+/);
  const found = entries.value.filter(({ task, example }) => {
    const text = simplified(`${task.name} ${task.title} ${example.text}`);
    return words.every((word) => text.includes(word));
  });
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <h1>{tr('Библиотека задач', 'Task library')}</h1>
          <p class="faint">
            {tr(
              'От простых к сложным. Решение должно работать при любых длинах стен.',
              'Easiest first. An answer must work for walls of any length.',
            )}
          </p>
        </div>
        <span class="spring" />
        <input
          type="search"
          aria-label={tr('Найти задачу', 'Find a task')}
          placeholder={tr('Найти задачу', 'Find a task')}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <Button icon={PencilRuler} act={drawOwn}>
          {tr('Нарисовать свою', 'Draw your own')}
        </Button>
      </div>
      <div class="library">
        {found.map((entry) => (
          <Card key={entry.task.name} {...entry} work={works.find(({ origin }) => origin === originOf(entry.task))} />
        ))}
      </div>
      {query && found.length === 0 && <p class="faint">{tr('Такой задачи нет.', 'There is no such task.')}</p>}
    </main>
  );
}
