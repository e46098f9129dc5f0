import { sql } from 'kysely';
import { selectAmong, type Reader } from '../../../platform/db';
import { ONLINE } from '../../site/settings';

/** By variant, what open stalls keep off sale, as it is stored. */
export async function readAtStalls(db: Reader, productIds: string[]): Promise<Map<string, number>> {
  const rows = await selectAmong(productIds, (batch) =>
    db
      .selectFrom('stallPieces')
      .select(['variantId', sql<number>`sum(held)`.as('held')])
      .where('productId', 'in', batch)
      .where('held', '>', sql.lit(0))
      .groupBy('variantId'),
  );
  return new Map(rows.map(({ variantId, held }) => [variantId, held]));
}

/**
 * By variant, the stock that unpaid orders and stalls have taken, as it is stored. Given a user, only in the
 * online checkouts that a new one of theirs would replace.
 */
export async function readHolds(
  db: Reader,
  productIds: string[],
  userId?: string,
): Promise<Map<string | null, number>> {
  const lines = await selectAmong(productIds, (batch) =>
    db
      .selectFrom('orders')
      .innerJoin('orderLines', 'orderLines.orderId', 'orders.id')
      .select(['variantId', 'stockTaken'])
      .where('orders.status', '=', 'pending')
      .where('productId', 'in', batch)
      .$if(userId !== undefined, (own) =>
        own
          .where('userId', '=', userId ?? '')
          .where('channel', '=', 'web')
          .where('paymentMethod', '=', ONLINE),
      ),
  );
  const holds = new Map<string | null, number>(
    await readAtStalls(db, userId === undefined ? productIds : []),
  );
  for (const { variantId, stockTaken } of lines)
    holds.set(variantId, (holds.get(variantId) ?? 0) + stockTaken);
  return holds;
}
