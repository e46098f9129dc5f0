import { ENGLISH, MADE_UP_LANGUAGE } from './languages';
import { parseTemplate, type Part } from './template';

/** A list is joined with commas. */
export type Value = string | number | Phrase | readonly (string | Phrase)[];
export type Params = Record<string, Value>;

/** A sentence that is not yet worded, to throw, store or hand on. Its code is its English template. */
export interface Phrase {
  code: string;
  params?: Params;
}

/** A string is someone's own text, or is worded already, and is shown as it is. */
export type Words = Phrase | string;

/** From each English template to its translation. */
export type Catalogue = Record<string, string>;

export interface Speaker {
  language: string;
  catalogue: Catalogue;
}

const IN_ENGLISH: Speaker = { language: ENGLISH, catalogue: {} };
let currentSpeaker = (): Speaker | undefined => undefined;

/** A browser has one speaker for the page. A server finds one for each request. */
export function findSpeakerBy(find: () => Speaker | undefined): void {
  currentSpeaker = find;
}

export function currentLanguage(): string {
  return (currentSpeaker() ?? IN_ENGLISH).language;
}

const parsed = new Map<string, Part[]>();
const pluralRules: Record<string, Intl.PluralRules> = {};

function caseFor(count: number, language: string): string {
  // Intl stalls a cheap phone as it loads a locale, which English can be spared.
  if (language === ENGLISH || language === MADE_UP_LANGUAGE) return count === 1 ? 'one' : 'other';
  return (pluralRules[language] ??= new Intl.PluralRules(language)).select(count);
}

/** The sentence's own texts and the values between them, in order. */
export function piecesOf<Each>(code: string, params: Record<string, Each> = {}): (string | Each)[] {
  const { language, catalogue } = currentSpeaker() ?? IN_ENGLISH;
  const translated = Object.hasOwn(catalogue, code) ? catalogue[code] : undefined;
  const template = translated ?? code;
  if (!parsed.has(template)) parsed.set(template, parseTemplate(template));

  const fill = (parts: Part[] = [], count?: number): (string | Each)[] =>
    parts.flatMap((part): (string | Each)[] => {
      if (typeof part === 'string') {
        const text = count === undefined ? part : part.replace('#', count.toLocaleString('en-IN'));
        const isMadeUp = language === MADE_UP_LANGUAGE;
        return [isMadeUp ? text.replace(/[aeiou]/gi, '$&\u0301$&\u0301').normalize() : text];
      }
      const { name, type, cases } = part;
      const value = params[name] ?? '';
      if (!type) return [value];
      if (type === 'select') return fill(cases.get(value as string) ?? cases.get('other'));
      const number = Number(value);
      const form = caseFor(number, translated ? language : ENGLISH);
      return fill(cases.get(`=${number}`) ?? cases.get(form) ?? cases.get('other'), number);
    });
  return fill(parsed.get(template));
}

/** Words it in the current language. */
export function say(words: Value): string {
  if (typeof words !== 'object') return String(words);
  if ('code' in words) return piecesOf(words.code, words.params).map(say).join('');
  return words.map(say).join(', ');
}

/** A sentence for `say` to word later. The template must be written out, for the catalogues to find. */
export function msg(code: string, params?: Params): Phrase {
  return params ? { code, params } : { code };
}

/** A sentence in the current language, to show at once. The template must be written out. */
export function t(code: string, params?: Params): string {
  return say({ code, params });
}

/** Whole sentences, or separate facts, one after another. Blanks are left out. */
export function together(parts: (Words | false | null | undefined)[], between = ' '): Words {
  const present = parts.filter((part) => part !== false && part != null && part !== '');
  if (present.every((part) => typeof part === 'string')) return present.join(between);
  const code = present.map((_part, at) => `{${at}}`).join(between);
  return { code, params: Object.fromEntries(present.entries()) as Params };
}
