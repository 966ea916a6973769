// Which part of the page is in front.

import { signal } from '@preact/signals';

export type View = 'lesson' | 'tasks' | 'class';

export const view = signal<View>('lesson');
export const projector = signal(false);
/** With a task: one field, or a dozen side by side. */
export const showsDozen = signal(false);
