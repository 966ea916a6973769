import { render } from 'preact';
import { start } from './lesson/start';
import './styles/index.css';
import { App } from './ui/App';

const root = document.getElementById('app') as HTMLElement;

start().then(
  () => {
    root.replaceChildren();
    render(<App />, root);
  },
  (error: unknown) => {
    console.error(error);
    document.getElementById('unsupported')?.removeAttribute('hidden');
  },
);
