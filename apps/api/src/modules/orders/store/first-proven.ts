import type { Reader } from '../../../platform/db';
import { isUnproven } from '../merging';
import type { OrderRecord } from '../tables';
import { getOrder } from './records';

/** The first of these orders that is known to be its customer's own. */
export async function firstProven(
  db: Reader,
  orders: { id: string }[],
): Promise<OrderRecord | undefined> {
  for (const { id } of orders) {
    const order = await getOrder(db, { id });
    if (!isUnproven(order)) return order;
  }
  return undefined;
}
