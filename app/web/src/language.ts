import { effect, type ReadonlySignal } from '@preact/signals';
import type { Language, Problem, Text } from './core/protocol';

// eslint-disable-next-line no-restricted-syntax -- Every sentence needs the language, so it is not passed to each.
let language: Pick<ReadonlySignal<Language>, 'value'> = { value: 'ru' };

/** From now on the page's words follow `chosen`, which the application owns. */
export function speak(chosen: ReadonlySignal<Language>): void {
  language = chosen;
  effect(() => {
    document.documentElement.lang = chosen.value;
    document.title = tr('Клетка', 'Kletka');
  });
}

/** A component that calls this is drawn again when the language changes. */
export function say(text: Text): string {
  return text[language.value];
}

export function tr(ru: string, en: string): string {
  return say({ ru, en });
}

export function formatNumber(value: number): string {
  // These look the same in both languages, and loading a locale takes a tenth of the page's start.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return value.toLocaleString(language.value);
}

/** "1 ход", "3 хода", "5 ходов"; "1 move", "5 moves". */
export function count(value: number, ru: [one: string, few: string, many: string], en: [string, string]): string {
  const form = new Intl.PluralRules(language.value).select(value);
  const word = form === 'one' ? tr(ru[0], en[0]) : tr(form === 'few' ? ru[1] : ru[2], en[1]);
  return `${formatNumber(value)} ${word}`;
}

export function countMoves(value: number): string {
  return count(value, ['ход', 'хода', 'ходов'], ['move', 'moves']);
}

export function countPoints(value: number): string {
  return count(value, ['балл', 'балла', 'баллов'], ['point', 'points']);
}

/** "поле.fil, строка 3: ", "Строка 3: " or nothing. */
export function placeOf({ file = '', line }: Problem): string {
  if (line === 0) return file && `${file}: `;
  return file ? tr(`${file}, строка ${line}: `, `${file}, line ${line}: `) : tr(`Строка ${line}. `, `Line ${line}. `);
}
