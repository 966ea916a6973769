// Driving the Robot by hand. The field itself does not change, so a recorded program repeats the drive.

import { signal } from '@preact/signals';
import { core } from '../core/client';
import type { Cell, Command, Rect, Side } from '../core/protocol';
import { insertCommand } from '../editor/editor';
import { stage } from '../lesson/work';
import { Queue, whenChanged } from '../timing';
import { run } from './run';

export const COMMAND_WORDS: Record<Command, string> = {
  up: 'вверх',
  down: 'вниз',
  left: 'влево',
  right: 'вправо',
  paint: 'закрасить',
};

export interface Drive {
  commands: Command[];
  trail: Cell[];
  painted: Rect[];
  heading: Side;
  /** The wall that the last command met. */
  bump: Side | null;
}

export const drive = signal<Drive | null>(null);
export const recordsCommands = signal(false);

const presses = new Queue();

export function command(next: Command): void {
  presses.add(async () => {
    run.reset();
    const { field } = stage.value;
    const before = drive.value ?? { commands: [], trail: [field.robot], painted: [], heading: 'down', bump: null };
    const commands = [...before.commands, next];
    const { robot, painted, blocked } = await core.call('field.drive', { field, commands });
    if (field !== stage.value.field) return;
    const side = next === 'paint' ? null : next;
    drive.value = {
      commands,
      trail: side && !blocked ? [...before.trail, robot] : before.trail,
      painted,
      heading: side ?? before.heading,
      bump: blocked ? side : null,
    };
    if (recordsCommands.value && !blocked) insertCommand(COMMAND_WORDS[next]);
  });
}

export function endDrive(): void {
  drive.value = null;
}

whenChanged([stage], endDrive);
whenChanged([run.range], () => {
  if (run.range.value) endDrive();
});
