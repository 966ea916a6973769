import { PencilRuler } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type App, useApp } from '../app';
import { tr } from '../language';
import { newContent } from '../lesson/content';
import { listWorks } from '../lesson/shelf';
import { Button } from '../ui/Button';
import { originOf } from './library';
import { matching, Progress, TaskSearch, TaskTile } from './TaskTile';

async function drawOwn(app: App): Promise<void> {
  await app.open(newContent({}));
  app.chosenTool.value = 'wall';
  app.view.value = 'lesson';
}

export function LibraryView() {
  const app = useApp();
  const [query, setQuery] = useState('');
  const works = useMemo(listWorks, []);
  useEffect(() => app.notices.attempt(app.library.loadEntries()), []);
  const found = matching(app.library.entries.value, query);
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
        <TaskSearch onSearch={setQuery} />
        <Button icon={PencilRuler} act={() => drawOwn(app)}>
          {tr('Нарисовать свою', 'Draw your own')}
        </Button>
      </div>
      <div class="library">
        {found.map((entry) => (
          <TaskTile key={entry.task.name} {...entry} act={() => app.library.open(entry.task)}>
            <Progress work={works.find(({ origin }) => origin === originOf(entry.task))} />
          </TaskTile>
        ))}
      </div>
      {query && found.length === 0 && <p class="faint">{tr('Такой задачи нет.', 'There is no such task.')}</p>}
    </main>
  );
}
