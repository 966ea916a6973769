// What the page says of a task, where that depends on whether it has one field, many, or tests.

import type { TaskView } from '../core/protocol';
import { tr } from '../language';

/** How many fields the core's spread has. */
const SAMPLE_COUNT = 12;

interface Words {
  title: string;
  text: string;
}

/** "w=3 h=4", or the field's name; with the answer, if the Robot must print one. */
export function captionOf({ caption, fields, output, unknowns }: TaskView): string {
  const name = fields === 'lengths' ? unknowns.map(({ name, value }) => `${name}=${value}`).join(' ') : caption;
  if (output === null || fields === 'tests') return name;
  return [`${tr('ответ', 'answer')} ${output}`, name].filter(Boolean).join(' · ');
}

export function samplesLabel({ count, fields }: TaskView): string {
  const isAll = count !== null && count <= SAMPLE_COUNT;
  if (fields === 'tests') return isAll ? tr('Все тесты', 'All tests') : tr('12 тестов', '12 tests');
  return isAll ? tr('Все поля', 'All fields') : tr('12 полей', '12 fields');
}

export function adviceBeforeRun({ count, fields }: TaskView, mayCheck: boolean): Words {
  const hasTests = fields === 'tests';
  const title = hasTests ? tr('Можно запускать', 'Ready to run') : tr('Робот готов', 'The Robot is ready');
  if (!mayCheck) {
    let how = tr('Запускайте программу на разных полях.', 'Run it on different fields.');
    if (count === 1) how = tr('Запустите программу.', 'Run the program.');
    if (hasTests) how = tr('Запускайте программу с разным вводом.', 'Run it with different input.');
    return { title, text: `${how} ${tr('Оценит её учитель.', 'The teacher will mark it.')}` };
  }
  if (count === 1)
    return {
      title,
      text: tr('«Запустить» покажет работу, «Проверить» — оценит её.', '"Run" shows it at work; "Check" marks it.'),
    };
  const where = hasTests ? tr('тесте', 'test') : tr('поле', 'field');
  const text = tr(
    `«Запустить» покажет работу на этом ${where}, «Проверить» — оценит на всех.`,
    `"Run" shows it on this ${where}; "Check" marks it on all of them.`,
  );
  return { title, text };
}

export function ifRightHere({ count, fields }: TaskView): Words {
  const title =
    fields === 'tests'
      ? tr('Этот тест пройден', 'This test is passed')
      : tr('На этом поле всё верно', 'All right on this field');
  const text =
    count === 1
      ? tr('Нажмите «Проверить», чтобы получить баллы.', 'Press "Check" for your points.')
      : tr('А на остальных? Нажмите «Проверить».', 'And on all the others? Press "Check".');
  return { title, text };
}

export function ifRightOnSamples(areAll: boolean): string {
  return areAll
    ? tr(
        'Других нет. Нажмите «Проверить», чтобы получить баллы.',
        'There are no others. Press "Check" for your points.',
      )
    : tr(
        'Но это только примеры: всю задачу оценит кнопка «Проверить».',
        'But these are samples: "Check" answers for the whole task.',
      );
}
