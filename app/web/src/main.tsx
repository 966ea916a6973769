// Runs in the middle of the page's file: after the data, and before the notice for old browsers and the core.

import { render } from 'preact';
import { App, AppContext } from './app';
import { coreMaker } from './core/client';
import { canRunCore, compileCore, nextFrame, pageIsReadAndDrawn } from './core/compiling';
import { addFonts } from './fonts';
import { followHistory } from './history';
import { startHomework } from './homework/homework';
import { say, speak } from './language';
import { knownReplies } from './lesson/head-start';
import { start } from './lesson/start';
import { Refusal } from './notices';
import { rememberOwnFile } from './own-file';
import './styles/index.css';
import { Page } from './ui/Page';

/** The styles of index.html hide the notice for old browsers while the page has a state. */
async function main(root: HTMLElement, { dataset }: HTMLElement): Promise<void> {
  // A copy made by the browser's «Save as» holds what was on the screen, which may be a solution.
  root.replaceChildren();
  const ownFile = rememberOwnFile();
  dataset.state = 'starting';
  const assignment = document.getElementById('assignment')?.textContent ?? 'null';
  const drawn = pageIsReadAndDrawn();
  const compiled = drawn.then(compileCore);
  const app = new App(coreMaker(drawn, compiled, assignment === 'null' ? knownReplies() : []), ownFile, nextFrame());
  app.notices.attempt(compiled.then(() => dataset.state && (dataset.state = 'ready')));
  addFonts();
  speak(app.language);
  await (assignment === 'null' ? start(app) : startHomework(app, assignment));
  followHistory(app);
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    root,
  );
}

if (canRunCore()) {
  const root = document.getElementById('app') as HTMLElement;
  main(root, document.documentElement).catch((error: unknown) => {
    console.error(error);
    // A page that is damaged says so, and does not blame the browser.
    if (error instanceof Refusal) {
      const textContent = `${say(error.problem.message)} ${say(error.problem.hint)}`;
      root.replaceChildren(Object.assign(document.createElement('p'), { className: 'excuse', textContent }));
    } else {
      root.replaceChildren();
      delete document.documentElement.dataset.state;
    }
  });
}
