import { isLanguage } from '@pallu/messages';
import { DAY } from '@pallu/rules';

// A URL such as /ta/shop is in that language, and one without a prefix is in the shop's first.

/** `/ta/shop` gives `ta` and `/shop`. */
export function splitPath(pathname: string): { named: string | undefined; path: string } {
  const [, first = '', ...rest] = pathname.split('/');
  return isLanguage(first)
    ? { named: first, path: `/${rest.join('/').replace(/^\/+/, '')}` }
    : { named: undefined, path: pathname };
}

export function prefixed(language: string | undefined, path: string): string {
  return language ? `/${language}${path === '/' ? '' : path}` : path;
}

/** The one URL under which search engines should know a page in that language. */
export function canonicalPath(offered: string[], language: string, path: string): string {
  return prefixed(language === offered[0] ? undefined : language, path);
}

/** So that a link without a prefix, as from a chat or the gateway, opens as she last read the shop. */
export function languageCookie(language: string): string {
  return `language=${language}; Path=/; Max-Age=${(365 * DAY) / 1000}; SameSite=Lax`;
}

/** Never the browser's own language: only what the URL names, or she has chosen. */
export function languageFor(offered: string[], named: string | undefined, cookies = ''): string {
  const wanted = named ?? /(?:^|; )language=(\w+)/.exec(cookies)?.[1];
  return offered.find((language) => language === wanted) ?? offered[0] ?? 'en';
}
