import { Check, Copy, Download, Ellipsis, List, Send } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app';
import type { ReplyOf } from '../core/protocol';
import { tr } from '../language';
import { download, savePicture, saveProgram } from '../lesson/files';
import { Button } from '../ui/Button';
import { Caution } from '../ui/Caution';
import { Dialog } from '../ui/Dialog';
import { HelpDialog } from '../ui/HelpDialog';
import { Logo } from '../ui/Logo';
import { Menu } from '../ui/Menu';
import { chooseAndOpen } from '../ui/opening';
import { Handout } from './Handouts';
import type { Homework } from './homework';
import { describePupil } from './HomeworkView';

/** Telegram and VK cut a longer text into several messages. */
const LONGEST_MESSAGE = 4000;

function Ways({ fileName, file, message }: ReplyOf<'handIn.write'>) {
  const [done, setDone] = useState<'saved' | 'copied' | 'selected' | null>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  function save(): void {
    download(fileName, file);
    setDone('saved');
  }
  /** Where the browser forbids it, as phones do for a page from a file, the text is left selected. */
  async function copy(): Promise<void> {
    text.current?.select();
    try {
      await navigator.clipboard.writeText(message);
      setDone('copied');
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- The one way left where there is no clipboard object.
      setDone(document.execCommand('copy') ? 'copied' : 'selected');
    }
  }
  const next = {
    saved: tr('Файл сохранён. Теперь отправьте его учителю.', 'The file is saved. Now send it to your teacher.'),
    copied: tr(
      'Текст скопирован. Вставьте его в сообщение учителю.',
      'Copied. Paste it into a message to your teacher.',
    ),
    selected: tr(
      'Скопируйте выделенный текст и отправьте учителю.',
      'Copy the selected text, and send it to your teacher.',
    ),
  };
  return (
    <>
      <div class="handouts">
        <Handout
          icon={done === 'saved' ? Check : Download}
          title={tr('Сохранить файл', 'Save a file')}
          text={fileName}
          act={save}
        />
        <Handout
          icon={done === 'copied' ? Check : Copy}
          title={tr('Скопировать текст', 'Copy a text')}
          text={
            message.length > LONGEST_MESSAGE
              ? tr('Может не поместиться в сообщение: надёжнее файл', 'It may not fit in a message: a file is safer')
              : tr('Для сообщения в мессенджере', 'For a message')
          }
          act={copy}
        />
      </div>
      {done && <Caution tone="good" title={next[done]} />}
      <textarea
        ref={text}
        class="hand-in-text"
        readOnly
        rows={2}
        value={message}
        aria-label={tr('Текст для сообщения', 'The text for a message')}
      />
    </>
  );
}

function HandInDialog({ homework, onClose }: { homework: Homework; onClose: () => void }) {
  const { notices } = useApp();
  const [written, setWritten] = useState<ReplyOf<'handIn.write'>>();
  useEffect(() => {
    homework.handIn().then(setWritten, (error: unknown) => {
      onClose();
      notices.report(error);
    });
  }, []);
  const blank = homework.programs().flatMap((program, at) => (program.trim() ? [] : at + 1));
  return (
    <Dialog title={tr('Сдать работу', 'Hand in your work')} onClose={onClose}>
      <p>
        {tr(
          'Все ваши программы собраны в один файл. Сама страница ничего не отправляет. Сдать можно и ещё раз.',
          'All your programs go into one file. The page itself sends nothing. You may hand in again later.',
        )}
      </p>
      {blank.length > 0 && (
        <Caution
          title={tr(`Нет программы в задачах: ${blank.join(', ')}.`, `No program for tasks: ${blank.join(', ')}.`)}
        />
      )}
      {written && <Ways {...written} />}
    </Dialog>
  );
}

export function PupilHeader({ homework }: { homework: Homework }) {
  const app = useApp();
  const { language, lesson, view } = app;
  const [dialog, setDialog] = useState<'hand-in' | 'help' | null>(null);
  const onClose = () => setDialog(null);
  const pupil = homework.pupil.value;
  const inLesson = view.value === 'lesson';
  if (!pupil) return null;
  return (
    <header class="header pupil-header">
      {inLesson ? (
        <Button kind="quiet" icon={List} label={tr('Все задачи', 'All the tasks')} act={() => (view.value = 'tasks')}>
          {tr('Все задачи', 'All the tasks')}
        </Button>
      ) : (
        <Logo />
      )}
      <div class="spring who">
        <strong>{describePupil(homework, pupil)}</strong>
        <span class="faint">{homework.assignment.title}</span>
      </div>
      <Menu
        icon={Ellipsis}
        iconOnly
        label={tr('Ещё', 'More')}
        items={[
          inLesson && { label: tr('Открыть программу', 'Open a program'), note: '.kum', act: () => chooseAndOpen(app) },
          inLesson && {
            label: tr('Сохранить программу', 'Save the program'),
            note: '.kum',
            act: () => saveProgram(lesson),
          },
          inLesson &&
            lesson.taskView.value?.fields !== 'tests' &&
            !lesson.samples.isShown.value && {
              label: tr('Картинка поля', 'Picture of the field'),
              note: '.png',
              act: () => savePicture(lesson),
            },
          { label: tr('Справка', 'Help'), act: () => setDialog('help') },
          { label: tr('English', 'По-русски'), act: () => (language.value = language.value === 'ru' ? 'en' : 'ru') },
        ]}
      />
      <Button kind="primary" icon={Send} act={() => setDialog('hand-in')}>
        {tr('Сдать', 'Hand in')}
      </Button>
      {dialog === 'hand-in' && <HandInDialog homework={homework} onClose={onClose} />}
      {dialog === 'help' && <HelpDialog onClose={onClose} />}
    </header>
  );
}
