import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { overlayIn } from '../data/overlays';

const TAKING_OVER = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** Kept in the history entry itself, so that it outlives a reload and a visit to another site. */
function remember(scroll: number): void {
  history.replaceState({ ...history.state, scroll }, '');
}

/** Returns to `top` each time the page grows, as slow data arrives, until the shopper takes over. */
function restore(top: number, signal: AbortSignal): void {
  const observer = new ResizeObserver(() => scrollTo({ top }));
  const stop = (): void => observer.disconnect();
  observer.observe(document.body);
  signal.addEventListener('abort', stop);
  for (const type of TAKING_OVER) addEventListener(type, stop, { signal, passive: true });
}

/** A new page starts at its top; Back and Forward return to where the shopper was. */
export function useScrollMemory(): void {
  const location = useLocation();
  const { key, pathname } = location;
  const overlaid = overlayIn(location.state) !== undefined;
  const type = useNavigationType();
  const previousPath = useRef<string>(undefined);
  const wasOverlaid = useRef(false);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const { scroll = 0 } = (history.state ?? {}) as { scroll?: number };
    // On arrival the shopper may already have scrolled the first paint, and is left there.
    const arriving = previousPath.current === undefined;
    const anotherPage = !arriving && previousPath.current !== pathname;
    // A link in a drawer replaces the drawer's entry, and yet leads somewhere new.
    const inPlace = overlaid || (type === NavigationType.Replace && !wasOverlaid.current);
    previousPath.current = pathname;
    wasOverlaid.current = overlaid;
    history.scrollRestoration = 'manual';

    const begins = anotherPage || (!inPlace && !arriving);
    if (type === NavigationType.Pop && scroll > 0) restore(scroll, signal);
    else if (begins) scrollTo({ top: 0 });
    // A closing drawer gives the focus back to what opened it.
    if (anotherPage || (begins && type === NavigationType.Push))
      document.querySelector('main')?.focus({ preventScroll: true });

    // Browsers limit how often history may be written, so not on every scroll event.
    for (const moment of ['click', 'submit', 'scrollend']) {
      addEventListener(moment, () => remember(scrollY), { signal, capture: true });
    }
    return () => leaving.abort();
  }, [key, pathname, type, overlaid]);
}
