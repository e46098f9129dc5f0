import { sql, type RawBuilder } from 'kysely';
import type { OrderRow } from '../tables';

/** An order counts, in any figure about sales or customers, once it is confirmed and unless it is cancelled. */
export function counts({ confirmedAt, status }: Pick<OrderRow, 'confirmedAt' | 'status'>): boolean {
  return confirmedAt !== null && status !== 'cancelled';
}

/** The same, for a query that knows the orders by this name. */
export function orderCounts(table = 'orders'): RawBuilder<boolean> {
  return sql.raw(`${table}.confirmed_at is not null and ${table}.status <> 'cancelled'`);
}
