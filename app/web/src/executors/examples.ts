import house from '../../../../programs/executors/draughtsman-house.kum?raw';
import radiation from '../../../../programs/executors/draughtsman-radiation.kum?raw';
import rectangles from '../../../../programs/executors/exam-two-rectangles.kum?raw';
import flagsLine from '../../../../programs/executors/flags.kz?raw';
import radiationField from '../../../../programs/executors/radiation.fil?raw';
import snowflake from '../../../../programs/executors/turtle-snowflake.kum?raw';
import vessels from '../../../../programs/executors/four-litres.vod?raw';
import type { Example } from '../lesson/examples';
import { teachersText } from '../teachers-block';

export const EXECUTOR_EXAMPLES: Example[] = [
  { title: { ru: 'Снежинка', en: 'A snowflake' }, note: { ru: 'Черепаха', en: 'Черепаха' }, program: snowflake },
  {
    title: { ru: 'Точки в фигурах', en: 'Points in figures' },
    note: { ru: 'Черепаха, задание 6 ЕГЭ', en: 'Черепаха, the exam task' },
    program: rectangles,
  },
  { title: { ru: 'Домик', en: 'A house' }, note: { ru: 'Чертежник', en: 'Чертежник' }, program: house },
  {
    title: { ru: 'График радиации', en: 'A plot of radiation' },
    note: { ru: 'Робот и Чертежник', en: 'Робот with Чертежник' },
    program: radiation,
    files: { 'radiation.fil': radiationField },
  },
  {
    title: { ru: 'Четыре литра', en: 'Four litres' },
    note: { ru: 'Водолей', en: 'Водолей' },
    get program() {
      return teachersText('programs/executors/four-litres.kum');
    },
    files: { 'four-litres.vod': vessels },
  },
  {
    title: { ru: 'Флажки', en: 'Flags' },
    note: { ru: 'Кузнечик', en: 'Кузнечик' },
    get program() {
      return teachersText('programs/executors/flags.kum');
    },
    files: { 'flags.kz': flagsLine },
  },
];
