import type { Aisle } from '@pallu/sdk';

/** The shop's fixed pages. */
export const paths = {
  home: '/',
  shop: '/shop',
  featured: '/featured',
  newArrivals: '/new-arrivals',
  ceoCollections: '/ceo-collections',
  search: '/search',
  cart: '/cart',
  checkout: '/checkout',
  credit: '/credit',
  order: '/order-confirmation',
  track: '/track',
  ticket: '/ticket',
  restoreCart: '/restore-cart',
  reseller: '/reseller',
  wishlist: '/wishlist',
  login: '/login',
  register: '/register',
  ssoCallback: '/login/sso-callback',
  verifyEmail: '/verify-email',
  resetPassword: '/reset-password',
  unsubscribe: '/unsubscribe',
  account: '/account',
  orders: '/orders',
  addresses: '/addresses',
  announcement: '/announcement',
  about: '/about',
  contact: '/contact',
} as const;

/** The collections whose paths are only their slugs. */
export const OWN_PATHS = [paths.newArrivals, paths.ceoCollections];

/** A category, or a collection. */
export function aislePath({ name, slug, collection }: Aisle): string {
  if (!collection) return `/fabrics/${encodeURIComponent(name.toLowerCase())}`;
  const own = OWN_PATHS.find((path) => path === `/${slug}`);
  return own ?? `/collections/${encodeURIComponent(slug)}`;
}

export function lotPath(slug: string): string {
  return `/lot/${encodeURIComponent(slug)}`;
}

export function productPath(slug: string): string {
  return `/product/${encodeURIComponent(slug)}`;
}

/** For one piece, whatever else is in the cart. */
export function buyNowPath(variantId: string): string {
  return `${paths.checkout}?only=${variantId}`;
}

export function searchPath(query: string): string {
  return `${paths.search}?q=${encodeURIComponent(query)}`;
}

export function orderPath(token: string): string {
  return `${paths.order}?token=${encodeURIComponent(token)}`;
}
