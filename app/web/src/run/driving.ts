// Driving the Robot by hand. The field itself does not change, so a recorded program repeats the drive.

import { signal } from '@preact/signals';
import type { Cell, Command, Rect, Side } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';
import { Queue } from '../timing';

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

export class Driving {
  readonly drive = signal<Drive | null>(null);
  private readonly presses: Queue;

  constructor(private readonly lesson: Lesson) {
    const { app, lifetime, run, stage } = lesson;
    this.presses = new Queue(app.notices);
    lifetime.watch([stage], () => this.end());
    lifetime.watch([run.range], () => {
      if (run.range.value) this.end();
    });
  }

  command(next: Command): void {
    const { app, core, editor, run, stage } = this.lesson;
    this.presses.add(async () => {
      run.reset();
      const { field } = stage.value;
      const before = this.drive.value ?? {
        commands: [],
        trail: [field.robot],
        painted: [],
        heading: 'down',
        bump: null,
      };
      const commands = [...before.commands, next];
      const { robot, painted, blocked } = await core.call('field.drive', { field, commands });
      if (field !== stage.value.field) return;
      const side = next === 'paint' ? null : next;
      this.drive.value = {
        commands,
        trail: side && !blocked ? [...before.trail, robot] : before.trail,
        painted,
        heading: side ?? before.heading,
        bump: blocked ? side : null,
      };
      if (app.recordsCommands.value && !blocked) editor.insertCommand(COMMAND_WORDS[next]);
    });
  }

  end(): void {
    this.drive.value = null;
  }
}
