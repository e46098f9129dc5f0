import type { Product } from '../products';
import { buyable, newestFirst, soldLast, type Shelf } from '../shelf';
import { namesCloth, namesKind } from './kinds';
import { WordIndex } from './word-index';
import { titleWordsOf, wordsOf } from './words';

export {
  forgetMissedSearch,
  listMissedSearches,
  missedSearchSchema,
  noteMissedSearch,
} from './missed';

/** Added for a product that does not say what it is, so that those which do come first. */
const KIND_UNSAID = 3;

/** Descriptions are left out: they mention other weaves, and would return the whole shop. */
function searchableWords(product: Product): string[] {
  const { name, code, category, colours, tags, details, variants } = product;
  const choices = new Set(buyable(variants).flatMap(({ options }) => options));
  const skus = variants.map(({ sku }) => sku);
  return titleWordsOf(
    [name, code, category, details.fabric, ...colours, ...tags, ...choices, ...skus].join(' '),
  );
}

function saysItsKind({ name, category, unit }: Product): boolean {
  return unit === 'metre' || titleWordsOf(`${name} ${category}`).some(namesKind);
}

export class ProductSearch {
  readonly #shelf: Shelf;
  readonly #kindUnsaid = new WeakSet<Product>();
  #index = new WordIndex<Product>();
  #synonyms: Shelf['synonyms'] | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    shelf.watch({
      put: (product) => {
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
  #matches(query: string): Map<Product, number> {
    const matches = this.#index.find(query);
    const words = wordsOf(query);
    const others = words.filter((word) => !namesKind(word));
    if (others.length === words.length) return matches;
    const wantsCloth = words.some(namesCloth);
    for (const [product, distance] of this.#index.find(others.join(' '))) {
      const mayBe = this.#kindUnsaid.has(product) || (wantsCloth && product.unit === 'metre');
      if (mayBe && !matches.has(product)) matches.set(product, distance + KIND_UNSAID);
    }
    return matches;
  }

  /**
   * Products of any status, the best first. With `orNearest`, if nothing live matches every word, those
   * that match the most. Refresh the shelf before asking.
   */
  find(query: string, orNearest = false): Product[] {
    if (this.#synonyms !== this.#shelf.synonyms) {
      this.#synonyms = this.#shelf.synonyms;
      this.#index.setSynonyms(this.#synonyms);
    }
    const typed = query.toLowerCase();
    const isLive = ({ status }: Product): boolean => status === 'live';
    let matches = this.#matches(query);
    if (orNearest && ![...matches.keys()].some(isLive))
      matches = this.#index.nearest(query, isLive);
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
