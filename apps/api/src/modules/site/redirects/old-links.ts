import { splitLink } from './paths';

/** What a link of Shopify's, WooCommerce's or Wix's stood for. Names are the likeliest first. */
export type OldLink =
  | { kind: 'product' | 'page'; name: string }
  | { kind: 'category'; names: string[] }
  | { kind: 'fixed'; path: string };

const LANGUAGE = /^\/[a-z]{2}(?:-[a-z]{2})?(?=\/|$)/;

const FIXED: [RegExp, string][] = [
  [
    /^\/(?:collections(?:\/(?:all|frontpage)(?:\/[^/]+)?)?|products|shop(?:\/page\/\d+)?|shop-all)$/,
    '/shop',
  ],
  [/^\/account\/(?:login|register)$/, '/login'],
  [/^\/my-account(?:\/.*)?$/, '/account'],
];

/** The shop's own pages, by the names that other shops give them. */
const PAGES: [RegExp, string][] = [
  [/^(?:about|about-us|our-story)$/, '/about'],
  [/^contact(?:-us|-information)?$/, '/contact'],
  [/^privacy(?:-policy)?$/, '/privacy-policy'],
  [/^(?:terms(?:-of-(?:service|use)|(?:-and)?-conditions)?|legal-notice)$/, '/terms'],
  [/^(?:shipping|delivery)(?:-(?:and-)?delivery)?(?:-policy)?$/, '/shipping-policy'],
  [/^(?:(?:refunds?|returns?|exchanges?|cancellation|and|policy)(?:[-_]|$))+$/, '/returns-policy'],
  [/^track(?:-order|-your-order)?$/, '/track'],
];

export function fixedPageCalled(name: string): string | undefined {
  return PAGES.find(([pattern]) => pattern.test(name))?.[1];
}

/** Its meanings, to be tried in turn. */
export function readOldLink(link: string): OldLink[] {
  const { path: whole, query } = splitLink(link);
  const path = whole.replace(LANGUAGE, '') || '/';
  const [first = '', ...rest] = path
    .replace(/\/page\/\d+$/, '')
    .slice(1)
    .split('/');
  const last = rest.at(-1) ?? '';
  const asked = new URLSearchParams(query).get('product');
  const fixed = FIXED.find(([pattern]) => pattern.test(path))?.[1];

  if (path === '/') return asked ? [{ kind: 'product', name: asked.toLowerCase() }] : [];
  if (fixed) return [{ kind: 'fixed', path: fixed }];
  if (['products', 'product', 'product-page'].includes(first) || rest.at(-2) === 'products')
    return [{ kind: 'product', name: last }];
  if (first === 'collections') return [{ kind: 'category', names: rest.slice(0, 1) }];
  // Two categories of one name were kept apart as "Cotton (Sarees)".
  const names = [rest.slice(-2).reverse().join('-'), last];
  if (['product-category', 'product-tag', 'category'].includes(first))
    return [{ kind: 'category', names }];
  if (first === 'shop')
    return [
      { kind: 'product', name: last },
      { kind: 'category', names },
    ];
  if (['pages', 'policies'].includes(first)) return [{ kind: 'page', name: last }];
  return rest.length === 0 ? [{ kind: 'page', name: first }] : [];
}
