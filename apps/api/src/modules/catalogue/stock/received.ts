import { sql } from 'kysely';
import { selectAmong, type Reader } from '../../../platform/db';

/** How much of each variant the seller has put on the shelf, sold or not. */
export async function stockReceived(
  db: Reader,
  variantIds: string[],
): Promise<Map<string, number>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db
      .selectFrom('stockMovements')
      .select(['variantId', sql<number>`sum(change)`.as('quantity')])
      .where('variantId', 'in', batch)
      .where('reason', 'in', ['edit', 'import'])
      .groupBy('variantId'),
  );
  return new Map(rows.map(({ variantId, quantity }) => [variantId, quantity]));
}
