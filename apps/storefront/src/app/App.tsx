import { ThemeProvider } from '@pallu/ui';
import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CartProvider } from '../data/cart';
import { ProductsProvider } from '../data/catalogue';
import { CurrencyProvider } from '../data/currency';
import type { FirstData } from '../data/first-data';
import { ShopProvider } from '../data/shop';
import { WishlistProvider } from '../data/wishlist';
import { CrashBoundary } from './CrashBoundary';
import { Screens } from './Screens';

interface AppProps {
  firstData: Omit<FirstData, 'answers'>;
  /** The server makes one for each page. */
  queries: QueryClient;
}

export function App({ firstData, queries }: AppProps): ReactElement {
  return (
    <ThemeProvider styleNonce={firstData.nonce}>
      <CrashBoundary>
        <QueryClientProvider client={queries}>
          <ShopProvider nonce={firstData.nonce}>
            <ProductsProvider>
              <CurrencyProvider rendered={firstData.currency}>
                <CartProvider>
                  <WishlistProvider>
                    <Screens />
                  </WishlistProvider>
                </CartProvider>
              </CurrencyProvider>
            </ProductsProvider>
          </ShopProvider>
        </QueryClientProvider>
      </CrashBoundary>
    </ThemeProvider>
  );
}
