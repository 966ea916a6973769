// The chosen walker's whole walk, worked out again after every change to the field.

import { signal } from '@preact/signals';
import { core } from '../core/client';
import type { WalkProgress } from '../core/protocol';
import { stage, walker } from '../lesson/work';
import { attempt } from '../notices';
import { Turns, whenChanged } from '../timing';

export const walk = signal<WalkProgress | null>(null);

const walks = new Turns();

async function walkAgain(): Promise<void> {
  const inTurn = walks.take();
  const rule = walker.value;
  if (!rule) {
    walk.value = null;
    return;
  }
  walk.value = await inTurn(core.call('walk.start', { field: stage.value.field, rule }));
  while (walk.value.status === 'walking') walk.value = await inTurn(core.call('walk.advance', null));
}

whenChanged([stage, walker], () => {
  attempt(walkAgain());
});
