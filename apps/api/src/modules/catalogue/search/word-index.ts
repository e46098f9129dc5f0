import { sum } from '../../../platform/collections';
import { Synonyms } from './synonyms';
import { Vocabulary } from './vocabulary';

/** How far a match is from what was typed. A result's distance is the sum over the query's words. */
const DISTANCE = { exact: 0, sameMeaning: 1, prefix: 2, typo: 4 };

const MAX_QUERY_WORDS = 12;
const MAX_REMEMBERED_TERMS = 2000;
/** Below this, a real word's neighbours are other real words: "black" and "block". */
const MIN_MISSPELT_TITLE_LENGTH = 6;

type Matches<Item> = Map<Item, number>;

/** The items that have one reading of a term. */
interface Group<Item> {
  items: ReadonlySet<Item>;
  distance: number;
}

function sizeOf<Item>(groups: Group<Item>[]): number {
  return sum(groups, ({ items }) => items.size);
}

/** `groups` has the nearest first. */
function distanceIn<Item>(groups: Group<Item>[], item: Item): number {
  for (const { items, distance } of groups) if (items.has(item)) return distance;
  return Infinity;
}

/** Finds the items that have every word of a query, in any spelling that the trade uses. */
export class WordIndex<Item> {
  readonly #vocabulary = new Vocabulary<Item>();
  readonly #wordsOf = new Map<Item, string[]>();
  #synonyms = new Synonyms([]);
  /** Working out a term's spellings is most of a search, and holds until some word changes. */
  readonly #readings = new Map<string, Map<string, number>>();

  setSynonyms(groups: readonly string[][]): void {
    this.#synonyms = new Synonyms(groups);
    this.#readings.clear();
  }

  set(item: Item, words: string[]): void {
    const before = this.#wordsOf.get(item) ?? [];
    const after = [...new Set(words)];
    if (before.join(' ') === after.join(' ')) return;
    for (const word of before) this.#vocabulary.remove(word, item);
    for (const word of after) this.#vocabulary.add(word, item);
    this.#wordsOf.set(item, after);
    this.#readings.clear();
  }

  /** Each match, with its distance from the query. */
  find(words: string[]): Matches<Item> {
    const [rarest = [], ...others] = this.#synonyms
      .termsOf(words.slice(0, MAX_QUERY_WORDS))
      .map((term) => this.#groupsFor(term))
      .sort((left, right) => sizeOf(left) - sizeOf(right));

    const matches: Matches<Item> = new Map();
    for (const { items, distance: own } of rarest) {
      for (const item of items) {
        const distance = others.reduce((total, groups) => total + distanceIn(groups, item), own);
        if (distance < (matches.get(item) ?? Infinity)) matches.set(item, distance);
      }
    }
    return matches;
  }

  /** Among the wanted items, those that have the most of the query's words. A rarer word counts for more. */
  nearest(typed: string[], isWanted: (item: Item) => boolean): Matches<Item> {
    const scores = new Map<Item, number>();
    const words = new Set(typed.slice(0, MAX_QUERY_WORDS));
    for (const word of words) {
      const items = [...this.find([word]).keys()].filter(isWanted);
      for (const item of items)
        scores.set(item, (scores.get(item) ?? 0) + 1 + 1 / (words.size * (items.length + 1)));
    }
    const best = [...scores.values()].reduce((most, score) => Math.max(most, score), 0);
    return new Map(
      [...scores]
        .filter(([, score]) => score >= Math.floor(best))
        .map(([item, score]) => [item, best - score]),
    );
  }

  #groupsFor(term: string): Group<Item>[] {
    let readings = this.#readings.get(term);
    if (!readings) {
      if (this.#readings.size >= MAX_REMEMBERED_TERMS) this.#readings.clear();
      readings = this.#readingsOf(term);
      this.#readings.set(term, readings);
    }
    return Array.from(readings, ([reading, distance]) => ({
      items: this.#itemsWith(reading),
      distance,
    }))
      .filter(({ items }) => items.size > 0)
      .sort((left, right) => left.distance - right.distance);
  }

  #itemsWith(phrase: string): ReadonlySet<Item> {
    const [first = '', ...others] = phrase.split(' ');
    const items = this.#vocabulary.itemsWith(first);
    if (others.length === 0) return items;
    return new Set(
      [...items].filter((item) =>
        others.every((word) => this.#vocabulary.itemsWith(word).has(item)),
      ),
    );
  }

  /** Everything that a typed term may stand for, with the distance of each. */
  #readingsOf(term: string): Map<string, number> {
    const readings = new Map<string, number>();
    const read = (words: Iterable<string>, distance: number): void => {
      for (const word of words)
        readings.set(word, Math.min(distance, readings.get(word) ?? distance));
    };
    const readWithSynonyms = (word: string, distance: number): void => {
      const synonyms = this.#synonyms.of(word);
      for (const each of [word, ...synonyms]) {
        read([each, ...this.#vocabulary.soundingLike(each)], distance);
        read(this.#misspellingsOf(each, synonyms.length > 0), DISTANCE.typo + distance);
      }
    };

    read([term], DISTANCE.exact);
    readWithSynonyms(term, DISTANCE.sameMeaning);
    const completions = /^\d/.test(term) ? [] : this.#vocabulary.startingWith(term);
    read(completions, DISTANCE.prefix);

    const isListed = this.#synonyms.of(term).length > 0;
    if (isListed) return readings;
    if (this.#vocabulary.soundingLike(term).length === 0 && term.length > 2) {
      const listedCompletions = this.#synonyms.vocabulary.startingWith(term);
      for (const word of listedCompletions) readWithSynonyms(word, DISTANCE.prefix);
      if (completions.length + listedCompletions.length > 0) return readings;
    }
    for (const word of this.#correctionsOf(term)) readWithSynonyms(word, DISTANCE.typo);
    return readings;
  }

  #usesOf(word: string): number {
    return this.#vocabulary
      .soundingLike(word)
      .reduce((uses, each) => uses + this.#vocabulary.itemsWith(each).size, 0);
  }

  /** The seller's own slips: words close to this one that the catalogue uses far less often. */
  #misspellingsOf(word: string, isListed: boolean): string[] {
    if (word.length < MIN_MISSPELT_TITLE_LENGTH) return [];
    const most = isListed ? Infinity : this.#usesOf(word) / 4;
    return [...this.#vocabulary.near(word).keys()].filter(
      (near) => this.#usesOf(near) <= most && this.#synonyms.of(near).length === 0,
    );
  }

  /** The shopper's slips: the nearest words, if the typed one is unknown or itself a rare misspelling. */
  #correctionsOf(term: string): string[] {
    const uses = this.#usesOf(term);
    if (uses > 0 && term.length < MIN_MISSPELT_TITLE_LENGTH) return [];
    const near = [
      ...[...this.#vocabulary.near(term)].filter(([word]) => this.#usesOf(word) > uses * 4),
      ...this.#synonyms.vocabulary.near(term),
    ];
    const fewest = Math.min(...near.map(([, slips]) => slips));
    return near.filter(([, slips]) => slips === fewest).map(([word]) => word);
  }
}
