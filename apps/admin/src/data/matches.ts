import type { Product } from '@pallu/sdk';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, config } from './client';

/** The store in which `sw.js` leaves a picture that another app has shared. */
const SHARED = 'shared';
const SIMILAR_SHOWN = 12;

let screenshot: Blob | undefined;

export function chooseScreenshot(file: File): void {
  screenshot = file;
}

/** It may show a private chat, so it is kept only in memory from here on. */
async function takeShared(): Promise<Blob | undefined> {
  // A page that is not on https has no stores.
  if (!('caches' in window)) return undefined;
  const file = await (await caches.match('/shared', { cacheName: SHARED }))?.blob();
  // Copied, since its bytes go with the store.
  const copy = file && new Blob([await file.arrayBuffer()]);
  await caches.delete(SHARED);
  return copy;
}

interface Matches {
  products: Product[];
  /** Pictures that were not yet compared with it. */
  waiting: number;
}

/** Of the latest screenshot, or null if there is none. It is sent once for each `visit`. */
export function matchesQuery(visit: string): UseQueryOptions<Matches | null> {
  return {
    queryKey: ['matches', visit],
    queryFn: async () => {
      screenshot ??= await takeShared();
      if (!screenshot) return null;
      const [products, { waiting }] = await Promise.all([
        api.products.match(screenshot),
        api.products.matchProgress(),
      ]);
      // The search itself reads some.
      return { products, waiting: waiting && (await api.products.matchProgress()).waiting };
    },
    staleTime: Infinity,
  };
}

/** Others on sale in its main colour, of its own category if there are any, and the shop's page that lists them. */
export function similarQuery(product: Product): UseQueryOptions<{ items: Product[]; url: string }> {
  const { _id, category, colours } = product;
  const [colour] = colours;
  const searches: Record<string, string>[] = colour
    ? [{ colour, category }, { colour }]
    : [{ category }];
  return {
    queryKey: ['products', 'similar', _id],
    queryFn: async () => {
      const shop = `${config.shopUrl}/shop?inStock=true`;
      for (const search of searches) {
        const page = await api.products.list({ ...search, inStock: true, limit: SIMILAR_SHOWN });
        const items = page.items.filter((other) => other._id !== _id);
        if (items.length > 0) return { items, url: `${shop}&${new URLSearchParams(search)}` };
      }
      return { items: [], url: shop };
    },
  };
}
