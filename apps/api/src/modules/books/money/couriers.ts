import { t } from '@pallu/messages';
import { DAY, toRupees } from '@pallu/rules';
import { sql, type SelectQueryBuilder } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { compareText, groupBy, sum } from '../../../platform/collections';
import { selectPage, type Page, type Reader, type Tables } from '../../../platform/db';
import { pagingOf } from '../../../platform/http';
import { readSettings } from '../../site/settings';
import type { CourierDebt, Money, Pending, PendingQuery } from './schemas';

/** The courier's name as it was typed. Null for pieces that were handed over in person. */
const typedName = sql<
  string | null
>`case when dispatched_at is not null or shipments.tracking_number <> '' then shipments.courier end`;
const deliveredAt = sql<number>`coalesce(shipments.delivered_at, shipments.created_at)`;

/** Names that differ only in case or spacing are one courier. */
function keyOf(typed: string | null): string {
  return typed === null ? 'in-person' : `courier:${typed.toLowerCase().replace(/\s/g, '')}`;
}

function nameOf(typed: string | null): string {
  if (typed === null) return t('Handed over in person');
  return typed.trim().replace(/\s+/g, ' ') || t('No courier name');
}

/** By way of the orders, whose index holds only those with such a parcel. */
function unpaidParcels(db: Reader): SelectQueryBuilder<Tables, 'shipments', object> {
  return db
    .selectFrom('shipments')
    .where(
      'orderId',
      'in',
      db.selectFrom('orders').select('id').where('courierOwes', '>', sql.lit(0)),
    )
    .where('shipments.courierOwes', '>', 0);
}

/** The cash of a parcel that was delivered before this is overdue. */
async function overdueBefore(db: Reader, now: number): Promise<number> {
  return now - (await readSettings(db)).parcels.cashDays * DAY;
}

export async function addUpCouriers(
  db: Reader,
  now: number,
): Promise<Pick<Money, 'withCouriers' | 'couriers'>> {
  const isOverdue = sql`${deliveredAt} < ${await overdueBefore(db, now)}`;
  const spellings = await unpaidParcels(db)
    .select([
      typedName.as('typed'),
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(courier_owes)`.as('amount'),
      sql<number>`sum(case when ${isOverdue} then courier_owes else 0 end)`.as('overdue'),
      sql<number>`min(${deliveredAt})`.as('since'),
    ])
    .groupBy('typed')
    .execute();
  const tally = (rows: typeof spellings): Money['withCouriers'] => ({
    amount: toRupees(sum(rows, (row) => row.amount)),
    count: sum(rows, (row) => row.count),
  });
  // A courier goes by its commonest spelling.
  spellings.sort((a, b) => b.count - a.count || compareText(a.typed ?? '', b.typed ?? ''));
  const couriers = [...groupBy(spellings, ({ typed }) => keyOf(typed))].map(
    ([key, own]): CourierDebt => ({
      key,
      name: nameOf(own[0]?.typed ?? null),
      ...tally(own),
      overdue: toRupees(sum(own, (row) => row.overdue)),
      since: toIsoTime(Math.min(...own.map((row) => row.since))),
    }),
  );
  couriers.sort((a, b) => compareText(a.since, b.since) || compareText(a.key, b.key));
  return { withCouriers: tally(spellings), couriers };
}

/** The oldest first. */
export async function listUnpaidParcels(
  db: Reader,
  query: PendingQuery,
  now: number,
): Promise<Page<Pending>> {
  const before = await overdueBefore(db, now);
  let parcels = unpaidParcels(db);
  if (query.courier !== undefined) {
    const spellings = await parcels.select(typedName.as('typed')).distinct().execute();
    const own = spellings.filter(({ typed }) => keyOf(typed) === query.courier);
    parcels = parcels.where((eb) =>
      eb.or(own.map(({ typed }) => eb(typedName, typed === null ? 'is' : '=', typed))),
    );
  }
  if (query.overdue) parcels = parcels.where(deliveredAt, '<', before);

  const remitted = sql<number>`(select coalesce(sum(case when from_account = 'courier' then amount else -amount end), 0)
    from money_movements where order_id = orders.id and shipment_id = shipments.id and kind = 'remittance')`;
  const { items, total } = await selectPage(
    parcels
      .innerJoin('orders', 'orders.id', 'shipments.orderId')
      .select(['shipments.id', 'shipments.courierOwes', 'shipments.trackingNumber'])
      .select(['orderId', 'orders.number', 'orders.name'])
      .select([typedName.as('typed'), deliveredAt.as('since'), remitted.as('remitted')])
      .orderBy('since')
      .orderBy('shipments.id'),
    pagingOf(query),
  );
  return {
    total,
    items: items.map(({ id, courierOwes, trackingNumber, typed, since, remitted, ...order }) => ({
      _id: id,
      ...order,
      amount: toRupees(courierOwes),
      since: toIsoTime(since),
      parcel: {
        courier: nameOf(typed),
        trackingNumber,
        remitted: toRupees(remitted),
        overdue: since < before,
      },
    })),
  };
}
