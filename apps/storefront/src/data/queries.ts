import type {
  AddOn,
  Banner,
  Category,
  Client,
  LotPage,
  Page,
  Product,
  ShopProfile,
} from '@pallu/sdk';
import type { ProductsWanted } from './listings';
import type { WrittenPage } from './paths';

/** Something public to read. The server reads these too, and hands the answers over by key. */
export interface Query<Data> {
  key: readonly unknown[];
  load: (api: Client, signal: AbortSignal) => Promise<Data>;
}

export const shopQuery: Query<ShopProfile> = {
  key: ['shop'],
  load: (api, signal) => api.shop.get({ signal }),
};

export const categoriesQuery: Query<Category[]> = {
  key: ['categories'],
  load: (api, signal) => api.categories.list({ signal }),
};

export const bannersQuery: Query<Banner[]> = {
  key: ['banners'],
  load: (api, signal) => api.banners.list({ signal }),
};

/** The messages to show: none while the bar is switched off. */
export const announcementsQuery: Query<string[]> = {
  key: ['announcements'],
  async load(api, signal) {
    const { messages, isActive } = await api.announcements.get({ signal });
    return isActive ? messages : [];
  },
};

export function pageTextQuery(name: WrittenPage['name']): Query<string> {
  return {
    key: ['pages', name],
    load: async (api, signal) => (await api.shop.page(name, { signal })).text,
  };
}

export function productsQuery(wanted: ProductsWanted): Query<Page<Product>> {
  const { q, ...filters } = wanted;
  return {
    key: ['products', 'list', wanted],
    load: (api, signal) =>
      q
        ? api.products.search({ q, ...filters }, { signal })
        : api.products.list(filters, { signal }),
  };
}

export function productQuery(slug: string): Query<Product> {
  return {
    key: ['products', 'one', slug],
    load: (api, signal) => api.products.get(slug, { signal }),
  };
}

export function coloursQuery(category: string | undefined): Query<{ name: string }[]> {
  return {
    key: ['products', 'colours', category ?? ''],
    load: (api, signal) => api.colours.list({ category }, { signal }),
  };
}

export function lotQuery(slug: string): Query<LotPage> {
  return { key: ['products', 'lot', slug], load: (api, signal) => api.lots.get(slug, { signal }) };
}

export function addOnsQuery(productId: string): Query<AddOn[]> {
  return {
    key: ['add-ons', productId],
    load: (api, signal) => api.products.addOns(productId, { signal }),
  };
}
