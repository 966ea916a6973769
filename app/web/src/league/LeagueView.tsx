import { Download, Play, Plus, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../app';
import { ClassView } from '../class/ClassView';
import { chooseFiles, readAll } from '../class/handed-in';
import type { Pile } from '../class/pile';
import type { LeagueEntry, LeagueTable } from '../core/league';
import { count, formatNumber, placeOf, say, tr } from '../language';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { Menu } from '../ui/Menu';
import { useKeptScroll } from '../ui/scroll';
import { areFields, receiveWork } from './league';

function EntryRow({ entry }: { entry: LeagueEntry }) {
  const { league, notices } = useApp();
  const { place, pupil, file, moves, note, hasMaze } = entry;
  const open = () => {
    if (hasMaze) notices.attempt(league.openMaze(entry));
  };
  return (
    <tr class={hasMaze ? 'openable' : ''} onClick={open}>
      <td class="place" data-place={place}>
        <span>{place ?? '—'}</span>
      </td>
      <th scope="row" title={file}>
        {pupil}
        {place === null && <small>{file}</small>}
      </th>
      <td class="points">
        <strong>{moves}</strong>
      </td>
      <td class="reason">{say(note)}</td>
      <td class="opener">
        {hasMaze && (
          <button class="button quiet" aria-label={tr(`Открыть лабиринт: ${pupil}`, `Open the maze: ${pupil}`)}>
            <Play />
          </button>
        )}
      </td>
    </tr>
  );
}

function Sections({ rule, sections, skipped }: LeagueTable) {
  return (
    <>
      {sections.map(({ title, entries }) => (
        <section key={title.en} class="card table">
          <h2>{say(title)}</h2>
          <table aria-label={say(title)}>
            <thead>
              <tr>
                <th>{tr('Место', 'Place')}</th>
                <th>{tr('Ученик', 'Pupil')}</th>
                <th class="points">{tr('Ходов', 'Moves')}</th>
                <th colSpan={2}>{tr('Примечание', 'Note')}</th>
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <EntryRow key={entry.number} entry={entry} />
              ))}
            </tbody>
          </table>
        </section>
      ))}
      {skipped.length > 0 && (
        <details class="card omissions">
          <summary>
            {tr('Пропущено файлов', 'Files skipped')}: {formatNumber(skipped.length)}
          </summary>
          <ul>
            {skipped.map((problem) => (
              <li key={problem.file}>
                <strong>{placeOf(problem)}</strong>
                {say(problem.message)}
              </li>
            ))}
          </ul>
        </details>
      )}
      <p class="faint">{say(rule)}</p>
    </>
  );
}

function Actions() {
  const { league } = useApp();
  const { done = 0, total = 1 } = league.progress.value ?? {};
  if (league.isWalking.value) {
    return (
      <div class="row">
        <progress aria-label={tr('Жук проходит лабиринты', 'The bug is walking')} value={done} max={total} />
        <Button act={() => league.stop()}>{tr('Остановить', 'Stop')}</Button>
      </div>
    );
  }
  if (!league.table.value) return null;
  return (
    <>
      {done < total && <Button act={() => league.goOn()}>{tr('Продолжить', 'Go on')}</Button>}
      <Menu
        kind="plain"
        icon={Download}
        label={tr('Сохранить', 'Save')}
        items={[
          { label: tr('Отчёт', 'Report'), note: '.html', act: () => league.saveReport('html') },
          { label: tr('Таблица CSV', 'CSV table'), note: '.csv', act: () => league.saveReport('csv') },
          { label: 'JSON', note: '.jsonl', act: () => league.saveReport('jsonl') },
        ]}
      />
    </>
  );
}

function LeagueView({ pile }: { pile: Pile }) {
  const app = useApp();
  const { league } = app;
  const scrolled = useKeptScroll<HTMLElement>(league.scroll);
  const table = league.table.value;
  const add = async (what: 'files' | 'folder') => receiveWork(app, await readAll((await chooseFiles(what)).files));
  return (
    <main class="page league" ref={scrolled}>
      <div class="page-head class-head">
        <div>
          <h1>{tr('Самый медленный лабиринт', 'The slowest maze')}</h1>
          <p class="faint">
            {pile.name && `${pile.name} · `}
            {count(pile.files.length, ['файл', 'файла', 'файлов'], ['file', 'files'])}
            {areFields(pile.files) &&
              tr(
                ' · если это поля курса, перетащите сюда и его',
                " · if these are a course's fields, drop it here too",
              )}
          </p>
        </div>
        <span class="spring" />
        <Menu
          kind="plain"
          icon={Plus}
          label={tr('Добавить лабиринты', 'Add mazes')}
          items={[
            { label: tr('Файлы или архив', 'Files or an archive'), act: () => add('files') },
            { label: tr('Папку', 'A folder'), act: () => add('folder') },
          ]}
        />
        <Actions />
        <Button kind="quiet" icon={X} label={tr('Закрыть таблицу', 'Close the table')} act={() => league.close()} />
      </div>
      {pile.mayLackFiles && (
        <Caution
          title={tr('Здесь могут быть не все лабиринты.', 'Some mazes may be missing here.')}
          text={tr(
            'Когда папку перетаскивают вместе с чем-то ещё, браузер может скрыть в ней часть файлов. Закройте таблицу и перетащите папки по одной.',
            'When a folder is dropped along with something else, the browser may hide some of its files. Close the table, and drop the folders one by one.',
          )}
        />
      )}
      {table?.ranOutOfMoves && !league.isWalking.value && (
        <Caution
          title={tr('Не все лабиринты пройдены до конца.', 'Some mazes were not walked to the end.')}
          text={tr(
            'Полный подсчёт может быть долгим; его можно остановить.',
            'A full count may take long, and can be stopped.',
          )}
        >
          <Button act={() => league.walk(true)}>{tr('Досчитать', 'Count to the end')}</Button>
        </Caution>
      )}
      {table && <Sections {...table} />}
    </main>
  );
}

/** What «Класс» shows. */
export function LeagueOrClass() {
  const { league, notices } = useApp();
  useEffect(() => notices.attempt(league.resume()), []);
  const pile = league.pile.value;
  return pile ? <LeagueView pile={pile} /> : <ClassView />;
}
