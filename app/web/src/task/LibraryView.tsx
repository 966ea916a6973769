import { ListChecks, PencilRuler } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../app';
import { startDraft } from '../authoring/starting';
import { tr } from '../language';
import { listWorks, type Work } from '../lesson/shelf';
import { Button } from '../ui/Button';
import { originOf } from './library';
import { byTopic, matching, Progress, TaskSearch, TaskTile } from './TaskTile';

/** By origin: the answer with the most points, since a task may have been solved in several variants. */
function bestWorks(): Map<string, Work> {
  const works = listWorks().filter(({ changed }) => changed);
  works.sort((first, second) => (first.points ?? -1) - (second.points ?? -1));
  return new Map(works.map((work) => [work.origin, work]));
}

export function LibraryView() {
  const app = useApp();
  const [query, setQuery] = useState('');
  const works = useMemo(bestWorks, []);
  useEffect(() => app.notices.attempt(app.library.loadEntries()), []);
  const topics = byTopic(matching(app.library.entries.value, query));
  const goTo = (at: number) => document.getElementById(`topic-${at}`)?.scrollIntoView();
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <h1>{tr('Библиотека задач', 'Task library')}</h1>
          <p class="faint">
            {tr(
              'Темы идут как в учебном году, задачи — от простых к сложным.',
              "A year's topics in order, each from its easiest task.",
            )}
          </p>
        </div>
        <span class="spring" />
        <TaskSearch onSearch={setQuery} />
        <Button icon={PencilRuler} act={() => startDraft(app, 'family')}>
          {tr('Нарисовать свою', 'Draw your own')}
        </Button>
        <Button icon={ListChecks} act={() => startDraft(app, 'tests')}>
          {tr('Своя с тестами', 'Your own, with tests')}
        </Button>
      </div>
      <nav class="topics" aria-label={tr('Темы', 'Topics')}>
        {topics.map(([topic, entries], at) => {
          const solved = entries.filter(({ task }) => works.get(originOf(task))?.points === 2).length;
          return (
            <Button key={topic} act={() => goTo(at)}>
              {topic} <small class="faint">{solved > 0 ? `${solved}/${entries.length}` : entries.length}</small>
            </Button>
          );
        })}
      </nav>
      {topics.map(([topic, entries], at) => (
        <section key={topic} id={`topic-${at}`} class="topic" aria-label={topic}>
          <h2>{topic}</h2>
          <div class="library">
            {entries.map((entry) => (
              <TaskTile key={entry.task.name} {...entry} act={() => app.library.open(entry.task)}>
                <Progress work={works.get(originOf(entry.task))} />
              </TaskTile>
            ))}
          </div>
        </section>
      ))}
      {query && topics.length === 0 && <p class="faint">{tr('Такой задачи нет.', 'There is no such task.')}</p>}
    </main>
  );
}
