import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

let isOutdated = false;

/** Has the app's files kept on this device, and looks for a new version whenever she comes back to it. */
export function startWorker(): void {
  // A page that is not on https has none.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let hadOne = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    [isOutdated, hadOne] = [hadOne, true];
  });
  serviceWorker.register('/sw.js').then((registration) => {
    addEventListener('focus', () => void registration.update().catch(console.warn));
  }, console.warn);
}

/** A new version is loaded as she goes to another page, when nothing is half done. */
export function useNewVersion(): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (isOutdated) location.reload();
  }, [pathname]);
}
