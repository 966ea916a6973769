// A short lesson in browsers other than Chromium. It runs through scripts/try-browsers.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect as quickly, test } from '@playwright/test';
import { PAGE } from './paths';
import { firefox, type Send, webkit } from './webdriver';

const expect = quickly.configure({ timeout: 60_000 });
const [CONTROL, HOME, ENTER] = ['\uE009', '\uE011', '\uE006'];

class Visitor {
  constructor(private readonly send: Send) {}

  evaluate<Value>(script: (argument: string) => Value, argument = ''): Promise<Awaited<Value>> {
    const call = { script: `return (${script.toString()})(arguments[0])`, args: [argument] };
    return this.send('ExecuteScript', call) as Promise<Awaited<Value>>;
  }

  async sees(selector: string, text: string): Promise<void> {
    const textOf = (wanted: string) => document.querySelector<HTMLElement>(wanted)?.innerText ?? '';
    await expect.poll(() => this.evaluate(textOf, selector)).toContain(text);
  }

  async click(xpath: string): Promise<void> {
    await expect(async () => {
      const element = (await this.send('FindElement', { using: 'xpath', value: xpath })) as Record<string, string>;
      await this.send('ElementClick', { id: Object.values(element)[0] });
    }).toPass({ timeout: 20_000 });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.click(`//button[starts-with(normalize-space(), "${name}")]`);
  }

  /** The keys of each chord are held together. */
  async type(...chords: string[]): Promise<void> {
    const actions = chords.flatMap((chord) =>
      ['keyDown', 'keyUp'].flatMap((type) => Array.from(chord, (value) => ({ type, value }))),
    );
    await this.send('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}

function coloursOfField(): number {
  const canvas = document.querySelector<HTMLCanvasElement>('canvas[role=application]');
  const image = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(image && new Uint32Array(image.data.buffer)).size;
}

/** MiniBrowser asks where to save in a dialog that WebDriver cannot reach, so the file is read as the page offers it. */
function showOfferedFile(): void {
  const addressOf = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (file) => {
    void (file as Blob).text().then((text) => (document.body.dataset.offered = text));
    return addressOf(file);
  };
}

for (const [name, drive] of Object.entries({ firefox, webkit })) {
  test(`${name} opens the page, runs, proves, saves and keeps the work`, async () => {
    test.setTimeout(300_000);
    const home = test.info().outputPath('home');
    await drive(home, async (send) => {
      const visitor = new Visitor(send);
      await send('SetWindowRect', { width: 1366, height: 900 });
      await send('Navigate', { url: pathToFileURL(PAGE).href });
      await visitor.sees('.token-keyword', 'использовать');
      expect(await visitor.evaluate(() => document.body.innerText)).not.toContain('браузер поновее');
      await expect.poll(() => visitor.evaluate(coloursOfField)).toBeGreaterThan(5);

      await visitor.click('//*[@class="cm-line"]');
      await visitor.type(CONTROL + HOME, ...Array.from('| 2024'), ENTER);
      await visitor.sees('.cm-line', '| 2024');
      await visitor.press('Запустить');
      await visitor.sees('.status', 'На этом поле всё верно');
      await visitor.press('Проверить');
      await visitor.sees('.status', '2 балла');

      await send('Refresh');
      await visitor.sees('.token-comment', '| 2024');

      if (drive === webkit) await visitor.evaluate(showOfferedFile);
      await visitor.press('Сохранить');
      await visitor.click('//*[@role="menuitem"][contains(., "Программа")]');
      const onDisk = () => readdirSync(home).flatMap((file) => (file.endsWith('.kum') ? join(home, file) : []));
      const saved = async () =>
        drive === webkit
          ? visitor.evaluate(() => document.body.dataset.offered ?? '')
          : onDisk().map((path) => readFileSync(path, 'utf8'))[0];
      await expect.poll(async () => (await saved()) ?? '').toMatch(/^\uFEFF?\| 2024\n.*алг стена с проходом.*кон/s);
    });
  });
}
