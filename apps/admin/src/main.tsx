import '@mantine/core/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import './app/admin.css';
import { keepInstallOffer } from './data/install';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

keepInstallOffer();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
