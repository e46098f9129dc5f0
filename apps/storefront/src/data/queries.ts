import type {
  AddOn,
  Banner,
  Aisle,
  Facets,
  OwnPage,
  Review,
  ShownLook,
  Client,
  LotPage,
  Page,
  Product,
  ShopProfile,
} from '@pallu/sdk';
import type { ProductsWanted } from './listings';

/** Something public to read. The server reads these too, and hands the answers over by key. */
export interface Query<Data> {
  key: readonly unknown[];
  load: (api: Client, signal: AbortSignal) => Promise<Data>;
}

export const shopQuery: Query<ShopProfile> = {
  key: ['shop'],
  load: (api, signal) => api.shop.get({ signal }),
};

export const categoriesQuery: Query<Aisle[]> = {
  key: ['categories'],
  load: (api, signal) => api.categories.aisles({ signal }),
};

export const lookQuery: Query<ShownLook> = {
  key: ['look'],
  load: (api, signal) => api.look.get({ signal }),
};

export function ownPageQuery(slug: string): Query<OwnPage> {
  return { key: ['own-pages', slug], load: (api, signal) => api.look.page(slug, { signal }) };
}

export const latestLotQuery: Query<LotPage | null> = {
  key: ['products', 'latest-lot'],
  load: async (api, signal) => (await api.look.latestLot({ signal })).lot,
};

export const latestReviewsQuery: Query<Review[]> = {
  key: ['products', 'latest-reviews'],
  load: (api, signal) => api.look.latestReviews({ signal }),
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

export interface ProductList extends Page<Product> {
  /** The page asked for, or the last if there are fewer. */
  page: number;
  /** Nothing matched every word, so these match the most. */
  nearest: boolean;
}

export function productsQuery(wanted: ProductsWanted): Query<ProductList> {
  const { q, ...filters } = wanted;

  async function load(
    api: Client,
    signal: AbortSignal,
    page = filters.page ?? 1,
    nearest = false,
  ): Promise<ProductList> {
    const query = { ...filters, page, cards: true };
    const found = await (q
      ? api.products.search({ ...query, q, nearest }, { signal })
      : api.products.list(query, { signal }));
    const last = Math.ceil(found.total / filters.limit);
    if (q && last === 0 && !nearest) return load(api, signal, page, true);
    if (last > 0 && page > last) return load(api, signal, last, nearest);
    return { ...found, page, nearest: nearest && last > 0 };
  }

  return { key: ['products', 'list', wanted], load };
}

export function productQuery(slug: string): Query<Product> {
  return {
    key: ['products', 'one', slug],
    load: (api, signal) => api.products.get(slug, { signal }),
  };
}

export function facetsQuery({
  page: _page,
  limit: _limit,
  sort: _sort,
  ...filters
}: ProductsWanted): Query<Facets> {
  return {
    key: ['products', 'facets', filters],
    load: (api, signal) => api.products.facets({ ...filters, nearest: true }, { signal }),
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
