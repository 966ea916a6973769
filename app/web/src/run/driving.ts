// Driving the executors by hand. Each press runs a program, so the remote does just what its commands would.
// While recording, that program is the lesson's own with the command added: what is shown is always where it ends.

import { signal } from '@preact/signals';
import type { Caller } from '../core/client';
import type { Command, Outcome, Side } from '../core/protocol';
import { withCommand } from '../editor/commands';
import { inNotationOf, keysOf, ROBOT_KEYS } from '../executors/commands';
import { blankProgram, ROBOT } from '../executors/opening';
import type { Lesson } from '../lesson/lesson';
import { Queue } from '../timing';
import { beginRecording, extended, type Recording } from './recording';

/** A program that takes longer than this cannot be recorded into. */
const MOST_LEAPS = 6;

export interface Drive {
  program: string;
  /** Of the whole program. */
  recording: Recording;
  /** How the last command would have ended the run. It was not carried out. */
  refusal: Outcome | null;
  /** The wall that it met. */
  bump: Side | null;
}

/** The editor indents what it is given. */
function isSameText(first: string, second: string): boolean {
  return first.replace(/^[ \t]+/gm, '') === second.replace(/^[ \t]+/gm, '');
}

export class Driving {
  readonly drive = signal<Drive | null>(null);
  /** Whether the commands are also written into the program. */
  readonly records = signal(false);
  /** The program does not run to its end, so there is no place to go on from. */
  readonly isStuck = signal(false);

  private readonly presses: Queue;
  /** Not the core that holds the lesson's run. */
  private readonly core: Caller;

  constructor(private readonly lesson: Lesson) {
    const { app, check, environments, executors, lifetime, program, run, stage } = lesson;
    this.presses = new Queue(app.notices);
    this.core = lifetime.guard(app.painter);
    lifetime.watch([stage, environments, executors.cast, this.records], () => this.end());
    lifetime.watch([run.range, check.isRunning], () => {
      if (run.range.value ?? check.isRunning.value) this.end();
    });
    lifetime.watch([program], () => {
      if (this.records.value && !isSameText(program.value, this.drive.value?.program ?? '')) this.end();
    });
  }

  toggleRecording(): void {
    this.presses.add(async () => {
      this.records.value = !this.records.value;
      if (!this.records.value) return;
      this.lesson.run.reset();
      await this.show(this.lesson.program.value, null);
    });
  }

  /** By a key of the keyboard, which is easily hit by chance, and so never throws a run away. */
  command(key: Command, executor = this.lesson.executors.names.value[0]): void {
    if (!this.lesson.run.range.value) this.press(key, executor);
  }

  press(key: Command, executor = ROBOT): void {
    const { executors } = this.lesson;
    const commandNow = () => {
      const sight = executors.sights.value.find((one) => one.executor === executor);
      return (sight ? keysOf(sight, executors) : ROBOT_KEYS)[key];
    };
    if (commandNow()) this.give(() => commandNow() ?? '');
  }

  /** `command` is called once the presses before it are done. */
  give(command: () => string): void {
    const { editor, executors, program, run, stage } = this.lesson;
    this.presses.add(async () => {
      const [given, records, field] = [command(), this.records.value, stage.value.field];
      run.reset();
      const before = records ? program.value : (this.drive.value?.program ?? blankProgram(executors.names.value));
      const text = inNotationOf(before, given);
      const after = withCommand(before, text);
      const recording = await this.runWhole(after);
      if (field !== stage.value.field || (records && !isSameText(before, program.value))) return;
      if (recording?.outcome?.status !== 'ok') return this.show(before, recording?.outcome ?? null);
      this.isStuck.value = false;
      this.drive.value = { program: after, recording, refusal: null, bump: null };
      if (records) editor.insertCommand(text);
    });
  }

  /** Back to the start. A recording would go on from elsewhere, so it ends too. */
  stop(): void {
    this.records.value = false;
    this.end();
  }

  private end(): void {
    this.drive.value = null;
    this.isStuck.value = false;
  }

  private async show(program: string, refusal: Outcome | null): Promise<void> {
    const recording = await this.runWhole(program);
    const bump = refusal?.crashSide ?? null;
    this.drive.value = recording?.outcome?.status === 'ok' ? { program, recording, refusal, bump } : null;
    this.isStuck.value = this.drive.value === null;
  }

  /** Null for a program with errors. */
  private async runWhole(program: string): Promise<Recording | null> {
    const { field } = this.lesson.stage.value;
    const { errors } = await this.core.call('run.start', { ...this.lesson.answer(program), field, seed: 1, input: '' });
    if (errors.length > 0) return null;
    let recording = beginRecording(field);
    for (let leaps = 0; leaps < MOST_LEAPS && !recording.outcome; ++leaps)
      recording = extended(recording, await this.core.call('run.advance', { by: 'leap' }));
    return recording;
  }
}
