/** Runs of letters or of digits, in lower case, with Latin accents and apostrophes dropped. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’\p{Cf}]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** A title's words, and also the parts of those that are run together, such as "SilkSaree". */
export function titleWordsOf(text: string): string[] {
  return [...wordsOf(text), ...wordsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))];
}

/** Indian words have no fixed Latin spelling; these are the ways in which writers differ. */
const SAME_SOUNDS: [RegExp, string][] = [
  [/(?<=...[^s])s$/, ''],
  [/ee|ie$|y$/g, 'i'],
  [/oo/g, 'u'],
  [/ph/g, 'f'],
  [/^chi/, 'si'],
  [/ge(?=o)|g(?=e)/g, 'j'],
  [/(?<=[bdgjkst])h+/g, ''],
  [/ck|c(?![hei])|q/g, 'k'],
  [/w/g, 'v'],
  [/z/g, 'j'],
  [/(\p{L})\1+/gu, '$1'],
];

/** One form for "kanjeevaram" and "kanjiwaram", or for "ikkath" and "ikat". */
export function soundOf(word: string): string {
  return SAME_SOUNDS.reduce(
    (sound, [pattern, replacement]) => sound.replace(pattern, replacement),
    word,
  );
}

/** The word with each pair of neighbouring letters swapped. */
export function transpositionsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}
