// Above the field while a task is being made: its drawings, and the way on.

import { Plus, Target, Trash2, X } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import { chooseFiles } from '../class/handed-in';
import type { DraftKind, NamedDrawing } from '../core/drafts';
import { FieldCanvas } from '../field/FieldCanvas';
import { stillScene } from '../field/scene';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { MakeDialog } from './MakeDialog';
import { openDrawings } from './starting';

function Thumbnail({ name, field, at, isShown }: NamedDrawing & { at: number; isShown: boolean }) {
  const { lesson, notices } = useApp();
  const scene = useMemo(() => stillScene({ field, goal: [], finish: null }), [field]);
  const label = `${tr('Рисунок', 'Drawing')} ${name || at + 1}`;
  return (
    <button
      class="thumbnail"
      aria-label={label}
      title={label}
      aria-pressed={isShown}
      onClick={() => notices.attempt(lesson.drafting.show(at))}
    >
      <FieldCanvas scene={scene} label={label} fitKey={field} />
      <span>{name || at + 1}</span>
    </button>
  );
}

function adviceFor(kind: DraftKind, isOfExercise: boolean): string {
  if (isOfExercise)
    return tr(
      'Обстановка и цель остаются как в исходной задаче. Своё решение можно написать в редакторе.',
      'The start and the goal stay as in the original task. Your solution, if you have one, goes in the editor.',
    );
  if (kind === 'tests')
    return tr(
      'Это задача без Робота: рисунки в неё не попадут. Своё решение напишите в редакторе.',
      'This task has no Robot, so the drawings are not used. Write your solution in the editor.',
    );
  if (kind === 'same')
    return tr(
      'Поля остаются как в исходной задаче. Чтобы взять рисунки, выберите другой вид задачи.',
      'The fields stay as in the original task. To use the drawings, choose another kind of task.',
    );
  return tr(
    'Нарисуйте одно или несколько полей задачи. Своё решение можно написать в редакторе.',
    "Draw one or more of the task's fields. Your solution, if you have one, goes in the editor.",
  );
}

function AddMenu() {
  const app = useApp();
  const { drafting } = app.lesson;
  const fromFiles = async () =>
    openDrawings(
      app,
      (await chooseFiles('files')).files.map(({ file }) => file),
    );
  return (
    <Menu
      icon={Plus}
      kind="plain"
      label={tr('Ещё рисунок', 'Add a drawing')}
      items={[
        { label: tr('Копия этого', 'A copy of this one'), act: () => drafting.addCopy() },
        { label: tr('Пустой', 'A blank one'), act: () => drafting.addBlank() },
        { label: tr('Из файлов', 'From files'), note: '.fil', act: fromFiles },
      ]}
    />
  );
}

export function DraftCard() {
  const { drafting } = useLesson();
  const draft = drafting.draft.value;
  if (!draft) return null;
  const isOfExercise = drafting.isOfExercise.value;
  const drawings = isOfExercise ? [] : draft.drawings;
  const remove = () => confirm(tr('Удалить этот рисунок?', 'Delete this drawing?')) && drafting.removeShown();
  const abandon = () =>
    confirm(
      tr(
        'Отказаться от задачи? Останутся только этот рисунок и программа.',
        'Give up the task? Only this drawing and the program will stay.',
      ),
    ) && drafting.abandon();
  return (
    <section class="card drafting" aria-label={tr('Своя задача', 'My task')}>
      <div class="thumbnails">
        {drawings.map((drawing, at) => (
          <Thumbnail key={at} {...drawing} at={at} isShown={at === draft.current} />
        ))}
      </div>
      <div class="row drafting-buttons">
        {!isOfExercise && <AddMenu />}
        {!isOfExercise && (
          <Button
            kind="quiet"
            icon={Trash2}
            label={tr('Удалить рисунок', 'Delete the drawing')}
            disabled={draft.drawings.length === 1}
            act={remove}
          />
        )}
        <Button kind="accent" icon={Target} act={() => drafting.open()}>
          {tr('Сделать задачу', 'Make a task')}
        </Button>
        <Button kind="quiet" icon={X} label={tr('Отказаться от задачи', 'Give up the task')} act={abandon} />
      </div>
      <p class={`faint advice-${draft.kind}`}>{adviceFor(draft.kind, isOfExercise)}</p>
      {drafting.isOpen.value && <MakeDialog draft={draft} />}
    </section>
  );
}
