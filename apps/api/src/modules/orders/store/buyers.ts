import { DAY } from '@pallu/rules';
import { sql } from 'kysely';
import {
  fromJson,
  selectPage,
  toJson,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { newToken } from '../../../platform/ids';
import type { OrderDraft, OrderRecord, OrderRow } from '../tables';
import { withParts } from './records';

const ERASED = 'Erased';
/** The history's entries whose notes are only about money. */
const BOOKKEEPING = ['payment', 'refund', 'struck-out'];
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

/** The country, state, PIN code and GSTIN stay, as the place of supply. A new token ends the order's link. */
export function eraseBuyer(order: OrderDraft): void {
  const address = order.address && fromJson(order.address);
  Object.assign(order, {
    token: newToken(),
    userId: null,
    customerId: null,
    name: ERASED,
    email: '',
    phone: '',
    address:
      address &&
      toJson({
        line1: ERASED,
        city: ERASED,
        state: address.state,
        pincode: address.pincode,
        country: address.country,
      }),
    businessName: order.businessName && ERASED,
    billingAddress: '',
    shopperNote: '',
    giftMessage: '',
    labels: toJson([]),
    photos: toJson([]),
    problem: '',
    ipHash: null,
  } satisfies Partial<OrderRow>);
  for (const line of order.lines) line.measurements = toJson({});
  for (const request of order.returnRequests)
    Object.assign(request, { reason: ERASED, photos: [], reply: '' });
}

export async function eraseNotes(tx: Tx, orderId: string): Promise<void> {
  await tx
    .updateTable('orderEvents')
    .set({ note: '' })
    .where('orderId', '=', orderId)
    .where('kind', 'not in', BOOKKEEPING)
    .execute();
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
  const rows = await db.selectFrom('orders').selectAll().where('number', '=', number).execute();
  return (await withParts(db, rows))[0];
}
