import { msg } from '@pallu/messages';
import { DAY, startOfDay, countryName } from '@pallu/rules';
import { sql, type SelectQueryBuilder } from 'kysely';
import { fromJson, inSteps, type Reader } from '../../../platform/db';
import { amountOf } from '../../checkout/pricing';
import { orderCounts } from '../../orders';
import { ONLINE } from '../../site/settings';
import type { Grouping, Period, Tally } from './schemas';
import { channelOf, named, sourceOf, type Named } from './sources';

/** One thing that happened to one order. Every figure, and every list behind one, is a sum of these. */
export interface Entry {
  orderId: string;
  lineId?: string;
  shipmentId?: string;
  at: number;
  /** In paise. */
  adds: Partial<Tally>;
  groups: Partial<Record<Grouping, Named>>;
}

type Entries = AsyncGenerator<Entry[]>;

/** A booking in any other state has not been paid for, or was refunded. */
export const UNCHARGED = ['starting', 'stopped', 'cancelled'] as const;

const ORIGIN = ['orders.channel', 'orders.source', 'orders.campaign'] as const;

function originOf(order: { channel: string; source: string; campaign: string }): Entry['groups'] {
  return { channel: channelOf(order.channel), source: sourceOf(order) };
}

/** A period's rows, oldest first. `table.time` must lead an index. */
function during<Schema, Table extends keyof Schema, Row extends { id: string; at: number | null }>(
  { from, to }: Period,
  column: `${string}.${string}`,
  query: SelectQueryBuilder<Schema, Table, Row>,
): AsyncGenerator<Row[]> {
  const [time, id] = [sql.ref(column), sql.ref(column.replace(/\..*/, '.id'))];
  return inSteps((last?: Row) =>
    query
      .where(sql<boolean>`${time} >= ${last?.at ?? startOfDay(from)}`)
      .where(sql<boolean>`${time} < ${startOfDay(to) + DAY}`)
      .where(sql<boolean>`(${time} > ${last?.at ?? 0} or ${id} > ${last?.id ?? ''})`)
      .orderBy(time)
      .orderBy(id),
  );
}

export async function* goodsSold(db: Reader, period: Period): Entries {
  const query = db
    .selectFrom('lineEarnings as entry')
    .innerJoin('orders', 'orders.id', 'entry.orderId')
    .innerJoin('orderLines as line', 'line.id', 'entry.lineId')
    .innerJoin('products', 'products.id', 'line.productId')
    .leftJoin('categories', 'categories.id', 'products.categoryId')
    .leftJoin('lotProducts', 'lotProducts.productId', 'products.id')
    .select(['entry.id', 'entry.createdAt as at', 'entry.orderId', 'entry.lineId', ...ORIGIN])
    .select(['entry.quantity', 'entry.writtenOff', 'entry.total', 'entry.tax'])
    .select(['line.cost', 'line.unit', 'line.addOnId', 'line.productId', 'products.name'])
    .select(['products.categoryId', 'categories.name as category', 'lotProducts.lotId']);
  for await (const rows of during(period, 'entry.createdAt', query)) {
    yield rows.map(({ orderId, lineId, at, total, tax, unit, cost, lotId, ...row }): Entry => {
      const gone = row.addOnId ? 0 : row.quantity + row.writtenOff;
      const worth = amountOf({ unit, unitPrice: cost ?? 0, quantity: Math.abs(gone) });
      return {
        orderId,
        lineId,
        at,
        adds: {
          sales: Math.max(total, 0),
          returns: Math.max(-total, 0),
          tax,
          cost: Math.sign(gone) * worth,
          missingCosts: Number(gone !== 0 && cost === null),
        },
        groups: {
          ...originOf(row),
          product: [row.productId, row.name],
          category: [row.categoryId ?? '', row.category ?? msg('No category')],
          ...(lotId && { lot: [lotId, ''] }),
        },
      };
    });
  }
}

async function* bookingCharges(db: Reader, period: Period): Entries {
  const query = db
    .selectFrom('bookings')
    .innerJoin('orders', 'orders.id', 'bookings.orderId')
    .select(['bookings.id', 'bookings.createdAt as at', 'orderId', 'cost', ...ORIGIN])
    .where('bookings.status', 'not in', UNCHARGED);
  for await (const rows of during(period, 'bookings.createdAt', query))
    yield rows.map(({ orderId, at, cost, ...row }) => ({
      orderId,
      at,
      adds: { courier: cost },
      groups: originOf(row),
    }));
}

