import { Vocabulary } from './vocabulary';
import { wordsOf } from './words';

/** The seller's groups of words and phrases that mean the same. A phrase is its words, spaced. */
export class Synonyms {
  readonly vocabulary = new Vocabulary<string[]>();

  #mostWords = 1;

  constructor(groups: readonly string[][]) {
    for (const group of groups) {
      const phrases = group.map((phrase) => wordsOf(phrase).join(' ')).filter(Boolean);
      for (const phrase of phrases) {
        this.vocabulary.add(phrase, phrases);
        this.#mostWords = Math.max(this.#mostWords, phrase.split(' ').length);
      }
    }
  }

  /** Every member of the groups that this word or phrase is in, however it is spelt. */
  of(phrase: string): string[] {
    return this.vocabulary
      .soundingLike(phrase)
      .flatMap((member) => [...this.vocabulary.itemsWith(member)].flat());
  }

  /** Joins neighbouring words wherever they make up a listed phrase. */
  termsOf(words: string[]): string[] {
    const terms: string[] = [];
    for (let start = 0; start < words.length;) {
      let end = Math.min(words.length, start + this.#mostWords);
      while (end > start + 1 && this.of(words.slice(start, end).join(' ')).length === 0) end--;
      terms.push(words.slice(start, end).join(' '));
      start = end;
    }
    return terms;
  }
}
