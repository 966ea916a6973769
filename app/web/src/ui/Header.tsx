import { CircleHelp, Download, FolderOpen, History, Link, Menu as Bars, Presentation, Sparkles } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp, type View, VIEWS } from '../app';
import { say, tr } from '../language';
import { EXAMPLES, openExample } from '../lesson/examples';
import { saveEnvironment, saveField, savePicture, saveProgram, saveTask } from '../lesson/files';
import { LinkDialog } from '../lesson/LinkDialog';
import { ShelfDialog } from '../lesson/ShelfDialog';
import { Button } from './Button';
import { HelpDialog } from './HelpDialog';
import { Logo } from './Logo';
import { Menu } from './Menu';
import { chooseAndOpen } from './opening';

function Tabs() {
  const { view } = useApp();
  const labels: Record<View, string> = {
    lesson: tr('Урок', 'Lesson'),
    tasks: tr('Задачи', 'Tasks'),
    setting: tr('Задание', 'Assignment'),
    class: tr('Класс', 'Class'),
    register: tr('Журнал', 'Register'),
  };
  return (
    <nav aria-label={tr('Разделы', 'Sections')}>
      {VIEWS.map((name) => (
        <button key={name} aria-current={view.value === name && 'page'} onClick={() => (view.value = name)}>
          {labels[name]}
        </button>
      ))}
    </nav>
  );
}

export function LanguageButton() {
  const { language } = useApp();
  return (
    <Button
      kind="quiet"
      label={tr('English', 'По-русски')}
      act={() => (language.value = language.value === 'ru' ? 'en' : 'ru')}
    >
      {tr('EN', 'RU')}
    </Button>
  );
}

function SaveMenu() {
  const app = useApp();
  const { lesson } = app;
  const kind = lesson.executors.showsRobot.value ? lesson.stage.value.field.kind : null;
  const isTriangular = kind === 'triangles';
  const hasField = lesson.taskView.value?.fields !== 'tests';
  const maze = tr('Лабиринт', 'Maze');
  return (
    <Menu
      icon={Download}
      label={tr('Сохранить', 'Save')}
      items={[
        { label: tr('Программа', 'Program'), note: '.kum', act: () => saveProgram(lesson) },
        kind &&
          !isTriangular &&
          hasField && {
            label: tr('Поле для КуМира', 'Field for Kumir'),
            note: '.fil',
            act: () => saveField(app, 'fil'),
          },
        kind === 'room' &&
          !lesson.task && {
            label: tr('Лабиринт жука', "The bug's maze"),
            note: '.txt',
            act: () => saveField(app, 'bug'),
          },
        ...lesson.executors.cast.value.worlds.map(
          (world) =>
            'setup' in world && {
              label: tr(`Обстановка: ${world.executor}`, `Environment of ${world.executor}`),
              note: world.kind === 'vessels' ? '.vod' : '.kz',
              act: () => saveEnvironment(lesson, world),
            },
        ),
        isTriangular && {
          label: maze,
          note: tr('.txt, со входом', '.txt, with its entrance'),
          act: () => saveField(app, 'edges'),
        },
        isTriangular && {
          label: `${maze} IZP`,
          note: tr('.txt, без входа', '.txt, with no entrance'),
          act: () => saveField(app, 'izp'),
        },
        !lesson.samples.isShown.value &&
          hasField && {
            label: tr('Картинка поля', 'Picture of the field'),
            note: '.png',
            act: () => savePicture(lesson),
          },
        lesson.task && { label: tr('Задача', 'Task'), note: '.toml', act: () => saveTask(app) },
      ]}
    />
  );
}

/** A row of buttons, which on a narrow screen folds into a list under one. */
function Tools({ children }: { children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    function onClick({ target }: Event): void {
      // A button that opens a menu of its own leaves the list open, and any other press closes it.
      if ((target as Element).closest('.header [aria-expanded]')) return;
      if (document.activeElement?.closest('.tools-list')) toggle.current?.focus();
      setOpen(false);
    }
    addEventListener('click', onClick);
    return () => removeEventListener('click', onClick);
  }, [isOpen]);
  function onKeyDown({ key, defaultPrevented }: KeyboardEvent): void {
    if (!isOpen || key !== 'Escape' || defaultPrevented) return;
    setOpen(false);
    toggle.current?.focus();
  }
  function onToggle(event: Event): void {
    event.stopPropagation();
    setOpen(!isOpen);
  }
  return (
    <div class="tools" onKeyDown={onKeyDown}>
      <button
        ref={toggle}
        class="button quiet"
        aria-label={tr('Меню', 'Menu')}
        aria-expanded={isOpen}
        onClick={onToggle}
      >
        <Bars aria-hidden />
      </button>
      <div class="tools-list">{children}</div>
    </div>
  );
}

const DIALOGS = { shelf: ShelfDialog, link: LinkDialog, help: HelpDialog };

export function Header() {
  const app = useApp();
  const { projector, view } = app;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Open = dialog && DIALOGS[dialog];
  const examples = EXAMPLES.map((one) => ({
    label: say(one.title),
    note: say(one.note),
    act: () => openExample(app, one),
  }));
  return (
    <header class="header">
      <div class="brand">
        <Logo />
        <span>{tr('Клетка', 'Kletka')}</span>
      </div>
      <Tabs />
      <span class="spring" />
      <Tools>
        {view.value === 'lesson' && (
          <div class="header-files">
            <Menu icon={Sparkles} label={tr('Примеры', 'Examples')} items={examples} />
            <Button kind="quiet" icon={History} label={tr('Мои работы', 'My work')} act={() => setDialog('shelf')}>
              {tr('Мои работы', 'My work')}
            </Button>
            <Button
              kind="quiet"
              icon={FolderOpen}
              label={tr('Открыть', 'Open')}
              keys="Ctrl+O"
              act={() => chooseAndOpen(app)}
            >
              {tr('Открыть', 'Open')}
            </Button>
            <SaveMenu />
            <Button kind="quiet" icon={Link} label={tr('Ссылка', 'Link')} act={() => setDialog('link')}>
              {tr('Ссылка', 'Link')}
            </Button>
          </div>
        )}
        <Button
          kind="quiet"
          icon={Presentation}
          label={tr('Режим проектора', 'Projector mode')}
          pressed={projector.value}
          act={() => (projector.value = !projector.value)}
        />
        <LanguageButton />
        <Button kind="quiet" icon={CircleHelp} label={tr('Справка', 'Help')} act={() => setDialog('help')} />
      </Tools>
      {Open && <Open onClose={() => setDialog(null)} />}
    </header>
  );
}
