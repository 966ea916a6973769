// «Сосчитать точки»: `kletka measure` of the run's finished drawing.

import { computed, signal } from '@preact/signals';
import type { Measurement, RegionName } from '../core/executors';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';

export class Measuring {
  readonly isOn = signal(false);
  readonly region = signal<RegionName>('union');
  readonly positiveOnly = signal(false);
  /** Null until the run has ended well: an unfinished drawing would give numbers that look right. */
  readonly result = signal<Measurement | null>(null);

  readonly chosen = computed(() => {
    const [result, name] = [this.result.value, this.region.value];
    return result && ((typeof name === 'string' ? result[name] : result.figures[name]) ?? result.union);
  });

  private readonly turns = new Turns();

  constructor(private readonly lesson: Lesson) {
    const { app, lifetime, run } = lesson;
    const finished = computed(() => {
      const recording = run.recording.value;
      const draws = recording?.worlds.some(({ kind }) => kind === 'sheet');
      return draws && recording?.outcome?.status === 'ok' ? recording.outcome : null;
    });
    lifetime.watch([finished, this.isOn, this.region, this.positiveOnly], () => {
      if (finished.value && this.isOn.value) app.notices.attempt(this.measure());
      else this.forget();
    });
  }

  async toggle(): Promise<void> {
    this.isOn.value = !this.isOn.value;
    if (this.isOn.value) await this.lesson.run.toEnd();
  }

  private forget(): void {
    this.turns.end();
    this.result.value = null;
  }

  private async measure(): Promise<void> {
    const request = { region: this.region.value, positive: this.positiveOnly.value };
    const result = await this.turns.take()(this.lesson.core.call('run.measure', request));
    this.result.value = result;
    const isThere = typeof request.region === 'string' || request.region < result.figures.length;
    if (!isThere || result.figures.length < 2) this.region.value = 'union';
  }
}
