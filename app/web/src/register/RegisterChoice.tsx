import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../app';
import { tr } from '../language';
import { Caution } from '../ui/Caution';
import { Button } from '../ui/Button';
import { ClassDialog } from './dialogs';
import { type Head, titleOf } from './register';

const NEW = 'new';

/** Which class's register is open. */
export function RegisterChoice() {
  const { language, notices, register } = useApp();
  const [isCreating, setCreating] = useState(false);
  useEffect(() => notices.attempt(register.load()), []);
  const [heads, openId] = [register.heads.value, register.openId.value];
  const labelOf = (head: Head) => {
    if (!heads.some((other) => other !== head && other.title === head.title)) return titleOf(head);
    const savedAt = new Date(head.savedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
    return `${titleOf(head)} (${savedAt})`;
  };
  return (
    <>
      <select
        aria-label={tr('Журнал класса', "The class's register")}
        value={openId}
        onChange={({ currentTarget }) => {
          const { value } = currentTarget;
          currentTarget.value = openId;
          if (value === NEW) setCreating(true);
          else notices.attempt(register.choose(value));
        }}
      >
        {!heads.some(({ id }) => id === openId) && <option value={openId}>{titleOf({ title: '' })}</option>}
        {[...heads]
          .sort((first, second) => first.title.localeCompare(second.title, 'ru', { numeric: true }))
          .map((head) => (
            <option key={head.id} value={head.id}>
              {labelOf(head)}
            </option>
          ))}
        <option value={NEW}>{tr('Новый класс…', 'A new class…')}</option>
      </select>
      {isCreating && <ClassDialog view={null} onClose={() => setCreating(false)} />}
    </>
  );
}

export function UnkeptRegister() {
  const { register } = useApp();
  const [id] = register.unkept.value;
  if (id === undefined) return null;
  return (
    <Caution
      title={tr('Браузер не запоминает журнал.', 'The browser is not keeping the register.')}
      text={tr(
        'В нём кончилось место или запрещено хранить данные. Пока страница открыта, всё цело: сохраните журнал в файл.',
        'Its storage is full or forbidden. Nothing is lost while the page is open: save the register to a file.',
      )}
    >
      <Button act={() => register.choose(id).then(() => register.saveFile())}>
        {tr('Сохранить в файл', 'Save to a file')}
      </Button>
    </Caution>
  );
}
