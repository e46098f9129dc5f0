import { LANGUAGES, NAMES } from './generated/languages';

export const ENGLISH = 'en';

/** English with each vowel accented and doubled. It shows what was missed, and what no longer fits. */
export const MADE_UP_LANGUAGE = 'qps';

export function isLanguage(code: string): boolean {
  return code === MADE_UP_LANGUAGE || LANGUAGES.includes(code);
}

/** As its own readers write it. */
export function languageName(code: string): string {
  return NAMES[code] ?? code;
}
