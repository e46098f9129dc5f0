import { useEffect } from 'react';
import { watchSession } from '../data/session';

/** Long enough for the first screen to have had the network to itself. */
const QUIET = 2500;

function fetchAhead(): Promise<unknown> {
  return Promise.all([
    import('../data/live-updates').then(({ listenForUpdates }) => listenForUpdates()),
    import('../data/pending-order').then(({ checkPendingOrder }) => checkPendingOrder()),
    // What she is likeliest to open next.
    import('../routes/ListingPages'),
    import('../routes/ProductPage'),
    import('../routes/CartPage'),
    import('../routes/CheckoutPage'),
    import('../features/layout/MenuDrawer'),
    import('../features/search/SearchDrawer'),
  ]);
}

export function useBackgroundWork(): void {
  useEffect(watchSession, []);
  useEffect(() => {
    const timer = setTimeout(() => void fetchAhead().catch(console.warn), QUIET);
    return () => clearTimeout(timer);
  }, []);
}
