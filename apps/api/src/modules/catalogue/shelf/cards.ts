import type { Product } from '../products';
import { offerTest, type Filters } from './listing';
import { traitsOf } from './traits';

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

/** Filtered to a size, a colour or some prices, a card gives the prices of those variants alone. */
export function pricedAsFiltered(
  products: readonly Product[],
  filters: Filters,
): readonly Product[] {
  const { size, colour, minPrice } = filters;
  if (!size && !colour && !minPrice) return products;
  const isWanted = offerTest(filters);
  return products.map((product) => {
    if (product.highestPrice === product.price) return product;
    const offers = traitsOf(product)
      .offers.filter(isWanted)
      .sort((left, right) => left.price - right.price);
    const { price, regularPrice, listPrice, priorPrice } = offers[0]?.variant ?? product;
    const highestPrice = offers.at(-1)?.price ?? product.highestPrice;
    return {
      ...toCard(product),
      variants: [],
      price,
      regularPrice,
      listPrice,
      priorPrice,
      highestPrice,
    };
  });
}
