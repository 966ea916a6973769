import { render } from 'preact';
import { App, AppContext } from './app';
import { compileCore } from './core/client';
import { speak } from './language';
import { start } from './lesson/start';
import './styles/index.css';
import { Page } from './ui/Page';

async function main(): Promise<void> {
  const app = new App(await compileCore());
  speak(app.language);
  await start(app);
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
  document.getElementById('unsupported')?.removeAttribute('hidden');
});
