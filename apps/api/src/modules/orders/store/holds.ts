import { sql } from 'kysely';
import { sum } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import type { OrderRecord, OrderRow } from '../tables';

export type Hold = Pick<
  OrderRow,
  'id' | 'number' | 'name' | 'email' | 'phone' | 'userId' | 'status' | 'paymentMethod' | 'total'
> & { pieces: number };

/** What it has taken off sale. A cut of cloth counts as one. */
export function piecesOf({ lines }: OrderRecord): number {
  return sum(lines, ({ unit, stockTaken }) =>
    unit === 'piece' ? stockTaken : Math.min(stockTaken, 1),
  );
}

/**
 * A network's orders that are neither paid nor packed, oldest first, and until when the seller has
 * closed it. One statement, since every other checkout waits for it.
 */
export async function readNetwork(
  db: Reader,
  ipHash: string,
): Promise<{ holds: Hold[]; closedUntil: number }> {
  const { rows } = await sql<(Hold | { id: null }) & { closedUntil: number | null }>`
    select closed_until, id, number, name, email, phone, user_id, status, payment_method, total, (
      select coalesce(sum(case when unit = 'piece' or stock_taken = 0 then stock_taken else 1 end), 0)
      from order_lines where order_id = orders.id) as pieces
    from (select max(closed_until) as closed_until from floods where ip_hash = ${ipHash}) as flood
    left join orders on orders.ip_hash = ${ipHash} and status not in ('cancelled', 'expired')
    order by number`.execute(db);
  return { holds: rows.filter((row) => row.id !== null), closedUntil: rows[0]?.closedUntil ?? 0 };
}

/** The products of which these orders have taken a piece off sale. */
export async function productsTakenBy(db: Reader, orderIds: string[]): Promise<string[]> {
  const lines = await selectAmong(orderIds, (batch) =>
    db
      .selectFrom('orderLines')
      .select('productId')
      .where('orderId', 'in', batch)
      .where('stockTaken', '>', 0),
  );
  return lines.map(({ productId }) => productId);
}

/** Whether money has come from an order that was placed while signed in to this account. */
export async function hasPaidBefore(db: Reader, userId: string): Promise<boolean> {
  const paid = await db
    .selectFrom('orders')
    .select('id')
    .where('userId', '=', userId)
    .whereRef('paid', '>', 'refunded')
    .limit(1)
    .execute();
  return paid.length > 0;
}
