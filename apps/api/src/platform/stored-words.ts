import { type Phrase, say, type Words } from '@pallu/messages';

/** Nobody can type it, so it tells a phrase from a person's own text, and from a sentence that an older release stored. */
const MARK = '\u001f';

/** For a text column that people read in their own language. */
export function storeWords(words: Words): string {
  return typeof words === 'string' ? words.replaceAll(MARK, '') : MARK + JSON.stringify(words);
}

export function readWords(stored: string): Words {
  return stored.startsWith(`${MARK}{"code":`) ? (JSON.parse(stored.slice(1)) as Phrase) : stored;
}

/** Several may be stored, one to a line. */
export function sayStored(stored: string): string {
  return stored
    .split('\n')
    .map((line) => say(readWords(line)))
    .join('\n');
}

export function isWords(value: unknown): value is Words {
  return typeof value === 'string' || (value instanceof Object && 'code' in value);
}
