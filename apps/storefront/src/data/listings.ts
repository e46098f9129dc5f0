import { msg, t, type Words } from '@pallu/messages';
import type { Aisle } from '@pallu/sdk';
import type { Filters } from './listing-filters';

const SHOP_PAGE_SIZE = 24;
const CATEGORY_PAGE_SIZE = 10;
const LONGEST_SEARCH = 100;
const FABRICS = ['cotton', 'silk', 'crape', 'kota', 'georgette', 'tusser', 'handlooms'];

/** A page that lists products: its title, and the part of the catalogue that it draws on. */
export interface Listing {
  title: Words;
  scope: { limit: number; category?: string; featured?: true; q?: string };
}

export type ProductsWanted = Omit<Filters, 'sort'> &
  Listing['scope'] & { sort?: Filters['sort'] | 'featured' };

/** By its name in any case, or by its slug, which outlives a renaming. */
export function findCategory(categories: Aisle[], wanted: string): Aisle | undefined {
  const lower = wanted.toLowerCase();
  return (
    categories.find(({ name }) => name.toLowerCase() === lower) ??
    categories.find(({ slug }) => slug === lower)
  );
}

export const SHOP_LISTING: Listing = { title: msg('Shop'), scope: { limit: SHOP_PAGE_SIZE } };

export const FEATURED_LISTING: Listing = {
  title: msg('Featured'),
  scope: { limit: SHOP_PAGE_SIZE, featured: true },
};

export function categoryListing({ name, title }: Aisle): Listing {
  return {
    title: FABRICS.includes(name.toLowerCase()) ? t('{name} Fabrics', { name: title }) : title,
    scope: { limit: CATEGORY_PAGE_SIZE, category: name.toLowerCase() },
  };
}

export function searchListing(typed: string): Listing {
  const q = typed.slice(0, LONGEST_SEARCH);
  return { title: t('Results for “{q}”', { q }), scope: { limit: SHOP_PAGE_SIZE, q } };
}

export function listingQuery({ scope }: Listing, filters: Filters): ProductsWanted {
  return { ...filters, ...scope };
}

/** Home's row: eight products, the featured ones first. */
export const FEATURED_ROW = { sort: 'featured', limit: 8 } as const;
