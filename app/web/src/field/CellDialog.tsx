import { useLesson } from '../app';
import type { Cell } from '../core/protocol';
import { tr } from '../language';
import { Dialog } from '../ui/Dialog';
import { labelsAt } from './editing';

export function CellDialog({ cell }: { cell: Cell }) {
  const { editing, ownField } = useLesson();
  const labels = labelsAt(ownField.value, cell);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    const form = new FormData(event.currentTarget);
    const text = (name: string) => form.get(name) as string;
    const [radiation, temperature] = [Number(text('radiation')), Number(text('temperature'))];
    editing.apply({ edit: 'labels', cell, upper: text('upper'), lower: text('lower'), radiation, temperature });
  }
  return (
    <Dialog title={tr('Что в клетке', 'In this cell')} onClose={() => (editing.labelledCell.value = null)}>
      <form class="cell-form" method="dialog" onSubmit={submit}>
        <label>
          {tr('Верхняя буква', 'Upper letter')}
          <input name="upper" maxLength={1} defaultValue={labels.upper} />
        </label>
        <label>
          {tr('Нижняя буква', 'Lower letter')}
          <input name="lower" maxLength={1} defaultValue={labels.lower} />
        </label>
        <label>
          {tr('Радиация', 'Radiation')}
          <input name="radiation" type="number" step="any" min={0} defaultValue={String(labels.radiation)} />
        </label>
        <label>
          {tr('Температура', 'Temperature')}
          <input name="temperature" type="number" step="any" min={-273} defaultValue={String(labels.temperature)} />
        </label>
        <button class="button primary">{tr('Готово', 'Done')}</button>
      </form>
    </Dialog>
  );
}
