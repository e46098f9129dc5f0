import { useEffect } from 'react';
import { watchSession } from '../data/session';

/** Long enough for the first screen to have had the network to itself. */
const QUIET = 2500;

const ERRANDS = [
  () =>
    import('../data/pending-order').then(
      ({ checkPendingOrder }) => void checkPendingOrder().catch(console.warn),
    ),
  () => import('../data/live-updates').then(({ listenForUpdates }) => listenForUpdates()),
  // What the shopper is likeliest to open next.
  () => import('../routes/CartPage'),
  () => import('../routes/CheckoutPage'),
  () => import('../features/layout/MenuDrawer'),
  () => import('../features/search/SearchDrawer'),
];

/** One at a time, so that a tap never waits behind them all. */
async function runErrands(): Promise<void> {
  for (const errand of ERRANDS) await errand().catch(console.warn);
}

export function useBackgroundWork(): void {
  useEffect(watchSession, []);
  useEffect(() => {
    if (parent !== window)
      void import('../data/preview').then(({ followBackOffice }) => followBackOffice());
  }, []);
  useEffect(() => {
    // A card's page is drawn from what its list has, so with these it opens at once.
    Promise.all([import('../routes/ProductPage'), import('../routes/ListingPages')]).catch(
      console.warn,
    );
    const timer = setTimeout(() => void runErrands(), QUIET);
    return () => clearTimeout(timer);
  }, []);
}
