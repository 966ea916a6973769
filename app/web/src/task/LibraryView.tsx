import { PencilRuler } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import { FieldCanvas } from '../field/FieldCanvas';
import { stillScene } from '../field/scene';
import { countPoints, tr } from '../language';
import { newContent } from '../lesson/content';
import { listWorks, type Work } from '../lesson/shelf';
import { Button } from '../ui/Button';
import { Sign } from '../ui/Sign';
import { type Entry, originOf } from './library';

async function drawOwn(app: App): Promise<void> {
  await app.open(newContent({}));
  app.chosenTool.value = 'wall';
  app.view.value = 'lesson';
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
  const { library, notices } = useApp();
  const scene = useMemo(() => ({ ...stillScene(example), painted: example.goal }), [example]);
  return (
    <button class="card task-tile" aria-label={task.title} onClick={() => notices.attempt(library.open(task))}>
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
  const app = useApp();
  const [query, setQuery] = useState('');
  const works = useMemo(listWorks, []);
  useEffect(() => app.notices.attempt(app.library.loadEntries()), []);
  const words = simplified(query).split(/\s+/);
  const found = app.library.entries.value.filter(({ task, example }) => {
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
        <Button icon={PencilRuler} act={() => drawOwn(app)}>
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
