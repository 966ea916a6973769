import { render } from 'preact';
import { App, AppContext } from './app';
import { compileCore } from './core/client';
import { followHistory } from './history';
import { startHomework } from './homework/homework';
import { say, speak } from './language';
import { start } from './lesson/start';
import { Refusal } from './notices';
import './styles/index.css';
import { Page } from './ui/Page';

async function main(): Promise<void> {
  // eslint-disable-next-line no-restricted-syntax -- It is only read, and before anything has been drawn.
  const ownHtml = `<!doctype html>\n${document.documentElement.outerHTML}\n`;
  const app = new App(await compileCore(), ownHtml);
  speak(app.language);
  const assignment = document.getElementById('assignment')?.textContent ?? 'null';
  await (assignment === 'null' ? start(app) : startHomework(app, assignment));
  followHistory(app);
  const root = document.getElementById('app') as HTMLElement;
  root.replaceChildren();
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    root,
  );
}

main().catch((error: unknown) => {
  console.error(error);
  const excuse = document.getElementById('unsupported') as HTMLElement;
  // A page whose assignment is damaged says so, and does not blame the browser.
  if (error instanceof Refusal) excuse.textContent = `${say(error.problem.message)} ${say(error.problem.hint)}`;
  excuse.hidden = false;
});
