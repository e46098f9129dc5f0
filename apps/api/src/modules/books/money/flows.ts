import { addDays, DAY, dayOf, startOfDay, toRupees } from '@pallu/rules';
import { sql, type SelectQueryBuilder } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { groupBy, sum } from '../../../platform/collections';
import { selectPage, type Page, type Reader, type Tables } from '../../../platform/db';
import { pagingOf } from '../../../platform/http';
import { ONLINE } from '../../site/settings';
import { requirePeriod, type Period } from '../earnings';
import {
  WAYS,
  type Days,
  type Flow,
  type ListedMovement,
  type Money,
  type MovementQuery,
  type Way,
} from './schemas';

const USUAL_DAYS = 30;

const SELLERS = sql`('gateway', 'bank', 'till')`;
const signedAmount = sql<number>`case when to_account in ${SELLERS} then money_movements.amount else -money_movements.amount end`;
const way = sql<Way>`case when kind in ('refund', 'cash-out') then 'refunds' when kind = 'payout' then 'margins' else
  case money_movements.provider when ${sql.lit(ONLINE)} then 'online' when 'cod' then 'courier' else money_movements.provider end end`;

function waysIn(figure: keyof Flow): readonly Way[] {
  if (figure === 'net') return WAYS;
  return figure === 'received'
    ? WAYS.filter((each) => each !== 'refunds' && each !== 'margins')
    : [figure];
}

export function periodOf(days: Days, now: number): Period {
  const { to = dayOf(now), from = addDays(to, 1 - USUAL_DAYS) } = days;
  requirePeriod({ from, to });
  return { from, to };
}

/** What reached or left the seller. The figures and their lists both read this, so they cannot differ. */
function movementsIn(
  db: Reader,
  { from, to }: Period,
): SelectQueryBuilder<Tables, 'moneyMovements', object> {
  return db
    .selectFrom('moneyMovements')
    .where('moneyMovements.createdAt', '>=', startOfDay(from))
    .where('moneyMovements.createdAt', '<', startOfDay(to) + DAY)
    .where('carried', '=', 0)
    .where(sql<boolean>`(to_account in ${SELLERS} or from_account in ${SELLERS})`);
}

function flowOf(rows: { way: Way; amount: number }[]): Flow {
  const of = (figure: keyof Flow): number =>
    toRupees(sum(rows, (row) => (waysIn(figure).includes(row.way) ? row.amount : 0)));
  return {
    online: of('online'),
    upi: of('upi'),
    cash: of('cash'),
    courier: of('courier'),
    received: of('received'),
    refunds: of('refunds'),
    margins: of('margins'),
    net: of('net'),
  };
}

export async function addUpFlows(
  db: Reader,
  period: Period,
): Promise<Pick<Money, 'total' | 'days'>> {
  const start = sql.lit(startOfDay(period.from));
  const rows = await movementsIn(db, period)
    .select([
      sql<number>`(created_at - ${start}) / ${sql.lit(DAY)}`.as('dayIndex'),
      way.as('way'),
      sql<number>`sum(${signedAmount})`.as('amount'),
    ])
    .groupBy(['dayIndex', 'way'])
    .orderBy('dayIndex', 'desc')
    .execute();
  return {
    total: flowOf(rows),
    days: [...groupBy(rows, (row) => row.dayIndex)].map(([index, own]) => ({
      day: addDays(period.from, index),
      ...flowOf(own),
    })),
  };
}

/** In paise: what came in cash and by UPI on a day, less what went back in those ways. */
export async function takingsOn(db: Reader, day: string): Promise<{ cash: number; upi: number }> {
  const rows = await movementsIn(db, { from: day, to: day })
    .select(['provider', sql<number>`sum(${signedAmount})`.as('amount')])
    .groupBy('provider')
    .execute();
  const by = (provider: string): number =>
    rows.find((row) => row.provider === provider)?.amount ?? 0;
  return { cash: by('cash'), upi: by('upi') };
}

/** The latest first. */
export async function listMovements(
  db: Reader,
  query: MovementQuery,
  now: number,
): Promise<Page<ListedMovement>> {
  const { items, total } = await selectPage(
    movementsIn(db, periodOf(query, now))
      .where(way, 'in', waysIn(query.figure))
      .leftJoin('customers', 'customers.id', 'moneyMovements.customerId')
      .leftJoin('orders', 'orders.id', 'moneyMovements.orderId')
      .leftJoin('payments', 'payments.id', 'moneyMovements.paymentId')
      .leftJoin('shipments', 'shipments.id', 'moneyMovements.shipmentId')
      .select(['moneyMovements.id', 'moneyMovements.reference', 'moneyMovements.createdAt'])
      .select(['orders.id as orderId', 'orders.number', 'customers.id as customerId'])
      .select(sql<string>`coalesce(orders.name, customers.name, '')`.as('name'))
      .select(['payments.status', 'shipments.courier', way.as('way'), signedAmount.as('amount')])
      .orderBy('moneyMovements.createdAt', 'desc')
      .orderBy('moneyMovements.id', 'desc'),
    pagingOf(query),
  );
  return {
    total,
    items: items.map(({ id, amount, status, courier, createdAt, ...movement }) => {
      const isPayout = movement.way === 'margins';
      const runsBack = movement.way === 'refunds' ? amount > 0 : amount < 0;
      const isUndoing = isPayout ? movement.reference !== '' : runsBack;
      return {
        _id: id,
        ...movement,
        ...(isPayout && { reference: '' }),
        amount: toRupees(amount),
        state: isUndoing ? 'undoing' : status === 'removed' ? 'removed' : 'made',
        courier: movement.way === 'courier' ? (courier ?? '') : '',
        createdAt: toIsoTime(createdAt),
      };
    }),
  };
}
