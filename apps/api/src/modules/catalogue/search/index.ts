import type { Product } from '../products';
import { newestFirst, soldLast, type Shelf } from '../shelf';
import { WordIndex } from './word-index';
import { titleWordsOf } from './words';

/** Descriptions are left out: they mention other weaves, and would return the whole shop. */
function searchableWords({ name, code, category, colours, details, variants }: Product): string[] {
  const skus = variants.map(({ sku }) => sku);
  return titleWordsOf([name, code, category, details.fabric, ...colours, ...skus].join(' '));
}

export class ProductSearch {
  readonly #shelf: Shelf;
  #index = new WordIndex<Product>();
  #synonyms: Shelf['synonyms'] | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    shelf.watch({
      put: (product) => this.#index.set(product, searchableWords(product)),
      clear: () => {
        this.#index = new WordIndex();
        this.#synonyms = undefined;
      },
    });
  }

  /** Products of any status, the best first. Refresh the shelf before asking. */
  find(query: string): Product[] {
    if (this.#synonyms !== this.#shelf.synonyms) {
      this.#synonyms = this.#shelf.synonyms;
      this.#index.setSynonyms(this.#synonyms);
    }
    const typed = query.toLowerCase();
    const results = Array.from(this.#index.find(query), ([product, distance]) => {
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
