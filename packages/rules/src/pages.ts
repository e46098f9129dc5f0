import { msg } from '@pallu/messages';

/** Every look has these. No slug that the seller makes begins with an underscore. */
export const STANDARD_PAGES = [
  { slug: '_about', title: msg('About Us'), path: '/about' },
  { slug: '_shipping', title: msg('Shipping Policy'), path: '/shipping-policy' },
  { slug: '_returns', title: msg('Returns and Refunds'), path: '/returns-policy' },
  { slug: '_terms', title: msg('Terms and Conditions'), path: '/terms' },
  { slug: '_privacy', title: msg('Privacy Policy'), path: '/privacy-policy' },
] as const;

interface Page {
  slug: string;
  blocks: { text: string; url: string }[];
}

export function isStandardPage({ slug }: Pick<Page, 'slug'>): boolean {
  return STANDARD_PAGES.some((page) => page.slug === slug);
}

/** A standard page is left out of the shop until it is written. */
export function isPageShown(page: Page): boolean {
  return !isStandardPage(page) || page.blocks.some(({ text, url }) => text || url);
}

export function pagePath({ slug }: Pick<Page, 'slug'>): string {
  return (
    STANDARD_PAGES.find((page) => page.slug === slug)?.path ?? `/pages/${encodeURIComponent(slug)}`
  );
}
