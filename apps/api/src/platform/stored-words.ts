import { say, type Phrase, type Words } from '@pallu/messages';

/** Nobody can type it, so it tells a phrase from a person's own text, and from a sentence that an older release stored. */
const MARK = '\u001f';

/** For a text column that people read in their own language. */
export function storeWords(words: Words): string {
  return typeof words === 'string' ? words.replaceAll(MARK, '') : MARK + JSON.stringify(words);
}

export function readWords(stored: string): Words {
  return stored.startsWith(`${MARK}{"code":`) ? (JSON.parse(stored.slice(1)) as Phrase) : stored;
}

export function sayStored(stored: string): string {
  return say(readWords(stored));
}
