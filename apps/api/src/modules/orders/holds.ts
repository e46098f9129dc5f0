import { sql } from 'kysely';
import type { Reader } from '../../platform/db';
import type { OrderRecord, OrderRow } from './tables';

export type Hold = Pick<
  OrderRow,
  'id' | 'number' | 'name' | 'email' | 'phone' | 'userId' | 'status' | 'paymentMethod' | 'total'
> & { pieces: number };

/** What it has taken off sale. A cut of cloth counts as one. */
export function piecesOf({ lines }: OrderRecord): number {
  return lines.reduce(
    (pieces, { unit, stockTaken }) =>
      pieces + (unit === 'piece' ? stockTaken : Math.min(stockTaken, 1)),
    0,
  );
}

/** The orders from one network that are neither paid nor packed, oldest first. */
export function holdsFrom(db: Reader, ipHash: string): Promise<Hold[]> {
  return db
    .selectFrom('orders')
    .select([
      'id',
      'number',
      'name',
      'email',
      'phone',
      'userId',
      'status',
      'paymentMethod',
      'total',
    ])
    .select(
      sql<number>`(
        select coalesce(sum(case when unit = 'piece' or stock_taken = 0 then stock_taken else 1 end), 0)
        from order_lines where order_id = orders.id)`.as('pieces'),
    )
    .where('ipHash', '=', ipHash)
    .orderBy('number')
    .execute();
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

/** Orders whose UPI reference was given by then, and has not yet been put before the seller again. */
export async function idsWithUpiSince(db: Reader, time: number): Promise<string[]> {
  const rows = await db
    .selectFrom('orders')
    .select('id')
    .where('needsAttention', '=', sql.lit(1))
    .where('upiToConfirm', '=', 1)
    .where('upiOverdue', '=', 0)
    .where('upiGivenAt', '<=', time)
    .execute();
  return rows.map(({ id }) => id);
}
