import { t } from '@pallu/messages';
import './app/mantine.css';
import '@pallu/ui/shop.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App';
import { start } from './app/start';
import type { FirstData } from './data/first-data';
import { prefixed, splitPath } from './data/language';
import { queryClient } from './data/query-client';

function show(root: HTMLElement, firstData: FirstData): void {
  const app = (
    <BrowserRouter basename={prefixed(splitPath(location.pathname).named, '/')}>
      <App firstData={firstData} queries={queryClient} />
    </BrowserRouter>
  );
  if (root.hasChildNodes()) hydrateRoot(root, app);
  else createRoot(root).render(app);
}

const root = document.getElementById('root');
if (root) {
  start().then(
    // As a transition, so that the page can be scrolled meanwhile.
    (firstData) => startTransition(() => show(root, firstData)),
    (error: unknown) => {
      console.error(error);
      root.textContent = t('The shop could not be loaded. Please reload the page.');
    },
  );
}
