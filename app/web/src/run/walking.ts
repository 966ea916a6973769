// The chosen walker's whole walk, worked out again after every change to the field.

import { signal } from '@preact/signals';
import type { WalkProgress } from '../core/protocol';
import type { Lesson } from '../lesson/lesson';
import { Turns } from '../timing';

export class Walking {
  readonly walk = signal<WalkProgress | null>(null);
  private readonly walks = new Turns();

  constructor(private readonly lesson: Lesson) {
    lesson.lifetime.watch([lesson.stage, lesson.walker], () => lesson.app.notices.attempt(this.walkAgain()));
  }

  private async walkAgain(): Promise<void> {
    const { core, stage, walker } = this.lesson;
    const inTurn = this.walks.take();
    const rule = walker.value;
    if (!rule) {
      this.walk.value = null;
      return;
    }
    this.walk.value = await inTurn(core.call('walk.start', { field: stage.value.field, rule }));
    while (this.walk.value.status === 'limit') this.walk.value = await inTurn(core.call('walk.advance', null));
  }
}