async function* gatewayFees(db: Reader, period: Period): Entries {
  const query = db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.orderId')
    .select(['payments.id', 'payments.createdAt as at', 'orderId', 'fee', ...ORIGIN])
    .where(sql<boolean>`provider || payments.status = ${`${ONLINE}received`}`); // Keeps SQLite on the index by time.
  for await (const rows of during(period, 'payments.createdAt', query))
    yield rows.map(({ orderId, at, fee, ...row }) => ({
      orderId,
      at,
      adds: fee === null ? { missingGateway: 1 } : { gateway: fee },
      groups: originOf(row),
    }));
}

export async function* parcelsSent(db: Reader, period: Period): Entries {
  const query = db
    .selectFrom('shipments')
    .innerJoin('orders', 'orders.id', 'shipments.orderId')
    .leftJoin('courierCharges', 'courierCharges.shipmentId', 'shipments.id')
    .select(['shipments.id', 'dispatchedAt as at', 'orderId', 'address', ...ORIGIN])
    .select(['shipments.status', 'shipments.courier', 'courierCharges.amount as charge'])
    .select((eb) =>
      eb
        .selectFrom('bookings')
        .select(sql<number>`count(*)`.as('count'))
        .whereRef('bookings.orderId', '=', 'orders.id')
        .whereRef('bookings.shipmentId', '=', 'shipments.id')
        .where('bookings.status', 'not in', UNCHARGED)
        .as('bookings'),
    );
  for await (const rows of during(period, 'shipments.dispatchedAt', query)) {
    yield rows.flatMap(({ id, orderId, address, status, courier, bookings, charge, ...row }) => {
      const { country, state } = address ? fromJson(address) : {};
      const place: Named = country
        ? [country, countryName(country)]
        : named(state ?? msg('No address'));
      const at = row.at ?? 0;
      const sent: Entry = {
        orderId,
        shipmentId: id,
        at,
        adds: {
          parcels: 1,
          refused: Number(status === 'refused'),
          missingCourier: Number(!bookings && charge === null),
        },
        groups: {
          state: place,
          courier: [courier.toLowerCase(), courier || msg('Not noted')],
        },
      };
      return bookings || charge === null
        ? [sent]
        : [sent, { orderId, at, adds: { courier: charge }, groups: originOf(row) }];
    });
  }
}

async function* ordersConfirmed(db: Reader, period: Period): Entries {
  const query = db
    .selectFrom('orders')
    .select(['orders.id', 'confirmedAt as at', ...ORIGIN])
    .select([
      sql<string | null>`coalesce(customer_id, erased_from)`.as('customerId'),
      sql<number>`(select count(*) from documents where order_id = orders.id)`.as('documents'),
      sql<number>`case when exists (
        select 1 from orders earlier
        where (earlier.customer_id = orders.customer_id or earlier.erased_from = orders.erased_from)
          and earlier.number < orders.number
          and ${orderCounts('earlier')}
      ) then 1 else 0 end`.as('isRepeat'),
    ])
    .where(orderCounts());
  const [seen, seenAgain] = [new Set<string>(), new Set<string>()];
  const firstIn = (set: Set<string>, id: string): number => Number(set.size < set.add(id).size);
  for await (const rows of during(period, 'orders.confirmedAt', query)) {
    yield rows.map(({ id, at, customerId, documents, isRepeat, ...row }) => ({
      orderId: id,
      at: at ?? 0,
      adds: {
        orders: 1,
        awaiting: Number(documents === 0),
        customers: customerId ? firstIn(seen, customerId) : 0,
        repeatCustomers: customerId && isRepeat ? firstIn(seenAgain, customerId) : 0,
      },
      groups: originOf(row),
    }));
  }
}

export async function* entriesOf(db: Reader, period: Period): Entries {
  for (const source of [goodsSold, bookingCharges, gatewayFees, parcelsSent, ordersConfirmed])
    yield* source(db, period);
}
