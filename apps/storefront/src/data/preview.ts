import { flushSync } from 'react-dom';
import { origins } from './client';
import { prefixed, splitPath } from './language';
import { type Preview, previewed } from './look';

type Message = { preview: Preview } | { path: string; section?: string };

function go(path: string, section: string | undefined): void {
  // Not pushed: a frame's history is also the back office's.
  const { named, path: shown } = splitPath(location.pathname);
  if (path !== shown) {
    history.replaceState(history.state, '', prefixed(named, path));
    dispatchEvent(new PopStateEvent('popstate'));
  }
  const place = section && document.querySelector(`[data-section="${CSS.escape(section)}"] > *`);
  scrollTo({ top: place ? place.getBoundingClientRect().top + scrollY - 80 : 0 });
}

/** In the back office's frame, shows the draft that it sends. Nothing else is listened to. */
export function followBackOffice(): void {
  const backOffice = new URL(origins().adminUrl).origin;
  addEventListener('message', ({ origin, source, data }: MessageEvent<Message>) => {
    if (origin !== backOffice || source !== parent) return;
    if ('preview' in data) flushSync(() => previewed.set(data.preview));
    else go(data.path, data.section);
  });
  parent.postMessage('pallu:ready', backOffice);
}
