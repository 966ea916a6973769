// The lesson's executors other than the Robot: which there are, and what they look like at the step that is shown.

import { computed, type Signal, signal } from '@preact/signals';
import type { Cast, Environment, Setup } from '../core/executors';
import { isRight, type Mood } from '../field/scene';
import type { Lesson } from '../lesson/lesson';
import { lastStep } from '../run/recording';
import { Queue } from '../timing';
import { Measuring } from './measuring';
import { namesIn, ROBOT } from './opening';
import { type Aim, aimOf, type Sight, sightsAt, startingSight } from './sights';

type Setups = { [One in Setup as One['kind']]: One['setup'] };

export class Executors {
  readonly cast: Signal<Cast>;
  readonly names = computed(() => namesIn(this.cast.value));
  readonly showsRobot = computed(() => this.names.value.includes(ROBOT));
  /** The commands that take their names from the environment. */
  readonly renamedCommands = computed(() =>
    this.cast.value.worlds.flatMap((world) =>
      world.kind === 'grasshopper' ? [`вперед ${world.setup.forward}`, `назад ${world.setup.back}`] : [],
    ),
  );
  /** How far the remote control moves Черепаха, and turns it. */
  readonly stride = signal(1);
  readonly angle = signal(90);
  readonly measuring: Measuring;

  readonly sights = computed((): Sight[] => {
    const { check, driving, run } = this.lesson;
    const [recording, drive] = [run.recording.value, driving.drive.value];
    const inMood = (sights: Sight[], mood: Mood) => sights.map((sight) => ({ ...sight, mood }));
    if (recording && recording.worlds.length > 0) {
      const sights = sightsAt(recording, run.step.value, this.aim);
      return run.moment.value?.outcome ? sights.map((sight) => this.atEnd(sight)) : sights;
    }
    if (drive) {
      const sights = sightsAt(drive.recording, lastStep(drive.recording), this.aim);
      return inMood(sights, drive.refusal ? 'puzzled' : 'calm');
    }
    const starts = this.cast.value.worlds.map((world) => startingSight(world, this.aim));
    return inMood(starts, check.isAccepted.value ? 'happy' : 'calm');
  });

  private readonly aim: Aim | null;
  private readonly jobs: Queue;
  private isCastStale = false;

  constructor(
    private readonly lesson: Lesson,
    cast: Cast,
  ) {
    const exercise = lesson.taskView.value?.exercise;
    this.cast = signal(cast);
    this.aim = exercise ? aimOf(exercise) : null;
    this.jobs = new Queue(lesson.app.notices);
    this.measuring = new Measuring(lesson);
    lesson.lifetime.watch([lesson.environments], () => lesson.run.reset());
    if (!exercise) lesson.lifetime.watch([lesson.program], () => this.refreshSoon());
  }

  /** The file that an executor starts from, as it was opened or as the core writes it. */
  async fileOf({ kind, setup, executor }: Setup & { executor: string }): Promise<Environment> {
    const { core, environments, task } = this.lesson;
    const own = task ? undefined : environments.value.find((one) => one.executor === executor);
    return own ?? core.call('environment.write', { kind, setup } as Setup);
  }

  /** `change` gets the setup as the changes before it have left it. */
  changeSetup<Kind extends keyof Setups>(kind: Kind, change: (setup: Setups[Kind]) => Setups[Kind]): void {
    const { app, core, environments } = this.lesson;
    this.jobs.add(async () => {
      const world = this.cast.value.worlds.find((one) => one.kind === kind);
      if (!world || !('setup' in world)) return;
      const written = await core.call('environment.write', {
        kind,
        setup: change(world.setup as Setups[Kind]),
      } as Setup);
      const others = environments.value.filter(({ executor }) => executor !== written.executor);
      app.notices.dismiss();
      this.lesson.changeEnvironments([...others, written]);
      await this.refresh();
    });
  }

  /** Fast typing asks once. */
  private refreshSoon(): void {
    if (this.isCastStale) return;
    this.isCastStale = true;
    this.jobs.add(() => this.refresh());
  }

  private async refresh(): Promise<void> {
    this.isCastStale = false;
    const cast = await this.lesson.core.call('program.executors', this.lesson.answer());
    if (JSON.stringify(cast) !== JSON.stringify(this.cast.value)) this.cast.value = cast;
  }

  private atEnd(sight: Sight): Sight {
    const { moment, trial } = this.lesson.run;
    const [status, failure] = [moment.value?.outcome?.status, trial.value?.failure];
    let mood: Mood = trial.value && isRight(trial.value) ? 'happy' : 'calm';
    if (status !== 'ok' || failure) mood = status === 'crash' ? 'crashed' : 'puzzled';
    if (sight.kind !== 'sheet') return { ...sight, mood };
    const [missing = [], extra = []] = [failure?.missing_lines, failure?.extra_lines];
    return { ...sight, mood, missing, extra, measurement: this.measuring.result.value };
  }
}
