// Keys that work anywhere in the lesson.

import { ARROW_KEYS } from '../field/keyboard';
import { saveProgram } from '../lesson/files';
import { command } from '../run/driving';
import { check } from '../task/checking';
import { playback } from '../task/dozen';
import { showsDozen, view } from '../view';
import { type Action, perform } from './Button';
import { chooseAndOpen } from './opening';

/** By the key's place, so that they work in a Russian layout too. */
const SHORTCUTS: Partial<Record<string, Action>> = {
  F9: () => playback.value.toggle(),
  'Shift+F9': () => playback.value.toEnd(),
  F8: () => playback.value.stepForward(),
  'Shift+F8': () => playback.value.stepBack(),
  'Ctrl+Enter': check,
  'Ctrl+KeyS': saveProgram,
  'Ctrl+KeyO': chooseAndOpen,
};

function actionFor(event: KeyboardEvent): Action | undefined {
  const name = (event.ctrlKey || event.metaKey ? 'Ctrl+' : '') + (event.shiftKey ? 'Shift+' : '') + event.code;
  const side = ARROW_KEYS[name];
  const usesArrows = event.target instanceof Element && event.target.closest('input, select, .cm-editor, [tabindex]');
  return side && !usesArrows && !showsDozen.value ? () => command(side) : SHORTCUTS[name];
}

export function onShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || view.value !== 'lesson' || document.querySelector('dialog')) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  perform(action);
}
