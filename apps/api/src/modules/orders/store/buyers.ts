import { DAY } from '@pallu/rules';
import { sql } from 'kysely';
import { selectPage, type Page, type Paging, type Reader, type Tx } from '../../../platform/db';
import type { OrderRecord, OrderRow } from '../tables';
import { findOrder, withParts } from './records';

const UNFINISHED_FOR = 14 * DAY;

/** Oldest first. */
export async function ordersOfCustomer(
  db: Reader,
  customerId: string,
  { lock = false } = {},
): Promise<OrderRecord[]> {
  const query = db
    .selectFrom('orders')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy('id');
  return withParts(db, await (lock ? query.forUpdate() : query).execute());
}

/** The records that an account's orders are filed under. */
export function customersOfAccount(
  db: Reader,
  userId: string,
): Promise<Pick<OrderRow, 'customerId'>[]> {
  return db
    .selectFrom('orders')
    .select('customerId')
    .distinct()
    .where('userId', '=', userId)
    .where('customerId', 'is not', null)
    .execute();
}

export async function moveOrders(tx: Tx, fromId: string, userId: string): Promise<void> {
  await tx.updateTable('orders').set({ userId }).where('userId', '=', fromId).execute();
}

/** Files a customer's orders under another: all of them, or those that `isMoved` picks. */
export async function refileOrders(
  tx: Tx,
  fromId: string,
  customerId: string,
  isMoved: (order: Pick<OrderRow, 'phone' | 'email'>) => boolean = () => true,
): Promise<void> {
  const contacts = await tx
    .selectFrom('orders')
    .select(['phone', 'email'])
    .distinct()
    .where('customerId', '=', fromId)
    .execute();
  for (const contact of contacts.filter(isMoved)) {
    await tx
      .updateTable('orders')
      .set({ customerId })
      .where((eb) => eb.and({ ...contact, customerId: fromId }))
      .execute();
  }
}

/** Checkouts of the last fortnight that lapsed unpaid, and whose shoppers have not ordered since. */
export async function listUnfinished(
  db: Reader,
  now: number,
  paging: Paging,
): Promise<Page<OrderRecord>> {
  const query = db
    .selectFrom('orders')
    .selectAll()
    .where('status', '=', 'expired')
    .where('createdAt', '>', now - UNFINISHED_FOR)
    .where((eb) => eb.and({ channel: 'web', paymentStatus: 'void' }))
    .where((eb) => eb('paymentMethod', '<>', 'cod').or('advance', '>', 0))
    .where(
      sql<boolean>`exists (select 1 from customers where id = orders.customer_id and blocked = 0)`,
    )
    .where(
      sql<boolean>`not exists (
        select 1 from orders later
        where later.customer_id = orders.customer_id and later.number > orders.number)`,
    )
    .orderBy('createdAt', 'desc')
    .orderBy('number', 'desc');
  const { items, total } = await selectPage(query, paging);
  return { items: await withParts(db, items), total };
}

export async function findByNumber(db: Reader, number: number): Promise<OrderRecord | undefined> {
  const row = await db
    .selectFrom('orders')
    .select('id')
    .where('number', '=', number)
    .executeTakeFirst();
  return row && findOrder(db, { id: row.id, follows: true });
}
