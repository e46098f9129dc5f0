import type { HomeSection } from '@pallu/sdk';

export const SECTION_NAMES: Record<HomeSection['type'], string> = {
  banners: 'Banners',
  categories: 'Categories',
  lot: 'Latest lot',
  video: 'Video',
  featured: 'Featured products',
  benefits: 'Benefits',
  collection: 'A collection’s row',
  colours: 'Shop by colour',
  prices: 'Shop by price',
  story: 'A picture with text',
  reviews: 'Reviews',
};

/** Why a section may show nothing. */
export const SECTION_HINTS: Partial<Record<HomeSection['type'], string>> = {
  categories: 'Those that have products',
  lot: 'While it has pieces left',
  video: 'The one in Settings',
  collection: 'While it is open',
  reviews: 'The newest that have words',
};

/** The kinds that can be added, with the title that each starts with. The others are always listed. */
export const ADDABLE = {
  collection: '',
  story: '',
  colours: 'SHOP BY COLOUR',
  prices: 'SHOP BY PRICE',
  reviews: 'FROM OUR BUYERS',
};

export function isAddable(type: string): type is keyof typeof ADDABLE {
  return type in ADDABLE;
}
