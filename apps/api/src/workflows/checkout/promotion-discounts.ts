import { readCollections, type ProductRecord } from '../../modules/catalogue/products';
import { promotionsFor, type PromotionRow } from '../../modules/catalogue/promotions';
import type { Reader } from '../../platform/db';

/** By product id, the promotions that name it and have not ended. */
export async function promotionsByProduct(
  db: Reader,
  allPromotions: PromotionRow[],
  products: ProductRecord[],
  now: number,
): Promise<Map<string, PromotionRow[]>> {
  const promotions = allPromotions.filter(({ endsAt }) => endsAt > now);
  if (promotions.length === 0) return new Map();
  const collections = await readCollections(
    db,
    products.map(({ id }) => id),
  );
  return new Map(
    products.map(({ id, categoryId }) => [
      id,
      promotionsFor(promotions, id, [categoryId, ...(collections.get(id) ?? [])]),
    ]),
  );
}
