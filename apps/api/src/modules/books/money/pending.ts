import { toRupees } from '@pallu/rules';
import { sql, type AliasedRawBuilder } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { selectPage, type Page, type Reader } from '../../../platform/db';
import { pagingOf } from '../../../platform/http';
import { CREDIT_HOLDERS, OWES_ON_A_SALE } from '../../orders';
import { listUnpaidParcels } from './couriers';
import type { Pending, PendingList, PendingQuery, Tally } from './schemas';

/* eslint-disable pallu/words -- SQL */
const AWAITS_RETURN = `exists (select 1 from amendments where order_id = orders.id and status = 'awaiting')`;
const OWED = `select id, id as order_id, -balance as amount, created_at as since from orders where balance < 0`;

/** A figure and its list read the same rows. The conditions on orders are spelled as their indexes are. */
const ROWS = {
  withCustomers: `select id, id as order_id, balance as amount, created_at as since from orders
    where ${OWES_ON_A_SALE}`,
  toRefund: `${OWED} and not ${AWAITS_RETURN}`,
  afterReturn: `${OWED} and ${AWAITS_RETURN}`,
  refunding: `select id, order_id, amount, created_at as since from refunds where status = 'pending'`,
  toCheck: `select id, order_id, collect as amount, created_at as since from shipments
    where unsure = 1 and order_id in (select id from orders where needs_attention = 1)`,
} satisfies Partial<Record<PendingList, string>>;
/* eslint-enable pallu/words */

interface Row {
  id: string;
  orderId: string;
  amount: number;
  since: number;
}

function rowsOf(list: keyof typeof ROWS): AliasedRawBuilder<Row, 'pending'> {
  return sql.raw<Row>(`(${ROWS[list]})`).as('pending');
}

async function addUp(
  db: Reader,
  rows: AliasedRawBuilder<{ amount: number }, 'pending'>,
): Promise<Tally> {
  const { amount, count } = await db
    .selectFrom(rows)
    .select([sql<number>`coalesce(sum(amount), 0)`.as('amount'), sql<number>`count(*)`.as('count')])
    .executeTakeFirstOrThrow();
  return { amount: toRupees(amount), count };
}

export function addUpPending(db: Reader, list: keyof typeof ROWS): Promise<Tally> {
  return addUp(db, rowsOf(list));
}

export function addUpCredit(db: Reader): Promise<Tally> {
  return addUp(db, CREDIT_HOLDERS.as('pending'));
}

/** The oldest first. */
export async function listPending(
  db: Reader,
  query: PendingQuery,
  now: number,
): Promise<Page<Pending>> {
  if (query.list === 'withCouriers') return listUnpaidParcels(db, query, now);
  const { items, total } = await selectPage(
    db
      .selectFrom(rowsOf(query.list))
      .innerJoin('orders', 'orders.id', 'pending.orderId')
      .select(['pending.id', 'orderId', 'amount', 'since', 'orders.number', 'orders.name'])
      .orderBy('since')
      .orderBy('pending.id'),
    pagingOf(query),
  );
  return {
    total,
    items: items.map(({ id, amount, since, ...order }) => ({
      _id: id,
      ...order,
      amount: toRupees(amount),
      since: toIsoTime(since),
    })),
  };
}
