import { Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app';
import { blankProgram } from '../executors/opening';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { newContent } from './content';
import { ownWorks, removeWork, type Work } from './shelf';

const OTHER_EXECUTORS = ['Черепаха', 'Чертежник', 'Водолей', 'Кузнечик'];

function Entry({ work, open, remove }: { work: Work; open: () => Promise<unknown>; remove: () => void }) {
  const { language, lesson, notices } = useApp();
  const name = work.lesson.name || tr('Без названия', 'Untitled');
  const isOpen = work.id === lesson.workId.value;
  const savedAt = new Date(work.savedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <button class="shelf-entry" onClick={() => notices.attempt(open())}>
        <strong>{name}</strong>
        <span class="faint">{isOpen ? tr('открыта сейчас', 'open now') : savedAt}</span>
      </button>
      <Button
        kind="quiet"
        icon={Trash2}
        label={tr(`Удалить: ${name}`, `Delete: ${name}`)}
        disabled={isOpen}
        removes
        act={() => confirm(tr(`Удалить работу «${name}» навсегда?`, `Delete "${name}" for good?`)) && remove()}
      />
    </li>
  );
}

export function ShelfDialog({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const [works, setWorks] = useState(ownWorks);
  const remove = (work: Work) => {
    removeWork(work.id);
    setWorks(ownWorks());
  };
  return (
    <Dialog title={tr('Мои работы', 'My work')} onClose={onClose}>
      <p class="faint">
        {tr(
          'Всё, что вы меняли, само сохраняется в этом браузере. Чтобы унести работу с собой, сохраните её в файл.',
          'Whatever you change is kept in this browser. To take a work with you, save it to a file.',
        )}
      </p>
      <ul class="shelf">
        {works
          .filter(({ id, changed }) => changed || id === app.lesson.workId.value)
          .map((work) => (
            <Entry
              key={work.id}
              work={work}
              open={() => app.resume(work).finally(onClose)}
              remove={() => remove(work)}
            />
          ))}
      </ul>
      <Button kind="primary" icon={Plus} act={() => app.open(newContent({})).finally(onClose)}>
        {tr('Новая работа', 'New work')}
      </Button>
      <div class="row new-works">
        <span class="faint">{tr('С другим исполнителем:', 'With another executor:')}</span>
        {OTHER_EXECUTORS.map((name) => (
          <Button key={name} act={() => app.open(newContent({ program: blankProgram([name]) })).finally(onClose)}>
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
