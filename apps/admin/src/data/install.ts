import { useSyncExternalStore } from 'react';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
const changes = new EventTarget();

function setOffer(next: InstallOffer | undefined): void {
  offer = next;
  changes.dispatchEvent(new Event('change'));
}

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

/** The browser offers once, soon after the page loads. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => setOffer(event as InstallOffer));
}

/** Opens the browser's own question, where it has one. */
export function useInstall(): (() => void) | undefined {
  const current = useSyncExternalStore(subscribe, () => offer);
  return current && (() => void current.prompt().finally(() => setOffer(undefined)));
}
