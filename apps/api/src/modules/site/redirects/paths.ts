import { msg } from '@pallu/messages';
import { invalid } from '../../../platform/errors';
import { linkSchema } from '../../../platform/http';

const ANY_SITE = 'https://shop.invalid';

function decoded(text: string): string {
  try {
    return decodeURI(text).replaceAll('\0', '');
  } catch {
    return text;
  }
}

/** A link's path and query, in one spelling however it was written. Its site is dropped. */
export function splitLink(link: string): { path: string; query: string } {
  const rest = link.trim().replace(/^(?:https?:\/\/|www\.)[^/?#]*/i, '');
  const { pathname, search } = new URL(`${ANY_SITE}/${rest.replace(/^[/\\]+/, '')}`);
  return {
    path: decoded(pathname)
      .toLowerCase()
      .replace(/(.)\/+$/, '$1'),
    query: search,
  };
}

/** As the table of redirects keys it. */
export function sourceOf(link: string): string {
  const { path, query } = splitLink(link);
  return path + query.toLowerCase();
}

function hostOf(url: string): string {
  return new URL(url).host.replace(/^www\./, '');
}

/** A path if it is on this shop, so that a loop can be seen; else a full URL. */
export function targetOf(link: string, shopUrl: string): string {
  const written = link
    .trim()
    .replaceAll(' ', '%20')
    .replace(/^www\./i, 'https://$&');
  const complete = /^[\w-]+(?:[/?]|$)/.test(written) ? `/${written}` : written;
  if (!complete || !linkSchema.safeParse(complete).success)
    throw invalid(
      'to',
      msg('Please give a path such as /shop, or a web address that starts with https://.'),
    );
  const url = new URL(complete, shopUrl);
  if (hostOf(url.href) !== hostOf(shopUrl)) return url.href;
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}
