import type { Product } from '../products';
import type { Filters, StatusFilter } from './listing';

/** By bisection: the first place at which `isPast` holds, given that it holds from there on. */
function firstPast(sorted: readonly Product[], isPast: (product: Product) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(sorted[middle] as Product)) high = middle;
    else low = middle + 1;
  }
  return low;
}

const spreads = new WeakMap<readonly Product[], number>();

/** The most by which one product's variants differ in price. */
function widestSpread(list: readonly Product[]): number {
  const spread =
    spreads.get(list) ??
    list.reduce(
      (widest, { price, highestPrice }) => Math.max(widest, Math.ceil(highestPrice - price)),
      0,
    );
  spreads.set(list, spread);
  return spread;
}

/** The part of a list by price that may have a variant in a range, found without looking at every product. */
export function cutToPrices(
  sorted: readonly Product[],
  sort: 'price-asc' | 'price-desc',
  status: StatusFilter,
  { minPrice = -Infinity, maxPrice = Infinity }: Pick<Filters, 'minPrice' | 'maxPrice'>,
): Product[] {
  const least = minPrice - widestSpread(sorted);
  const rising = sort === 'price-asc';
  const hasBegun = (price: number): boolean => (rising ? price >= least : price <= maxPrice);
  const hasEnded = (price: number): boolean => (rising ? price > maxPrice : price < least);

  // For shoppers it is two runs by price: the pieces in stock, and then the sold ones.
  const runOf = ({ stock }: Product): number => Number(status === 'live' && stock === 0);
  const place = (run: number, isPast: (price: number) => boolean): number =>
    firstPast(sorted, (product) =>
      runOf(product) === run ? isPast(product.price) : runOf(product) > run,
    );
  const cut = (run: number): Product[] => sorted.slice(place(run, hasBegun), place(run, hasEnded));
  return cut(0).concat(cut(1));
}
