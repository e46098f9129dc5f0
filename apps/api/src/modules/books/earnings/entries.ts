import { DAY, startOfDay } from '@pallu/rules';
import { sql, type RawBuilder } from 'kysely';
import { byIndex, wordIn, type Database } from '../../../platform/db';
import { orderCounts } from '../../orders';
import { ONLINE } from '../../site/settings';
import type { Period, Tally } from './schemas';

/**
 * What entries are grouped by. An `origin` is an order's channel, source and campaign with slashes
 * between, and a `place` is a state, or a slash and a country's code.
 */
export const TRAITS = ['product', 'category', 'lot', 'origin', 'place', 'carrier'] as const;
export type Trait = (typeof TRAITS)[number];

/**
 * One kind of thing that happens to an order. Every figure, and every list behind one, is a sum of
 * these. A column that they newly read needs a trigger, as in migration 043, or totals go stale.
 */
export interface Entries {
  /** A period's, each with `order_id` and its traits. Daily ones also have `id` and `at`. */
  rows: RawBuilder<unknown>;
  traits: Trait[];
  /** What a row adds to each figure, in paise if it is an amount. */
  adds: Partial<Record<keyof Tally, RawBuilder<unknown>>>;
}

/** A booking in any other state has not been paid for, or was refunded. */
export const UNCHARGED = ['starting', 'stopped', 'cancelled'] as const;

const ORIGIN = sql`orders.channel || '/' || orders.source || '/' || orders.campaign`;
const IS_CHARGED = sql`bookings.status not in (${sql.join(UNCHARGED)})`;
const IS_BOOKED = sql`exists (
  select 1 from bookings
  where bookings.order_id = shipments.order_id and bookings.shipment_id = shipments.id and ${IS_CHARGED})`;

function oneIf(condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`case when ${condition} then 1 else 0 end`;
}

export function during({ from, to }: Period, column: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} between ${startOfDay(from)} and ${startOfDay(to) + DAY - 1}`;
}

export function goodsSold(period: Period): Entries {
  return {
    rows: sql`
      select earning.id, earning.order_id, earning.created_at as at, ${ORIGIN} as origin,
        products.id as product, coalesce(category_id, '') as category, lot_id as lot,
        line_id, earning.total, earning.tax, order_lines.unit, cost,
        case when add_on_id is null then earning.quantity + written_off else 0 end as gone
      from line_earnings earning
        join order_lines on order_lines.id = line_id
        join orders on orders.id = earning.order_id
        join products on products.id = order_lines.product_id
        left join lot_products on lot_products.product_id = products.id
      where ${during(period, 'earning.created_at')}`,
    traits: ['product', 'category', 'lot', 'origin'],
    adds: {
      sales: sql`case when total > 0 then total else 0 end`,
      returns: sql`case when total < 0 then -total else 0 end`,
      tax: sql`tax`,
      // A length's is rounded as `amountOf` rounds it, and a return takes back just as much.
      cost: sql`case when cost is null then 0 when unit = 'metre'
        then (cost * gone + case when gone < 0 then -50 else 50 end) / 100 else cost * gone end`,
      missingCosts: oneIf(sql`gone <> 0 and cost is null`),
    },
  };
}

function bookingCharges(period: Period): Entries {
  return {
    rows: sql`
      select bookings.id, order_id, bookings.created_at as at, ${ORIGIN} as origin, cost
      from bookings join orders on orders.id = order_id
      where ${during(period, 'bookings.created_at')} and ${IS_CHARGED}`,
    traits: ['origin'],
    adds: { courier: sql`cost` },
  };
}

function gatewayFees(period: Period): Entries {
  return {
    // The joined text keeps SQLite on the index by time.
    rows: sql`
      select payments.id, order_id, payments.created_at as at, ${ORIGIN} as origin, fee
      from payments join orders on orders.id = order_id
      where ${during(period, 'payments.created_at')} and provider || payments.status = ${`${ONLINE}received`}`,
    traits: ['origin'],
    adds: { gateway: sql`coalesce(fee, 0)`, missingGateway: oneIf(sql`fee is null`) },
  };
}

export function parcelsSent(db: Database, period: Period): Entries {
  return {
    rows: sql`
      select shipments.id, order_id, dispatched_at as at, shipments.status, shipments.courier as carrier,
        coalesce('/' || ${wordIn(db, 'address', 'country')}, ${wordIn(db, 'address', 'state')}, '') as place,
        ${oneIf(sql`amount is null and not ${IS_BOOKED}`)} as is_uncharged
      from shipments join orders on orders.id = order_id
        left join courier_charges on shipment_id = shipments.id
      where ${during(period, 'dispatched_at')}`,
    traits: ['place', 'carrier'],
    adds: {
      parcels: sql`1`,
      refused: oneIf(sql`status = 'refused'`),
      missingCourier: sql`is_uncharged`,
    },
  };
}

function typedCharges(period: Period): Entries {
  return {
    rows: sql`
      select shipments.id, order_id, dispatched_at as at, ${ORIGIN} as origin, amount
      from shipments join courier_charges on shipment_id = shipments.id join orders on orders.id = order_id
      where ${during(period, 'dispatched_at')} and not ${IS_BOOKED}`,
    traits: ['origin'],
    adds: { courier: sql`amount` },
  };
}

function ordersConfirmed(period: Period): Entries {
  return {
    rows: sql`
      select id, id as order_id, confirmed_at as at, ${ORIGIN} as origin from orders
      where ${during(period, 'confirmed_at')} and ${orderCounts()}`,
    traits: ['origin'],
    adds: {
      orders: sql`1`,
      awaiting: oneIf(
        sql`(select count(*) from documents where documents.order_id = entry.id) = 0`,
      ),
    },
  };
}

/** Those whose sum for a period is the sum of its days. */
export function dailyEntriesOf(db: Database, period: Period): Entries[] {
  return [
    goodsSold(period),
    bookingCharges(period),
    gatewayFees(period),
    parcelsSent(db, period),
    typedCharges(period),
    ordersConfirmed(period),
  ];
}

/** A buyer counts once in a period, on her first order in it, and once on the first that is a repeat. */
export function buyersOf(db: Database, period: Period): Entries {
  const buyerOf = (table: string): RawBuilder<string> =>
    sql.raw(`coalesce(${table}.customer_id, ${table}.erased_from)`);
  const isRepeat = sql`exists (
    select 1 from orders earlier
    where ${buyerOf('earlier')} = ${buyerOf('orders')} and earlier.number < orders.number and ${orderCounts('earlier')})`;
  // A time has 13 digits and an id 24, so the least of these texts is that of the first order.
  // Asking of each order whether an earlier one exists takes twice as long or more.
  const order = sql`confirmed_at || id || (${ORIGIN})`;
  return {
    rows: sql`
      with firsts as materialized (
        select min(${order}) as first, min(case when ${isRepeat} then ${order} end) as again
        from orders ${byIndex(db, 'orders_by_buyer')}
        where ${during(period, 'confirmed_at')} and ${orderCounts()} and ${buyerOf('orders')} <> ''
        group by ${buyerOf('orders')})
      select substr(first, 14, 24) as order_id, substr(first, 38) as origin, 1 as is_first,
        ${oneIf(sql`again = first`)} as is_again from firsts
      union all select substr(again, 14, 24), substr(again, 38), 0, 1 from firsts where again <> first`,
    traits: ['origin'],
    adds: { customers: sql`is_first`, repeatCustomers: sql`is_again` },
  };
}
