import '@mantine/core/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import { speak } from '@pallu/messages/browser';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { keepInstallOffer } from './data/install';
import { PAGE_LANGUAGE } from './data/language';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

keepInstallOffer();
// Without its catalogue, the page still works in English.
await speak(PAGE_LANGUAGE).catch(console.warn);
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
