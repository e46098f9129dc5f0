import '@mantine/core/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import { speak } from '@pallu/messages/browser';
import '@pallu/ui/office.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { Providers } from './app/Providers';
import { routes } from './app/routes';
import { queryClient } from './data/client';
import { keepInstallOffer } from './data/install';
import { keepAnswers } from './data/kept';
import { PAGE_LANGUAGE } from './data/language';
import { followSignOuts, sessionQuery } from './data/session';
import { todayQuery } from './data/today';
import { startWorker } from './data/worker';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

keepInstallOffer();
keepAnswers(PAGE_LANGUAGE);
followSignOuts();
queryClient.query(sessionQuery).catch(console.warn);
// Without its catalogue, the page still works in English.
await speak(PAGE_LANGUAGE).catch(console.warn);
// Before the page's smaller questions, which could take all of the browser's connections.
if (queryClient.getQueryData(todayQuery.queryKey))
  queryClient.query(todayQuery).catch(console.warn);
createRoot(root).render(
  <StrictMode>
    <Providers>
      <RouterProvider router={createBrowserRouter(routes)} />
    </Providers>
  </StrictMode>,
);
if (import.meta.env.PROD) startWorker();
