// The page as its tests use it: by what a person sees and presses.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Cell, FieldKind, Side } from '../src/core/protocol';
import { Camera } from '../src/field/camera';
import { between, Grid, type Point } from '../src/field/grid';
import { NATIVE, PAGE } from './paths';
import { test as base } from './warm-context';
import { call, loadCore } from './wasm';

export type Files = Record<string, string | Buffer>;

export function robotProgram(...lines: string[]): string {
  return ['использовать Робот', 'алг', 'нач', ...lines, 'кон', ''].join('\n');
}

export function solutionOf(task: string, ...turns: string[]): string {
  return execFileSync(NATIVE, ['task', 'show', task, '--solution', ...turns], { encoding: 'utf8' });
}

export function writeFolder(folder: string, files: Files): string {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

let measuringCore: ReturnType<typeof loadCore> | undefined;

export class Classroom {
  readonly editor: Locator;
  readonly field: Locator;
  readonly status: Locator;
  readonly notice: Locator;
  readonly currentLine: Locator;
  readonly output: Locator;
  readonly variables: Locator;
  readonly steps: Locator;
  /** Of the class that is being marked. */
  readonly rows: Locator;

  constructor(readonly page: Page) {
    this.editor = page.locator('.cm-content');
    this.field = page.getByRole('application');
    this.status = page.locator('.status');
    this.notice = page.locator('.notice');
    this.currentLine = page.locator('.current-line');
    this.output = page.getByRole('log');
    this.variables = page.getByRole('region', { name: 'Величины' });
    this.steps = page.locator('.step-count');
    this.rows = page.locator('.gradebook tbody tr');
  }

  async open(address = pathToFileURL(PAGE).href): Promise<void> {
    await this.page.goto(address);
    await this.page.locator('[data-state=ready] .cm-content').waitFor({ state: 'attached' });
    await this.drawn();
  }

  /** Waits until the core has drawn every field that is shown. */
  async drawn(): Promise<void> {
    await expect(this.page.locator('canvas[aria-busy=true]')).toHaveCount(0, { timeout: 20_000 });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async pick(menu: string, item: string): Promise<void> {
    await this.press(menu);
    await this.page.getByRole('menuitem', { name: item }).first().click();
  }

  /** A blank program in an empty room of 9 by 7. */
  async newWork(): Promise<void> {
    await this.press('Мои работы', 'Новая работа');
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  async write(program: string): Promise<void> {
    await this.editor.press('Control+a');
    await this.page.keyboard.insertText(program);
    await expect(this.editor).toContainText(program.trim().split('\n').at(-1) ?? '');
    // The editor indents the text a moment later, which would end a run.
    await this.page.locator('.cm-line:first-child span').first().waitFor();
    await this.page.waitForTimeout(100);
  }

  async text(): Promise<string> {
    return (await this.page.locator('.cm-line').allTextContents()).join('\n');
  }

  async drop(files: Files): Promise<void> {
    const packed = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')] as const);
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const data = new DataTransfer();
      for (const [name, text] of entries) {
        data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
      }
      return data;
    }, packed);
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  /** As from the system's file manager, so that folders come the way the browser really gives them. */
  async dropFromDisk(...paths: string[]): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'] as const) {
      await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
    }
    await expect(this.page.locator('.drop-zone')).toBeHidden();
  }

  async download(act: () => Promise<void>): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readFileSync(await file.path(), 'utf8');
  }

  /** Keeps the file under the name that the page gave it, and returns its path. */
  async downloadInto(folder: string, act: () => Promise<void>): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), act()]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async chooseFiles(button: string, ...paths: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(button)]);
    await chooser.setFiles(paths);
  }

  /** Waits until the whole class has been marked. */
  async marked(): Promise<void> {
    await this.page.locator('.findings').waitFor();
  }

  /** Waits until a saved work has that in its JSON. */
  async expectStored(part: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => Object.values(localStorage).join())).toContain(part);
  }

  /** Of the list that is up to date: one that opened before the last key ignores presses. */
  suggestion(name: string): Locator {
    const list = this.page.locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
    return list.getByRole('option', { name }).first();
  }

  /** From now on the browser refuses to store anything. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
  }

  save(item: string): Promise<string> {
    return this.download(() => this.pick('Сохранить', item));
  }

  /** Columns and rows count from 1, as the page says them. */
  async expectRobot(column: number, row: number, painted?: number): Promise<void> {
    const label = `столбце ${column}, строке ${row}\\. Закрашено клеток: ${painted ?? '\\d+'}\\.`;
    await expect(this.field).toHaveAccessibleName(new RegExp(label));
  }

  /** Where on the screen a cell, or the middle of its side, is on a field that has not been panned or zoomed. */
  async spot(cell: Cell, side?: Side, [kind, width, height]: [FieldKind, number, number] = ['room', 9, 7]) {
    await this.drawn();
    const box = await this.field.boundingBox();
    if (!box) throw new Error('the field is not shown');
    const core = await (measuringCore ??= loadCore());
    const nothing = { entrance: null, leftWalls: [], topWalls: [], blocks: [], painted: [], labels: [] };
    const field = { kind, width, height, robot: [0, 0] as const, ...nothing };
    const { tiling, bounds } = await call(core, 'field.draw', { field, goal: [], finish: null });
    const grid = new Grid(tiling);
    const camera = Object.assign(new Camera(), { width: box.width, height: box.height });
    camera.fit(bounds, [0, 0]);
    const edge = side && grid.edge(cell, side);
    const [x, y] = camera.toScreen(edge ? between(...edge, 0.5) : grid.centre(cell));
    return [box.x + x, box.y + y] satisfies Point as [number, number];
  }

  async click(...where: Parameters<Classroom['spot']>): Promise<void> {
    await this.page.mouse.click(...(await this.spot(...where)));
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to);
    await this.page.mouse.up();
  }

  /** The pixels of the field. */
  async picture(): Promise<string> {
    await this.drawn();
    return this.field.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }
}

/** Every test also checks that the page logs no error and asks nothing of the network. */
export const test = base.extend<{ room: Classroom }>({
  room: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    const room = new Classroom(page);
    await room.open();
    await use(room);
    expect(faults).toEqual([]);
  },
});
