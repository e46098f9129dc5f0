import type { Reader } from '../../../platform/db';
import type { OrderEventRow } from '../tables';

/** Oldest first, each with the name of whoever on the staff caused it. */
export function readHistory(
  db: Reader,
  orderId: string,
): Promise<(OrderEventRow & { by: string | null })[]> {
  return db
    .selectFrom('orderEvents')
    .leftJoin('users', 'users.id', 'orderEvents.actorId')
    .selectAll('orderEvents')
    .select('users.name as by')
    .where('orderId', '=', orderId)
    .orderBy('orderEvents.createdAt')
    .orderBy('orderEvents.id')
    .execute();
}
