import { ThemeProvider } from '@pallu/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { CartProvider } from '../data/cart';
import { ProductsProvider } from '../data/catalogue';
import { CurrencyProvider } from '../data/currency';
import { DrawersProvider } from '../data/drawers';
import type { FirstData } from '../data/first-data';
import { queryClient } from '../data/query-client';
import { ShopProvider } from '../data/shop';
import { WishlistProvider } from '../data/wishlist';
import { CrashBoundary } from './CrashBoundary';
import { Screens } from './Screens';

export function App({ firstData }: { firstData: FirstData }): ReactElement {
  return (
    <ThemeProvider styleNonce={firstData.nonce}>
      <CrashBoundary>
        <QueryClientProvider client={queryClient}>
          <ShopProvider>
            <BrowserRouter>
              <DrawersProvider>
                <ProductsProvider>
                  <CurrencyProvider>
                    <CartProvider>
                      <WishlistProvider>
                        <Screens />
                      </WishlistProvider>
                    </CartProvider>
                  </CurrencyProvider>
                </ProductsProvider>
              </DrawersProvider>
            </BrowserRouter>
          </ShopProvider>
        </QueryClientProvider>
      </CrashBoundary>
    </ThemeProvider>
  );
}
