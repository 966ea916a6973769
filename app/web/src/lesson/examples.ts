import bugMaze from '../../../../programs/mazes/bug-small.txt?raw';
import paintedWay from '../../../../programs/mazes/painted-way.kum?raw';
import triangles from '../../../../programs/mazes/triangles-izp.txt?raw';
import type { App } from '../app';
import type { Drawing, Text } from '../core/protocol';
import { EXECUTOR_EXAMPLES } from '../executors/examples';
import { say } from '../language';
import { libraryTasks, teachersText } from '../teachers-block';
import { blankField, newContent } from './content';
import { contentWith, textFile } from './files';
import type { Work } from './shelf';
import stairs from './stairs.kum?raw';

export interface Example {
  title: Text;
  note: Text;
  program: string;
  /** A library task's name, the texts of files to open with it by their names, or a field. */
  task?: string;
  files?: Record<string, string>;
  field?: Drawing;
}

export const WELCOME: Example = {
  title: { ru: 'Первый пример', en: 'The first example' },
  note: { ru: 'стена с проходом', en: 'a wall with a gap' },
  get program() {
    return teachersText('app/web/src/lesson/welcome.kum');
  },
  task: 'wall-gap',
};

export const EXAMPLES: Example[] = [
  WELCOME,
  {
    title: { ru: 'Найдите ошибку', en: 'Find the mistake' },
    note: { ru: 'на рисунке всё верно', en: 'it fits the picture' },
    get program() {
      return teachersText('programs/examples/wall-passage-crash.kum');
    },
    task: 'wall-passage',
  },
  {
    title: { ru: 'Хватит ли тысячи шагов?', en: 'Are a thousand steps enough?' },
    note: { ru: 'зачем доказательство', en: 'why a proof' },
    get program() {
      return teachersText('programs/examples/wall-gap-thousand.kum');
    },
    task: 'wall-gap',
  },
  {
    title: { ru: 'Лесенка', en: 'Stairs' },
    note: { ru: 'ввод и величины', en: 'input and variables' },
    program: stairs,
    field: blankField('endless'),
  },
  {
    title: { ru: 'Спираль', en: 'A spiral' },
    note: { ru: 'алгоритмы с аргументами', en: 'algorithms with arguments' },
    get program() {
      return teachersText('programs/examples/spiral.kum');
    },
    field: blankField('room', 7, 7),
  },
  {
    title: { ru: 'Жук в лабиринте', en: 'The bug in a maze' },
    note: { ru: 'задержите его подольше', en: 'keep it in longer' },
    program: `| Жук идёт туда, где бывал реже.
| Задержите его блоками подольше!
использовать Лабиринт
алг
нач
  пройти жуком
  вывод "Ходов: ", число ходов, нс
кон
`,
    files: { 'maze.txt': bugMaze },
  },
  {
    title: { ru: 'Треугольный лабиринт', en: 'A maze of triangles' },
    note: { ru: 'правило руки', en: 'the hand rules' },
    program: paintedWay,
    files: { 'maze.txt': triangles },
  },
  ...EXECUTOR_EXAMPLES,
];

/** The programs of programs/ open with a byte order mark, and a comment on how to run them in a terminal. */
function withoutCommandLines(program: string): string {
  return program.replace(/^\uFEFF/, '').replace(/^(\|.*\n)*\|\s+kletka .*\n/, '');
}

/** Whether it is the example that the page starts on, untouched. */
export function isWelcome({ changed, lesson }: Work): boolean {
  return !changed && lesson.task?.name === WELCOME.task && lesson.program === withoutCommandLines(WELCOME.program);
}

export async function openExample(app: App, { title, program, task, files = {}, field }: Example): Promise<void> {
  const base = newContent({
    name: say(title),
    program: withoutCommandLines(program),
    task: task ? (libraryTasks(task)[0] ?? null) : null,
    ...(field && { field }),
  });
  const opened = Object.entries(files).map(([name, text]) => textFile(name, text));
  await app.open(await contentWith(app.core, base, opened));
}
