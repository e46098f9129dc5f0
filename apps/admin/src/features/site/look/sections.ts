import { msg, type Phrase } from '@pallu/messages';
import type { HomeSection } from '@pallu/sdk';

export const SECTION_NAMES: Record<HomeSection['type'], Phrase> = {
  banners: msg('Banners'),
  categories: msg('Categories'),
  lot: msg('Latest lot'),
  video: msg('Video'),
  featured: msg('Featured products'),
  benefits: msg('Benefits'),
  collection: msg('A collection’s row'),
  colours: msg('Shop by colour'),
  prices: msg('Shop by price'),
  story: msg('A picture with text'),
  reviews: msg('Reviews'),
};

/** Why a section may show nothing. */
export const SECTION_HINTS: Partial<Record<HomeSection['type'], Phrase>> = {
  categories: msg('Those that have products'),
  lot: msg('While it has pieces left'),
  video: msg('The one in Settings'),
  collection: msg('While it is open'),
  reviews: msg('The newest that have words'),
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
