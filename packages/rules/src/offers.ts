import { msg, t, type Phrase } from '@pallu/messages';
import { formatMoney, formatRupees, priceFor } from './money';
import { formatQuantity } from './quantity';

// What a product's page, its link preview, its structured data and the feeds must agree on.

/** For cloth by the metre, the least that can be bought: the shortest cut, or what is left of the bolt. */
export function shortestCut(minLength: number | undefined, stock: number): number | undefined {
  return minLength && (stock > 0 ? Math.min(minLength, stock) : minLength);
}

/** "₹2,000.00", or "₹450.00 a metre (₹225.00 for 0.5 m)". */
export function describePrice(price: number, metres: number | undefined): string {
  if (!metres) return formatMoney(price);
  if (metres === 1) return t('{price} a metre', { price: formatMoney(price) });
  return t('{price} a metre ({cutPrice} for {length})', {
    price: formatMoney(price),
    cutPrice: formatMoney(priceFor(price, metres)),
    length: formatQuantity(metres, 'metre'),
  });
}

/** The picture of the first of these option values that has one. */
export function pictureFor(
  { optionPictures }: { optionPictures: readonly { value: string; image: string }[] },
  values: readonly (string | undefined)[],
): string | undefined {
  return optionPictures.find(({ value }) => values.includes(value))?.image;
}

/** What a link to the product needs, after its path, to choose this variant. */
export function variantQuery(
  { variants }: { variants: readonly unknown[] },
  variantId: string,
): string {
  return variants.length > 1 ? `?variant=${variantId}` : '';
}

/** An offer's terms. `price` is in rupees, and nought where it gives `percent`. */
export function wordDeal({
  percent,
  quantity,
  price,
}: Record<'percent' | 'quantity' | 'price', number>): Phrase {
  if (price > 0) return msg('Any {quantity} for {price}', { quantity, price: formatRupees(price) });
  if (quantity > 1) return msg('Buy {quantity}, get {percent}% off', { quantity, percent });
  return msg('{percent}% off', { percent });
}
