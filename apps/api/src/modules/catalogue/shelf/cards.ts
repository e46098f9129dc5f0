import type { Product } from '../products';

const EXCERPT = 300;

// By the list of variants, which is replaced whenever the shelf changes a product in place.
const cards = new WeakMap<Product['variants'], Product>();

/** Enough to list a product and to begin its page, at a size that does not grow with its variants. */
export function toCard(product: Product): Product {
  const { variants, description, extraImages } = product;
  const card = cards.get(variants) ?? {
    ...product,
    variants: variants.length > 1 ? [] : variants,
    description: description.slice(0, EXCERPT).replace(/\p{Cs}$/u, ''),
    extraImages: extraImages.slice(0, 3),
  };
  cards.set(variants, card);
  return card;
}
