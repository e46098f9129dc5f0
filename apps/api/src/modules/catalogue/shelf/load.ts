import type { Reader } from '../../../platform/db';
import type { CategoryRow } from '../categories';
import { readCollections, readProducts, type Product } from '../products';
import { readPriceHistory, promotionsFor, type PromotionRow } from '../promotions';
import { readHolds } from '../stock';
import { presentProduct } from './present';
import { readRatings } from './ratings';

interface Setting {
  apiUrl: string;
  categories: CategoryRow[];
  promotions: PromotionRow[];
  now: number;
}

/** Products as the API shows them, read from the database. */
export async function loadProducts(
  db: Reader,
  ids: string[],
  { apiUrl, categories, promotions, now }: Setting,
): Promise<Product[]> {
  const records = await readProducts(db, ids);
  const collections = await readCollections(db, ids);
  const holds = await readHolds(db, ids);
  const ratings = await readRatings(db, ids);
  const priceHistory = await readPriceHistory(
    db,
    records.flatMap(({ variants }) => variants.map(({ id }) => id)),
  );
  const names = new Map<string | null, string>(categories.map(({ id, name }) => [id, name]));
  return records.map((record) => {
    const collectionIds = collections.get(record.id) ?? [];
    return presentProduct(record, {
      apiUrl,
      now,
      holds,
      priceHistory,
      promotions: promotionsFor(promotions, record.id, [record.categoryId, ...collectionIds]),
      category: names.get(record.categoryId) ?? '',
      collections: collectionIds.flatMap((id) => names.get(id) ?? []),
      rating: ratings.get(record.id),
    });
  });
}
