import { holdsPersonalData, selectAmong, type Reader, type Tx } from '../../../platform/db';

declare module '../../../platform/db/tables' {
  interface Tables {
    wishlistItems: { userId: string; productId: string; createdAt: number };
  }
}
holdsPersonalData('wishlistItems', { by: { userId: ['userIds'] } });

/** The ids of its products that are still on sale, in the order of their adding. */
export async function readWishlist(db: Reader, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('wishlistItems')
    .innerJoin('products', 'products.id', 'wishlistItems.productId')
    .select('productId')
    .where('userId', '=', userId)
    .where('products.status', '=', 'live')
    .orderBy('wishlistItems.createdAt')
    .orderBy('productId')
    .execute();
  return rows.map(({ productId }) => productId);
}

/** Passes over ids that are not on sale, and returns how many were. */
export async function addToWishlist(tx: Tx, userId: string, productIds: string[]): Promise<number> {
  const live = await selectAmong(productIds, (batch) =>
    tx.selectFrom('products').select('id').where('id', 'in', batch).where('status', '=', 'live'),
  );
  if (live.length === 0) return 0;
  await tx
    .insertInto('wishlistItems')
    .values(live.map(({ id }) => ({ userId, productId: id, createdAt: tx.now })))
    .onConflict((row) => row.doNothing())
    .execute();
  return live.length;
}

/** Without a product, it empties the list. Returns whether anything was there. */
export async function removeFromWishlist(
  tx: Tx,
  userId: string,
  productId?: string,
): Promise<boolean> {
  const all = tx.deleteFrom('wishlistItems').where('userId', '=', userId);
  const { numDeletedRows } = await (
    productId ? all.where('productId', '=', productId) : all
  ).executeTakeFirst();
  return numDeletedRows > 0;
}
