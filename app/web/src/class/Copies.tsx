// Programs that seem copied. The words give a reason to look, and accuse nobody.

import { useApp } from '../app';
import { tr } from '../language';

const MOST_NAMES = 5;

export function CopiesHeading() {
  return (
    <>
      <h2>{tr('Похожие программы', 'Similar programs')}</h2>
      <p class="faint">
        {tr(
          'Это повод посмотреть работы, а не доказательство списывания. Баллы от этого не меняются.',
          'A reason to read them, not proof of copying. It changes no points.',
        )}
      </p>
    </>
  );
}

/** Whose programs are like that of the row with this number. */
export function Resembles({ number }: { number: number }) {
  const { groups, rows } = useApp().marking;
  const group = groups.value?.twins.find((numbers) => numbers.includes(number));
  if (!group) return null;
  const pupils = new Set(group.map((other) => rows.value[other]?.pupil));
  pupils.delete(rows.value[number]?.pupil);
  const names = [...pupils].slice(0, MOST_NAMES).join(', ') + (pupils.size > MOST_NAMES ? ', …' : '');
  return <div class="faint">{tr(`Похожа на: ${names}`, `Resembles: ${names}`)}</div>;
}
