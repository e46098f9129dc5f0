import { FILLERS, GLOSSARY } from './glossary';
import { soundOf, wordsOf } from './words';

const isLatin = (word: string): boolean => /^[a-z\d]/.test(word);

/** Without the marks that writers vary: the dot under a letter, and how a nasal or a long "o" is shown. */
function plainOf(word: string): string {
  return word
    .replaceAll('\u093c', '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('\u0949', '\u094b');
}

const ENTRIES = GLOSSARY.flatMap(([meaning = '', ...others]) =>
  [meaning, ...others].map((word) => ({ word: wordsOf(word).join(''), meaning })),
);
const BY_SOUND = new Map(
  ENTRIES.filter(({ word }) => isLatin(word)).map(({ word, meaning }) => [soundOf(word), meaning]),
);
/** The last vowel changes with number and case. The longest comes first. */
const STEMS = ENTRIES.filter(({ word }) => !isLatin(word))
  .flatMap(({ word, meaning }) =>
    [plainOf(word), plainOf(word).replace(/(?<=..)\p{M}+$/u, '')].map((stem) => ({
      stem,
      meaning,
    })),
  )
  .sort((left, right) => right.stem.length - left.stem.length);
/** A vowel, the doubled letter that joins two Tamil words, and the endings of plurals and cases. */
const ENDING =
  /^\p{M}*(?:[கசதப]்(?=$|[கசதப])|(?:ங்)?கள்|(?:த்த)?[யவ]?(?:ில்|ுக்கு|ிற்கு|ை)|க்கு|ல்?$|లు|ల|లో|కి|కు|ని|ది|य[ाो]ं)?/u;

/** English and Latin spellings, which the index follows through typos and prefixes. */
export const LATIN_GROUPS = GLOSSARY.map((group) => group.filter(isLatin));

const FILLER_WORDS = new Set(wordsOf(FILLERS).map(plainOf));

export function isFiller(word: string): boolean {
  return FILLER_WORDS.has(plainOf(word));
}

/** The English for a trade word, or for several that are written as one. Empty if it is none. */
export function meaningsOf(word: string): string[] {
  if (isLatin(word)) return [BY_SOUND.get(soundOf(word)) ?? []].flat();
  const plain = plainOf(word);
  for (const { stem, meaning } of STEMS) {
    if (!plain.startsWith(stem)) continue;
    const rest = plain.slice(stem.length).replace(ENDING, '');
    if (!rest || isFiller(rest)) return [meaning];
    const more = meaningsOf(rest);
    if (more.length > 0) return [meaning, ...more];
  }
  return [];
}

/** A trade word in an Indian script is indexed and searched by its English. */
export function inEnglish(word: string): string[] {
  const meanings = isLatin(word) ? [] : meaningsOf(word);
  return meanings.length > 0 ? meanings : [word];
}
