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

/** The part of a list by price that lies in a range, found without looking at every product. */
export function cutToPrices(
  sorted: readonly Product[],
  sort: 'price-asc' | 'price-desc',
  status: StatusFilter,
  { minPrice = -Infinity, maxPrice = Infinity }: Pick<Filters, 'minPrice' | 'maxPrice'>,
): Product[] {
  const rising = sort === 'price-asc';
  const hasBegun = (price: number): boolean => (rising ? price >= minPrice : price <= maxPrice);
  const hasEnded = (price: number): boolean => (rising ? price > maxPrice : price < minPrice);

  // For shoppers it is two runs by price: the pieces in stock, and then the sold ones.
  const runOf = ({ stock }: Product): number => Number(status === 'live' && stock === 0);
  const place = (run: number, isPast: (price: number) => boolean): number =>
    firstPast(sorted, (product) =>
      runOf(product) === run ? isPast(product.price) : runOf(product) > run,
    );
  const cut = (run: number): Product[] => sorted.slice(place(run, hasBegun), place(run, hasEnded));
  return cut(0).concat(cut(1));
}
