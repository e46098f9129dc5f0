import { percentOf } from '../../../platform/arithmetic';
import { fromJson, holdsNoPersonalData, toJson, type Json } from '../../../platform/db';

export interface PromotionRow {
  id: string;
  name: string;
  /** Hundredths of a percent. */
  discount: number;
  /** Above one, it cuts no price until a cart has this many of its pieces. */
  quantity: number;
  /** What that many cost together. Nought if it gives `discount` instead. */
  price: number;
  categoryIds: Json<string[]>;
  productIds: Json<string[]>;
  startsAt: number;
  /** The first instant at which it no longer holds. */
  endsAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    promotions: PromotionRow;
  }
}
holdsNoPersonalData('promotions');

/** The promotions, running or not, that name this product or one of the categories that list it. */
export function promotionsFor(
  promotions: PromotionRow[],
  productId: string,
  categoryIds: (string | null)[],
): PromotionRow[] {
  return promotions.filter(
    (promotion) =>
      promotion.productIds.includes(`"${productId}"`) ||
      fromJson(promotion.categoryIds).some((id) => categoryIds.includes(id)),
  );
}

function runningAt(promotions: PromotionRow[], time: number): PromotionRow[] {
  return promotions.filter(({ startsAt, endsAt }) => startsAt <= time && time < endsAt);
}

/** Promotions do not add up: the deepest one holds. */
export function discountAt(promotions: PromotionRow[], time: number): number {
  const cuts = runningAt(promotions, time).filter(({ quantity }) => quantity === 1);
  return Math.max(0, ...cuts.map(({ discount }) => discount));
}

export type QuantityOffer = Pick<PromotionRow, 'id' | 'name' | 'quantity' | 'discount' | 'price'>;

/** As an order's line keeps them. */
export function quantityOffersAt(
  promotions: PromotionRow[],
  time: number,
): Json<QuantityOffer[]> | null {
  const offers = runningAt(promotions, time).flatMap(({ id, name, quantity, discount, price }) =>
    quantity > 1 ? { id, name, quantity, discount, price } : [],
  );
  return offers.length > 0 ? toJson(offers) : null;
}

export function promotionPrice(regularPrice: number, discount: number): number {
  return discount === 0 ? regularPrice : regularPrice - percentOf(regularPrice, discount);
}
