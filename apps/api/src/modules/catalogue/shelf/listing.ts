import { z } from 'zod';
import { compareText } from '../../../platform/collections';
import type { Product } from '../products';
import { traitsOf, type VariantOnSale } from './traits';

export const sortSchema = z.enum(['newest', 'price-asc', 'price-desc', 'featured']);
export type Sort = z.output<typeof sortSchema>;

export const statusFilterSchema = z.enum(['live', 'all', 'draft', 'archived']);
export type StatusFilter = z.output<typeof statusFilterSchema>;

type Comparison = (left: Product, right: Product) => number;

/** Ids break the tie, so that no product is skipped or repeated between pages. */
export const newestFirst: Comparison = (left, right) =>
  compareText(right.createdAt, left.createdAt) || compareText(right._id, left._id);

export const soldLast: Comparison = (left, right) =>
  Number(left.stock === 0) - Number(right.stock === 0);

const COMPARISONS: Record<Sort, Comparison> = {
  newest: () => 0,
  'price-asc': (left, right) => left.price - right.price,
  'price-desc': (left, right) => right.price - left.price,
  featured: (left, right) => Number(right.featured) - Number(left.featured),
};

/** Shoppers see sold pieces last; staff see them where they belong. */
export function comparisonFor(sort: Sort, status: StatusFilter): Comparison {
  const bySort = COMPARISONS[sort];
  return (left, right) =>
    (status === 'live' ? soldLast(left, right) : 0) ||
    bySort(left, right) ||
    newestFirst(left, right);
}

/** `all` is everything that has not been deleted. */
export function hasStatus(product: Product, status: StatusFilter): boolean {
  return status === 'all' ? product.status !== 'archived' : product.status === status;
}

export interface Filters {
  minPrice?: number;
  maxPrice?: number;
  featured?: boolean;
  inStock?: boolean;
  maxStock?: number;
  colour?: string;
  size?: string;
  fabric?: string;
  tag?: string;
  name?: string;
  ids?: string;
}

/** Price, size and colour must all hold for one variant that can be bought. */
export function offerTest({
  minPrice = 0,
  maxPrice = Infinity,
  ...words
}: Filters): (offer: VariantOnSale) => boolean {
  const [size, colour] = [words.size?.toLowerCase(), words.colour?.toLowerCase()];
  return (offer) =>
    offer.price >= minPrice &&
    offer.price <= maxPrice &&
    (!size || offer.size === size) &&
    (!colour || offer.colours.includes(colour));
}

export function applyFilters(products: readonly Product[], filters: Filters): readonly Product[] {
  const { minPrice, maxPrice, size, colour, featured, inStock, maxStock } = filters;
  const [fabric, tag] = [filters.fabric?.toLowerCase(), filters.tag?.toLowerCase()];
  const name = filters.name?.toLowerCase();
  const ids = filters.ids === undefined ? undefined : new Set(filters.ids.split(','));

  const tests: ((product: Product) => boolean)[] = [];
  if (minPrice !== undefined || maxPrice !== undefined || size || colour) {
    const isWanted = offerTest(filters);
    // Most lie wholly within the prices, which spares a look at their variants.
    const isWithin = ({ price, highestPrice }: Product): boolean =>
      !size && !colour && price >= (minPrice ?? 0) && highestPrice <= (maxPrice ?? Infinity);
    tests.push((product) => isWithin(product) || traitsOf(product).offers.some(isWanted));
  }
  if (featured !== undefined) tests.push((product) => product.featured === featured);
  if (inStock !== undefined) tests.push((product) => product.stock > 0 === inStock);
  if (maxStock !== undefined) {
    tests.push(({ variants }) =>
      variants.some(({ stock, stockCounted }) => stockCounted && stock <= maxStock),
    );
  }
  if (fabric) tests.push((product) => traitsOf(product).fabric === fabric);
  if (tag) tests.push((product) => product.tags.includes(tag));
  if (name !== undefined)
    tests.push((product) => product.name.toLowerCase() === name || product.slug === name);
  if (ids) tests.push((product) => ids.has(product._id));
  return tests.reduce((left, test) => left.filter(test), products);
}
