import { LRUCache } from 'lru-cache';
import type { Product } from '../products';
import { applyFilters, buyable, newestFirst, soldLast, type Shelf } from '../shelf';
import { namesCloth, namesKind } from './kinds';
import { inEnglish, LATIN_GROUPS } from './meanings';
import { readQuery } from './query';
import { WordIndex } from './word-index';
import { titleWordsOf } from './words';

export {
  forgetMissedSearch,
  listMissedSearches,
  missedSearchSchema,
  noteMissedSearch,
} from './missed';
export { readQuery, understoodSchema } from './query';

/** Added for a product that does not say what it is, so that those which do come first. */
const KIND_UNSAID = 3;

/** Descriptions are left out: they mention other weaves, and would return the whole shop. */
function searchableWords(product: Product): string[] {
  const { name, code, category, colours, tags, details, variants } = product;
  const choices = new Set(buyable(variants).flatMap(({ options }) => options));
  const skus = variants.flatMap(({ sku, barcode }) => [sku, barcode]);
  return titleWordsOf(
    [name, code, category, details.fabric, ...colours, ...tags, ...choices, ...skus].join(' '),
  ).flatMap((word) => [word, ...inEnglish(word)]);
}

function saysItsKind({ name, category, unit }: Product): boolean {
  return unit === 'metre' || titleWordsOf(`${name} ${category}`).flatMap(inEnglish).some(namesKind);
}

export class ProductSearch {
  readonly #shelf: Shelf;
  readonly #kindUnsaid = new WeakSet<Product>();
  /** Shoppers ask for the same things, and each search comes again for its facets and its next page. */
  readonly #found = new LRUCache<string, readonly Product[]>({
    max: 2000,
    maxSize: 200_000,
    sizeCalculation: ({ length }) => length + 1,
  });
  #index = new WordIndex<Product>();
  #synonyms: Shelf['synonyms'] | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    shelf.watch({
      put: (product) => {
        if (this.#found.size > 0) this.#found.clear();
        this.#index.set(product, searchableWords(product));
        if (saysItsKind(product)) this.#kindUnsaid.delete(product);
        else this.#kindUnsaid.add(product);
      },
      clear: () => {
        this.#index = new WordIndex();
        this.#synonyms = undefined;
      },
    });
  }

  /** A word such as "saree" rules out only the products that say they are something else. */
  #matches(words: string[]): Map<Product, number> {
    const matches = this.#index.find(words);
    const others = words.filter((word) => !namesKind(word));
    if (others.length === words.length) return matches;
    const wantsCloth = words.some(namesCloth);
    for (const [product, distance] of this.#index.find(others)) {
      const mayBe = this.#kindUnsaid.has(product) || (wantsCloth && product.unit === 'metre');
      if (mayBe && !matches.has(product)) matches.set(product, distance + KIND_UNSAID);
    }
    return matches;
  }

  /**
   * Products of any status, the best first. With `orNearest`, if nothing live matches every word, those
   * that match the most. Refresh the shelf before asking.
   */
  find(query: string, orNearest = false): readonly Product[] {
    if (this.#synonyms !== this.#shelf.synonyms) {
      this.#synonyms = this.#shelf.synonyms;
      this.#index.setSynonyms([...LATIN_GROUPS, ...this.#synonyms]);
      this.#found.clear();
    }
    const key = `${String(orNearest)} ${query}`;
    let found = this.#found.get(key);
    if (!found) this.#found.set(key, (found = this.#search(query, orNearest)));
    return found;
  }

  #search(query: string, orNearest: boolean): Product[] {
    const typed = query.toLowerCase();
    const isLive = ({ status }: Product): boolean => status === 'live';
    const { words, budget } = readQuery(query);
    if (words.length === 0 && Object.keys(budget).length > 0)
      return [...applyFilters(this.#shelf.list('all', 'newest'), budget)].sort(soldLast);
    const isWithin = (product: Product): boolean => applyFilters([product], budget).length > 0;
    let matches = this.#matches(words);
    if (Object.keys(budget).length > 0)
      matches = new Map([...matches].filter(([product]) => isWithin(product)));
    if (orNearest && ![...matches.keys()].some(isLive))
      matches = this.#index.nearest(words, (product) => isLive(product) && isWithin(product));
    const results = Array.from(matches, ([product, distance]) => {
      const name = product.name.toLowerCase();
      const isTheOne = name === typed || product.code.toLowerCase() === typed;
      return { product, distance, isTheOne, inName: name.includes(typed) };
    });
    results.sort(
      (left, right) =>
        Number(right.isTheOne) - Number(left.isTheOne) ||
        soldLast(left.product, right.product) ||
        left.distance - right.distance ||
        Number(right.inName) - Number(left.inName) ||
        newestFirst(left.product, right.product),
    );
    return results.map(({ product }) => product);
  }
}
