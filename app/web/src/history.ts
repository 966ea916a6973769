// The view in front is a step of the browser's history, so that Back and a reload stay within the page.

import { effect } from '@preact/signals';
import { type App, VIEWS, type View } from './app';
import { isRecord } from './lesson/content';

/** The view that this tab showed before it was reloaded, or that Back has led to. */
export function viewInHistory(): View | undefined {
  const state: unknown = history.state;
  return VIEWS.find((view) => isRecord(state) && state.view === view);
}

export function followHistory(app: App): void {
  effect(() => {
    const [view, stored] = [app.view.value, viewInHistory()];
    if (!stored) history.replaceState({ view }, '');
    else if (view !== stored) history.pushState({ view }, '');
  });
  addEventListener('popstate', () => (app.view.value = viewInHistory() ?? app.view.value));
  addEventListener('beforeunload', (event) => {
    if (app.hasUnsavedWork) event.preventDefault();
  });
}
