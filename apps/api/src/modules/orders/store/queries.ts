import { DAY, startOfDay, toRupees } from '@pallu/rules';
import {
  sql,
  type Expression,
  type ExpressionBuilder,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import {
  contains,
  inSteps,
  lastNumber,
  nextNumber,
  selectAmong,
  selectPageInOnePass,
  type Database,
  type Page,
  type Paging,
  type Reader,
  type Tables,
  type Tx,
} from '../../../platform/db';
import { nationalDigits } from '../../../platform/phones';
import { ORDER_NUMBERS } from '../draft';
import type { OrderFilter } from '../schemas/requests';
import type { OrderSummary } from '../schemas/staff-answers';
import type { OrderRecord, OrderRow } from '../tables';
import { orderCounts } from './counting';
import { withParts } from './records';

type OrderQuery = SelectQueryBuilder<Tables, 'orders', object>;

/** Orders that are read whole in one step. */
const STEP = 40;

/** Revenue leaves out an order whose parcels were refused unpaid. */
const earnsRevenue = sql<boolean>`(${orderCounts()} and payment_status <> 'void')`;

/** As it would be pasted: a phone with its +91, a reference in groups, an invoice by its file's name. */
function matchesText(
  eb: ExpressionBuilder<Tables, 'orders'>,
  q: string,
  isPacker: boolean,
): Expression<SqlBool> {
  const code = q.replace(/\s/g, '').toUpperCase();
  const digits = nationalDigits(q).replace(/[\s-]/g, '');
  const documentNumber = code.replace(/^(\w+)[-/](\d\d-\d\d)[-/](\d+).*/, '$1/$2/$3');
  const ofOrders = (
    table: 'payments' | 'documents' | 'orderLines' | 'shipments',
    condition: Expression<SqlBool>,
  ): Expression<SqlBool> =>
    eb(
      'id',
      'in',
      eb
        .selectFrom(table as 'orderLines')
        .select('orderId')
        .where(condition),
    );
  const onTheLabel = [
    ...['id', 'name', 'trackingNumber'].map((column) => contains(column, q)),
    contains('phone', digits || q),
    sql<boolean>`id in (select id from orders where sender <> ''
      and (${contains('recipientName', q)} or ${contains('recipientPhone', digits || q)}))`,
    ofOrders('orderLines', sql`upper(code) = ${code} and quantity > 0`),
    ofOrders('shipments', contains('trackingNumber', q)),
  ];
  if (isPacker) return eb.or(onTheLabel);
  return eb.or([
    ...onTheLabel,
    contains('email', q),
    ofOrders('payments', sql`upper(reference) = ${code} and status in ('claimed', 'received')`),
    ofOrders('documents', sql`number = ${documentNumber}`),
  ]);
}

function matching(
  db: Reader,
  {
    q,
    from,
    to,
    status,
    paymentStatus,
    channel,
    customerId,
    productId,
    attention,
    among,
  }: OrderFilter,
): OrderQuery {
  let query: OrderQuery = db.selectFrom('orders');
  if (among) query = query.where('status', 'in', among);
  if (from) query = query.where('createdAt', '>=', startOfDay(from));
  if (to) query = query.where('createdAt', '<', startOfDay(to) + DAY);
  if (status) query = query.where('status', '=', status);
  if (paymentStatus) query = query.where('paymentStatus', '=', paymentStatus);
  if (channel) query = query.where('channel', '=', channel);
  if (customerId) query = query.where('customerId', '=', customerId);
  if (productId)
    query = query.where(
      'id',
      'in',
      db
        .selectFrom('orderLines')
        .select('orderId')
        .where('productId', '=', productId)
        .where('quantity', '>', 0),
    );
  if (attention) query = query.where('needsAttention', '=', sql.lit(1));
  if (!q) return query;
  // Short digits are an order number; as part of an id or a phone they would match by chance.
  const [, number] = /^#?(\d{1,7})$/.exec(q) ?? [];
  if (number) return query.where('number', '=', Number(number));
  return query.where((eb) => matchesText(eb, q, among !== undefined));
}

async function count(query: OrderQuery): Promise<number> {
  return (await query.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

/** Numbers that were given out to orders which a restore then took away. */
const LOST_NUMBERS = 'order-lost';

async function countAll(db: Reader): Promise<number> {
  return (await lastNumber(db, ORDER_NUMBERS.series)) - (await lastNumber(db, LOST_NUMBERS));
}

export function countOrders(db: Reader, filter: OrderFilter): Promise<number> {
  // No order is ever deleted, so the whole list's length follows from the last number.
  return Object.values(filter).some(Boolean) ? count(matching(db, filter)) : countAll(db);
}

/** After a restore, which leaves a gap in the numbers. */
export async function recountOrders(tx: Tx): Promise<void> {
  await nextNumber(tx, LOST_NUMBERS, (await countAll(tx)) - (await count(tx.selectFrom('orders'))));
}

async function newestFirst(
  db: Reader,
  query: OrderQuery,
  { page, limit }: Paging,
): Promise<OrderRecord[]> {
  const ordered = query.selectAll().orderBy('createdAt', 'desc').orderBy('number', 'desc');
  return withParts(
    db,
    await ordered
      .limit(limit)
      .offset((page - 1) * limit)
      .execute(),
  );
}

/** One page. */
export async function listOrders(
  db: Database,
  filter: OrderFilter,
  paging: Paging,
): Promise<Page<OrderRecord>> {
  if (filter.q) {
    const found = matching(db.background, filter).select('id').orderBy('number', 'desc');
    const { items, total } = await selectPageInOnePass(found, paging);
    const rows = await selectAmong(
      items.map(({ id }) => id),
      (ids) => db.selectFrom('orders').selectAll().where('id', 'in', ids),
    );
    return {
      items: await withParts(
        db,
        rows.sort((left, right) => right.number - left.number),
      ),
      total,
    };
  }
  const reader = Object.values(filter).some(Boolean) ? db.background : db;
  return {
    items: await newestFirst(db, matching(reader, filter), paging),
    total: await countOrders(reader, filter),
  };
}

/** The whole list, newest first, in steps that keep the shop answering. */
export async function* walkOrders(
  db: Database,
  filter: OrderFilter,
): AsyncGenerator<OrderRecord[]> {
  const query = matching(db.background, filter).selectAll().orderBy('number', 'desc');
  const after = (last?: OrderRow): typeof query =>
    last ? query.where('number', '<', last.number) : query;
  for await (const rows of inSteps(after, STEP)) yield await withParts(db, rows);
}

/** Newest first. The phone may be in E.164. */
export function latestOrdersFor(db: Reader, phone: string, limit: number): Promise<OrderRecord[]> {
  const query = db
    .selectFrom('orders')
    .where('phone', '=', nationalDigits(phone))
    .where('mergedInto', 'is', null);
  return newestFirst(db, query, { page: 1, limit });
}

/** Other orders are a user's only by an email or a phone that is proven. Abandoned checkouts are left out. */
export async function listOrdersOf(
  db: Reader,
  user: { id: string; email: string; emailVerifiedAt: number | null; provenPhone: string | null },
  paging: Paging,
): Promise<Page<OrderRecord>> {
  const query = db
    .selectFrom('orders')
    .where((eb) => {
      const asGuest = eb('email', '=', user.email).and('userId', 'is', null);
      return eb.or([
        eb('userId', '=', user.id),
        ...(user.emailVerifiedAt === null ? [] : [asGuest]),
        ...(user.provenPhone ? [eb('phone', '=', nationalDigits(user.provenPhone))] : []),
      ]);
    })
    .where((eb) =>
      eb('paymentStatus', '<>', 'void')
        .or('confirmedAt', 'is not', null)
        .or('mergedInto', 'is not', null),
    );
  return { items: await newestFirst(db, query, paging), total: await count(query) };
}

export function countUnseen(db: Reader): Promise<number> {
  return count(
    db.selectFrom('orders').where('seenAt', 'is', null).where('confirmedAt', 'is not', null),
  );
}

export async function markSeen(tx: Tx): Promise<void> {
  await tx
    .updateTable('orders')
    .set({ seenAt: tx.now })
    .where('seenAt', 'is', null)
    .where('confirmedAt', 'is not', null)
    .execute();
}

export async function summariseOrders(db: Reader, filter: OrderFilter): Promise<OrderSummary> {
  const overRevenue = (figure: string): ReturnType<typeof sql<number>> =>
    sql<number>`coalesce(sum(case when ${earnsRevenue} then ${sql.raw(figure)} end), 0)`;
  const { orders, revenue, discounts, refunds, returns, tax, codOwed } = await matching(db, filter)
    .select([
      overRevenue('1').as('orders'),
      overRevenue('subtotal').as('revenue'),
      overRevenue('discount').as('discounts'),
      sql<number>`coalesce(sum(refunded), 0)`.as('refunds'),
      overRevenue('returned_value').as('returns'),
      overRevenue('tax').as('tax'),
      // eslint-disable-next-line pallu/words -- SQL
      overRevenue('courier_owes + case when balance > 0 then balance else 0 end').as('codOwed'),
    ])
    .executeTakeFirstOrThrow();
  return {
    orders,
    revenue: toRupees(revenue),
    discounts: toRupees(discounts),
    refunds: toRupees(refunds),
    returns: toRupees(returns),
    tax: toRupees(tax),
    codOwed: toRupees(codOwed),
  };
}
