import { Refusal } from '../notices';

export const COPY_EXTENSION = '.kletka-assignment';

/** It holds the hidden tests, so it is not shown as a program; and a dropped one may be a pupil's, so it marks nothing. */
export function copyOutOfPlace(name: string | undefined): Refusal {
  return Refusal.of(
    {
      ru: 'Это копия учителя: она нужна при проверке работ.',
      en: "That is a teacher's copy: it is for marking work.",
    },
    {
      ru: 'Перетащите работы в раздел «Класс». Если задания нет в журнале, нажмите там «Открыть копию задания».',
      en: 'Drop the work on "Class". If no register has the assignment, press "Open your copy" there.',
    },
    name,
  );
}
