import { msg } from '@pallu/messages';
import { MAX_PRICE } from '@pallu/rules';

export const SORTS = [
  { value: undefined, label: msg('Default') },
  { value: 'newest', label: msg('Newest first') },
  { value: 'price-asc', label: msg('Price low to high') },
  { value: 'price-desc', label: msg('Price high to low') },
] as const;

/** What a shopper has chosen on a list of products. It lives in the URL, under these names. */
export interface Filters {
  category?: string;
  colour?: string;
  size?: string;
  fabric?: string;
  tag?: string;
  minPrice?: number;
  maxPrice?: number;
  sort?: (typeof SORTS)[number]['value'];
  inStock?: true;
  page?: number;
}

const LAST_PAGE = 100_000;
const LONGEST_NAME = 100;
const LONGEST_VALUE = 200;

function numberIn(text: string | null, least: number, most: number): number | undefined {
  const value = text?.trim() ? Math.round(Number(text)) : NaN;
  return value >= least ? Math.min(value, most) : undefined;
}

function parsePrice(text: string | null): number | undefined {
  return numberIn(text, 0, MAX_PRICE);
}

/** Reads a URL that anyone may have edited: what makes no sense is ignored. */
export function parseFilters(params: URLSearchParams): Filters {
  const word = (name: string): string | undefined =>
    params.get(name)?.toLowerCase().slice(0, LONGEST_VALUE) || undefined;
  return {
    category: params.get('category')?.slice(0, LONGEST_NAME) || undefined,
    colour: word('colour'),
    size: word('size'),
    fabric: word('fabric'),
    tag: word('tag'),
    minPrice: parsePrice(params.get('minPrice')),
    maxPrice: parsePrice(params.get('maxPrice')),
    sort: SORTS.find(({ value }) => value === params.get('sort'))?.value,
    inStock: params.get('inStock') === 'true' || undefined,
    page: numberIn(params.get('page'), 2, LAST_PAGE),
  };
}

/** Applies changes to a URL. Any change but the page's own returns to the first page. */
export function withFilters(params: URLSearchParams, changes: Filters): URLSearchParams {
  const next = new URLSearchParams(params);
  next.delete('page');
  for (const [name, value] of Object.entries<Filters[keyof Filters]>({ ...changes })) {
    if (value === undefined || (name === 'page' && value === 1)) next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}
