// The core lies packed at the end of the page's file, so that all the rest is shown before it has been read.

import { fromBase64, unpacked } from '../bytes';
import { Refusal } from '../notices';

/** A tab in the background draws no frames. */
const LONGEST_WAIT_FOR_FRAME = 1000;

export function canRunCore(): boolean {
  return typeof WebAssembly === 'object' && 'Tag' in WebAssembly && typeof DecompressionStream === 'function';
}

/** To be called while the page is being read. A page with nothing to show yet does not wait for a frame. */
export async function pageIsReadAndDrawn(): Promise<void> {
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  if (!document.querySelector('#app:empty')) await nextFrame();
}

/** Settles once it has been painted. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_FOR_FRAME);
  });
}

/** Once, for all the workers, after the page has been read. */
export async function compileCore(): Promise<WebAssembly.Module> {
  try {
    const bytes = unpacked(fromBase64(document.getElementById('core')?.textContent ?? ''));
    return await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  } catch (error) {
    console.error(error);
    throw Refusal.of(
      { ru: 'Страница Клетки загрузилась не полностью.', en: 'The Kletka page has not loaded in full.' },
      {
        ru: 'Скачайте или скопируйте её файл ещё раз. Если не поможет, откройте его в другом браузере.',
        en: 'Download or copy its file again. If that does not help, open it in another browser.',
      },
    );
  }
}
