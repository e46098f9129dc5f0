import './app/mantine.css';
import './app/page.css';
import './app/first-paint.css';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { start } from './app/start';

const root = document.getElementById('root');

if (root) {
  start().then(
    // As a transition, so the server's first paint stays until the screen is ready to replace it.
    (firstData) => startTransition(() => createRoot(root).render(<App firstData={firstData} />)),
    (error: unknown) => {
      console.error(error);
      root.textContent = 'The shop could not be loaded. Please reload the page.';
    },
  );
}
