// Keys that work anywhere in the lesson.

import type { App } from '../app';
import { ARROW_KEYS } from '../field/keyboard';
import { saveProgram } from '../lesson/files';
import type { Lesson } from '../lesson/lesson';
import { chooseAndOpen } from './opening';

/** By the key's place, so that they work in a Russian layout too. */
const SHORTCUTS: Partial<Record<string, (app: App) => unknown>> = {
  F9: ({ lesson }) => lesson.playback.toggle(),
  'Shift+F9': ({ lesson }) => lesson.playback.toEnd(),
  F8: ({ lesson }) => lesson.playback.stepForward(),
  'Shift+F8': ({ lesson }) => lesson.playback.stepBack(),
  'Ctrl+Enter': ({ lesson }) => lesson.check.start(),
  'Ctrl+KeyS': ({ lesson }) => saveProgram(lesson),
  'Ctrl+KeyO': chooseAndOpen,
};

/** A box with text keeps these for itself. */
const UNDO_KEYS: typeof SHORTCUTS = {
  'Ctrl+KeyZ': ({ lesson }) => lesson.latestChanged.undo(),
  'Ctrl+Shift+KeyZ': ({ lesson }) => lesson.latestChanged.redo(),
  'Ctrl+KeyY': ({ lesson }) => lesson.latestChanged.redo(),
};

function actionFor({ driving, samples, taskView }: Lesson, event: KeyboardEvent): (typeof SHORTCUTS)[string] {
  const name = (event.ctrlKey || event.metaKey ? 'Ctrl+' : '') + (event.shiftKey ? 'Shift+' : '') + event.code;
  const side = ARROW_KEYS[name];
  const isWithin = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
  if (name in UNDO_KEYS) return isWithin('input:not([type]), .cm-editor') ? undefined : UNDO_KEYS[name];
  const usesArrows = isWithin('input, select, .cm-editor, [tabindex]');
  const showsRobot = !samples.isShown.value && taskView.value?.fields !== 'tests';
  return side && !usesArrows && showsRobot ? () => driving.command(side) : SHORTCUTS[name];
}

export function onShortcut(app: App, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || app.view.value !== 'lesson' || document.querySelector('dialog')) return;
  const action = actionFor(app.lesson, event);
  if (!action) return;
  event.preventDefault();
  app.notices.attempt(action(app));
}
