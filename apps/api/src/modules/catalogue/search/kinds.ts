import { meaningsOf } from './meanings';
import { soundOf } from './words';

const soundsOf = (words: string): Set<string> => new Set(words.split(' ').map(soundOf));

const CLOTH = soundsOf('fabric cloth material yardage');
const THINGS = soundsOf(
  'saree dupatta stole shawl kurta blouse lehenga dress gown suit salwar dhoti bag necklace earring bangle',
);

export function namesCloth(word: string): boolean {
  return CLOTH.has(soundOf(meaningsOf(word)[0] ?? word));
}

/** Whether it is a word for what a piece is, which many titles leave out. */
export function namesKind(word: string): boolean {
  return namesCloth(word) || THINGS.has(soundOf(meaningsOf(word)[0] ?? word));
}
