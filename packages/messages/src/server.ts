import { AsyncLocalStorage } from 'node:async_hooks';
import { CATALOGUES } from './generated/catalogues';
import { currentLanguage, findSpeakerBy, type Speaker } from './wording';

const speakers = new AsyncLocalStorage<Speaker>();
findSpeakerBy(() => speakers.getStore());

/** Whatever `work` words, now or after it has waited, is in this language. */
export function inLanguage<Result>(language: string, work: () => Result): Result {
  // Following promises has a cost, which a shop that speaks only English never pays.
  if (language === currentLanguage()) return work();
  return speakers.run({ language, catalogue: CATALOGUES[language] ?? {} }, work);
}
