import { t } from '@pallu/messages';
import { sql } from 'kysely';
import { chunks, groupBy, indexById, unique } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import { orderCounts } from '../../orders';
import { WAS_REFUSED } from './figures';

interface TaggedOrder {
  _id: string;
  number: number;
  customerId: string | null;
  status: string;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const NOT_SENT = ['pending', 'processing', 'packed'];

function wordPlace(place: number): string {
  const ending = ORDINALS.select(place);
  return t(
    '{place, plural, =1 {first order} other {{ending, select, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}} order}}',
    { place, ending },
  );
}

const customerIdsOf = (orders: readonly TaggedOrder[]): string[] =>
  unique(orders.flatMap(({ customerId }) => customerId ?? []));

/** By order number: its place among its customer's orders that count. */
async function readPlaces(
  db: Reader,
  orders: readonly TaggedOrder[],
): Promise<Map<number, number>> {
  const places = new Map<number, number>();
  for (const batch of chunks(orders, 500)) {
    const { rows } = await sql<{ number: number; earlier: number }>`
      select number, earlier from (
        select number, count(case when ${orderCounts()} then 1 end) over (
          partition by customer_id order by created_at, number
          rows between unbounded preceding and 1 preceding) + (
          select count(*) from past_orders past
          where past.customer_id = orders.customer_id and stands = 1) as earlier
        from orders where customer_id in (${sql.join(customerIdsOf(batch))})) as ranked
      where number in (${sql.join(batch.map(({ number }) => number))})`.execute(db);
    for (const { number, earlier } of rows) places.set(number, earlier + 1);
  }
  return places;
}

/** By order id: what the seller should know of its customer, such as "5th order" and "refused before". */
export async function tagOrders(
  db: Reader,
  all: readonly TaggedOrder[],
): Promise<Map<string, string[]>> {
  const orders = all.filter(({ customerId }) => customerId !== null);
  const ids = customerIdsOf(orders);
  const places = await readPlaces(db, orders);
  const customers = indexById(
    await selectAmong(ids, (batch) =>
      db.selectFrom('customers').select(['id', 'prepaidOnly', 'blocked']).where('id', 'in', batch),
    ),
  );
  const refused = groupBy(
    await selectAmong(ids, (batch) =>
      db
        .selectFrom('orders')
        .select(['customerId', 'number'])
        .where(WAS_REFUSED)
        .where('customerId', 'in', batch),
    ),
    ({ customerId }) => customerId,
  );
  return new Map(
    orders.map(({ _id, number, customerId, status }) => {
      const isOpen = NOT_SENT.includes(status);
      const customer = isOpen ? customers.get(customerId ?? '') : undefined;
      const refusedBefore = refused
        .get(customerId)
        ?.some((other) => other.number < number || (isOpen && other.number > number));
      const tags = [
        !['cancelled', 'expired'].includes(status) && wordPlace(places.get(number) ?? 1),
        refusedBefore && t('refused before'),
        customer?.blocked ? t('blocked') : customer?.prepaidOnly === 1 && t('prepaid only'),
      ];
      return [_id, tags.filter((tag) => typeof tag === 'string')];
    }),
  );
}
