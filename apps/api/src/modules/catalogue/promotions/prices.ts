import { percentOf } from '../../../platform/arithmetic';
import { fromJson, holdsNoPersonalData, type Json } from '../../../platform/db';

export interface PromotionRow {
  id: string;
  name: string;
  /** Hundredths of a percent. */
  discount: number;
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

/** Promotions do not add up: the deepest one holds. */
export function discountAt(promotions: PromotionRow[], time: number): number {
  const running = promotions.filter(({ startsAt, endsAt }) => startsAt <= time && time < endsAt);
  return Math.max(0, ...running.map(({ discount }) => discount));
}

export function promotionPrice(regularPrice: number, discount: number): number {
  return discount === 0 ? regularPrice : regularPrice - percentOf(regularPrice, discount);
}
