import { sql } from 'kysely';
import { selectAmong, type Tx } from '../../../platform/db';

/**
 * Gives lines the cost that their variants have now: those with none, or all. Gives how many changed.
 * Nothing about an order follows from its costs, so this needs no `OrderChange`.
 */
export async function recostLines(tx: Tx, lineIds: string[], replaces: boolean): Promise<number> {
  const today = sql<number>`(select cost from variants where id = order_lines.variant_id)`;
  const isOutdated = replaces
    ? sql<boolean>`coalesce(cost, -1) <> ${today}`
    : sql<boolean>`cost is null and ${today} is not null`;
  const changed = await selectAmong(lineIds, (batch) =>
    tx
      .updateTable('orderLines')
      .set({ cost: today })
      .where('id', 'in', batch)
      .where(isOutdated)
      .returning('id'),
  );
  return changed.length;
}
