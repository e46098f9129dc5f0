import SearchableMap from 'minisearch/SearchableMap';
import { soundOf, transpositionsOf } from './words';

const MIN_TYPO_LENGTH = 4;
const MIN_TWO_TYPOS_LENGTH = 8;

/** Every word in use, with the things that use it, reachable by spelling, prefix and sound. */
export class Vocabulary<Item> {
  readonly #items = new SearchableMap<Set<Item>>();
  readonly #spellings = new SearchableMap<Set<string>>();

  add(word: string, item: Item): void {
    this.#items.fetch(word, () => new Set()).add(item);
    this.#spellings.fetch(soundOf(word), () => new Set()).add(word);
  }

  remove(word: string, item: Item): void {
    const items = this.#items.get(word);
    items?.delete(item);
    if (items?.size !== 0) return;
    this.#items.delete(word);
    const spellings = this.#spellings.get(soundOf(word));
    spellings?.delete(word);
    if (spellings?.size === 0) this.#spellings.delete(soundOf(word));
  }

  itemsWith(word: string): ReadonlySet<Item> {
    return this.#items.get(word) ?? new Set();
  }

  soundingLike(word: string): string[] {
    return [...(this.#spellings.get(soundOf(word)) ?? [])];
  }

  startingWith(prefix: string): string[] {
    return [...this.#items.atPrefix(prefix).keys()];
  }

  /** Words one slip away, or two in a long word, with the number of slips. Numbers have no typos. */
  near(word: string): Map<string, number> {
    const near = new Map<string, number>();
    if (word.length < MIN_TYPO_LENGTH || /\d/.test(word)) return near;
    const note = (found: string, slips: number): void => {
      // People rarely mistype the first letter, and "drape" is no misspelling of "crape".
      if (soundOf(found)[0] === soundOf(word)[0])
        near.set(found, Math.min(slips, near.get(found) ?? slips));
    };
    const allowed = (text: string): number => (text.length >= MIN_TWO_TYPOS_LENGTH ? 2 : 1);
    const sound = soundOf(word);
    for (const [found, [, slips]] of this.#items.fuzzyGet(word, allowed(word))) note(found, slips);
    if (sound.length > MIN_TYPO_LENGTH) {
      for (const [spellings, slips] of this.#spellings.fuzzyGet(sound, allowed(sound)).values()) {
        for (const found of spellings) note(found, slips);
      }
    }
    for (const swapped of transpositionsOf(word)) {
      for (const found of this.soundingLike(swapped)) near.set(found, 1);
    }
    return near;
  }
}
