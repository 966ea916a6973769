// What ends with a lesson, and what outlives it.

import { expect } from '@playwright/test';
import { signal } from '@preact/signals';
import type { Caller } from '../src/core/client';
import { Abandoned } from '../src/notices';
import { Lifetime } from '../src/timing';
import { robotProgram, test } from './classroom';

test('a lifetime stops its effects when it ends', () => {
  const lifetime = new Lifetime();
  const source = signal('first');
  const seen: string[] = [];
  lifetime.watch([source], () => seen.push(source.value));
  source.value = 'second';
  lifetime.end();
  source.value = 'third';
  expect(seen).toEqual(['first', 'second']);
});

test('a lifetime abandons its calls when it ends, and sends no more', async () => {
  const sent: string[] = [];
  const core: Caller = {
    call(name) {
      sent.push(name);
      return name === 'task.list' ? Promise.resolve([] as never) : Promise.reject(new Error('refused'));
    },
  };
  const lifetime = new Lifetime();
  const guarded = lifetime.guard(core);
  await expect(guarded.call('task.list', { tasks: [] })).resolves.toEqual([]);
  const calls: Promise<unknown>[] = [guarded.call('task.list', { tasks: [] }), guarded.call('class.group', null)];
  lifetime.end();
  calls.push(guarded.call('walk.advance', null));
  await Promise.all(calls.map((call) => expect(call).rejects.toBeInstanceOf(Abandoned)));
  expect(sent).toEqual(['task.list', 'task.list', 'class.group']);
});

test('a new work gets nothing of a run or of the edits before it, but keeps the tool', async ({ room }) => {
  await room.newWork();
  await room.write(robotProgram('цел к = 0', 'нц пока да', 'к := к + 1', 'вывод к', 'кц'));
  await room.press('Краска');
  await room.click([2, 2]);
  await expect(room.button('Отменить')).toBeEnabled();
  await room.press('Запустить');
  await expect(room.output).toContainText('12');

  await room.newWork();
  await expect(room.steps).toHaveText('шаг 0');
  await expect(room.button('Отменить')).toBeDisabled();
  await room.click([3, 3]);
  await room.click([4, 4]);
  await room.expectRobot(1, 1, 2);
  await expect(room.output).toBeHidden();
  await expect(room.currentLine).toBeHidden();
});

test('the editor keeps the focus when a program is opened', async ({ room }) => {
  await room.editor.click();
  await room.drop({ 'новая.kum': robotProgram('  вниз | из файла') });
  await expect(room.editor).toContainText('из файла');
  await expect(room.editor).toBeFocused();
});
