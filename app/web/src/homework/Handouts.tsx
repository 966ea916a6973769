import { FileKey, FileText, type LucideIcon, Smartphone } from 'lucide-preact';
import { type App, useApp } from '../app';
import type { AssignmentView } from '../core/homework';
import { tr } from '../language';
import { download } from '../lesson/files';
import type { Action } from '../notices';
import { COPY_EXTENSION } from './teachers-copy';

async function savePage({ core, ownHtml }: App, { text, fileName }: AssignmentView): Promise<void> {
  const page = await core.call('assignment.page', { assignment: text }, [new TextEncoder().encode(ownHtml)]);
  download(`${fileName}.html`, page);
}

async function saveWorksheet({ core, language }: App, { text, fileName }: AssignmentView): Promise<void> {
  const sheet = await core.call('assignment.worksheet', { assignment: text, language: language.value });
  download(`${fileName} - ${tr('для печати', 'worksheet')}.html`, sheet);
}

/** Its name tells it from the page, beside which it is saved. */
function saveCopy({ text, fileName }: AssignmentView): void {
  download(`${fileName} - ${tr('копия учителя', "teacher's copy")}${COPY_EXTENSION}`, text);
}

export function Handout({
  icon: Icon,
  title,
  text,
  act,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  act: Action;
}) {
  const { notices } = useApp();
  return (
    <button class="handout" onClick={() => notices.attempt(act())}>
      <Icon aria-hidden />
      <strong>{title}</strong>
      <span class="faint">{text}</span>
    </button>
  );
}

/** The files that an assignment gives. */
export function Handouts({ assignment }: { assignment: AssignmentView }) {
  const app = useApp();
  return (
    <>
      <Handout
        icon={Smartphone}
        title={tr('Страница для учеников', "The pupils' page")}
        text={tr('Один файл для всего класса, без решений', 'One file for the whole class, with no solutions')}
        act={() => savePage(app, assignment)}
      />
      <Handout
        icon={FileText}
        title={tr('Лист для печати', 'Worksheet')}
        text={tr('Условия и рисунки по вариантам, А4', 'Statements and pictures by variant, on A4')}
        act={() => saveWorksheet(app, assignment)}
      />
      <Handout
        icon={FileKey}
        title={tr('Копия учителя', 'Your own copy')}
        text={tr('Чтобы проверить работы на другом компьютере', 'To mark the work on another computer')}
        act={() => saveCopy(assignment)}
      />
    </>
  );
}
