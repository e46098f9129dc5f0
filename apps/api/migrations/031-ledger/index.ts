import { sql } from 'kysely';
import { chunks, groupBy, sum } from '../../src/platform/collections';
import type { Migration, Tx } from '../../src/platform/db';
import { newId } from '../../src/platform/ids';
import { claimOf, labelsOf, openLedger } from './open-ledger';
import { refundSharesOf, type OldOrder } from './release-2';

type Row = Record<string, unknown>;

async function readOrders(tx: Tx, ids: string[]): Promise<OldOrder[]> {
  const partsOf = async (table: string, condition = 'true'): Promise<(id: unknown) => Row[]> => {
    const { rows } = await sql<Row>`select * from ${sql.table(table)}
      where order_id in (${sql.join(ids)}) and ${sql.raw(condition)} order by id`.execute(tx);
    const byOrder = groupBy(rows, (row) => row.orderId);
    return (id) => byOrder.get(id) ?? [];
  };
  const parts = {
    lines: await partsOf('order_lines'),
    parcels: await partsOf('shipments'),
    amendments: await partsOf('amendments'),
    payments: await partsOf('payments', "status = 'received'"),
    refunds: await partsOf('refunds'),
    remittances: await partsOf('remittances'),
    bookings: await partsOf('bookings'),
    documents: await partsOf('documents'),
    history: await partsOf('order_events'),
  };
  const opened = (rows: Row[], column: string): Row[] =>
    rows.map((row) => ({ ...row, [column]: JSON.parse(String(row[column])) as unknown }));
  const { rows } = await sql<Row>`select * from orders where id in (${sql.join(ids)})`.execute(tx);
  return rows.map((order) => ({
    ...order,
    ...Object.fromEntries(Object.entries(parts).map(([name, of]) => [name, of(order.id)])),
    parcels: opened(parts.parcels(order.id), 'lines'),
    amendments: opened(parts.amendments(order.id), 'changes'),
  })) as unknown as OldOrder[];
}

async function convert(tx: Tx, order: OldOrder): Promise<void> {
  const { movements, parcels } = openLedger(order);
  const rows = movements.map(
    ([kind, provider, from, to, amount, at, { shipmentId = null, paymentId = null, reference }]) =>
      sql`(${sql.join([newId(), order.id, shipmentId, paymentId, kind, provider, from, to, amount, reference ?? '', null, at])})`,
  );
  if (rows.length > 0) await sql`insert into money_movements values ${sql.join(rows)}`.execute(tx);
  for (const { id, collect, courierOwes, unsure } of parcels.filter(
    (each) => each.collect + each.unsure > 0,
  ))
    await sql`update shipments set collect = ${collect}, courier_owes = ${courierOwes}, unsure = ${unsure}
      where id = ${id}`.execute(tx);

  const isCalledOff = order.status === 'cancelled' || order.status === 'expired';
  if (!isCalledOff && order.shippingAllowance + order.goodwill + order.refundedAhead > 0)
    for (const { id, charges, goodwill, ahead } of refundSharesOf(order))
      await sql`update order_lines set charges_refunded = ${charges}, goodwill = ${goodwill}, refunded_ahead = ${ahead}
        where id = ${id}`.execute(tx);

  const claim = claimOf(order);
  if (claim)
    await sql`insert into payments (id, order_id, provider, status, reference, amount, overdue, created_at)
      values (${newId()}, ${order.id}, 'upi', 'claimed', ${claim.reference}, ${Math.max(1, claim.amount)}, ${order.upiOverdue}, ${claim.at})
      on conflict do nothing`.execute(tx);

  const labels = labelsOf(order);
  if (labels.length > 0)
    await sql`update orders set labels = ${JSON.stringify(labels)} where id = ${order.id}`.execute(
      tx,
    );

  const photos = order.history.flatMap(({ kind, note }) => (kind === 'photo' && note ? note : []));
  const withCouriers = sum(parcels, (parcel) => parcel.courierOwes);
  if (withCouriers + photos.length > 0)
    await sql`update orders set photos = ${JSON.stringify(photos)}, courier_owes = ${withCouriers},
      paid = paid + ${withCouriers}, balance = balance - ${withCouriers} where id = ${order.id}`.execute(
      tx,
    );
}

const counts = (table: string, ...names: string[]): string =>
  names
    .map((name) => `alter table ${table} add column ${name} integer not null default 0;`)
    .join('\n');

/** The step of a parcel that shares its time with an entry of the history. */
const actorAt = (time: string): string => `(select max(e.actor_id) from order_events e
  where e.order_id = shipments.order_id and e.created_at = shipments.${time} and e.kind in ('packed', 'in-transit'))`;

/** Money becomes movements, and what the history's notes decided becomes facts. The next migration drops what held them. */
export const ledger: Migration = {
  name: '031-ledger',
  sql: [
    counts('orders', 'courier_owes', 'cod_fee_offered', 'confirmed_by_payment', 'reminded'),
    counts('order_lines', 'charges_refunded', 'goodwill', 'refunded_ahead'),
    counts('shipments', 'collect', 'courier_owes', 'unsure'),
    counts('payments', 'overdue'),
    counts('refunds', 'delayed'),
    `
    alter table orders add column rest_on_delivery integer;
    alter table orders add column waived_cod_fee integer;
    alter table orders add column labels text not null default '[]';
    alter table orders add column photos text not null default '[]';
    alter table shipments add column packed_by text;
    alter table shipments add column dispatched_by text;
    alter table payments rename column method to provider;
    alter table payments add column status text not null default 'received';
    update payments set status = 'removed' where removed_at is not null;
    `,
    {
      rebuild: 'payments',
      without: ['removed_at'],
      as: `
      id text primary key,
      order_id text not null references orders,
      provider text not null,
      status text not null check (status in ('claimed', 'received', 'rejected', 'removed')),
      reference text, -- the gateway's or the bank's, so that no payment counts twice
      amount integer not null check (amount > 0),
      charged integer,
      fee integer,
      overdue integer not null,
      created_at integer not null`,
    },
    `
    create unique index payments_once on payments (provider, reference) where status in ('claimed', 'received');
    create index payments_claimed on payments (created_at) where status = 'claimed';

    create table money_movements (
      id text primary key,
      order_id text not null references orders,
      shipment_id text, -- no key, as a movement outlives a parcel that was put back on the shelf
      payment_id text references payments,
      kind text not null,
      provider text not null,
      from_account text not null,
      to_account text not null check (to_account <> from_account),
      amount integer not null check (amount > 0),
      reference text not null,
      actor_id text,
      created_at integer not null
    );
    create index money_movements_by_order on money_movements (order_id);
    create index money_movements_by_time on money_movements (created_at, id);

    update orders set reminded = 1 where id in (select order_id from order_events where dedupe_key = 'reminded');
    update orders set confirmed_by_payment = 1 where confirmed_at is not null and id in (
      select e.order_id from order_events e join payments p on p.id = substr(e.dedupe_key, 14)
      where e.dedupe_key like 'confirmed-by:%' and p.status = 'received');
    update refunds set delayed = 1 where id in (select dedupe_key from order_events where kind = 'problem');
    update shipments set packed_by = ${actorAt('created_at')}, dispatched_by = ${actorAt('dispatched_at')}
      where status in ('packed', 'in-transit');

    -- A gateway's payment that was not accepted. Its amount is only in the words of its entry.
    insert into payments (id, order_id, provider, status, reference, amount, overdue, created_at)
      select id, order_id, 'razorpay', 'rejected', dedupe_key, 1, 0, created_at from order_events
      where kind = 'problem' and dedupe_key is not null and dedupe_key not in (select id from refunds)
        and dedupe_key not in (select reference from payments where reference is not null);
    `,
  ],
  async fill(tx) {
    const settings = await sql<{ record: string }>`select record from settings`.execute(tx);
    const { payments } = JSON.parse(settings.rows[0]?.record ?? '{}') as {
      payments?: { codFee?: number };
    };
    const fee = Math.round((payments?.codFee ?? 0) * 100);
    await sql`update orders set cod_fee_offered = case when payment_method = 'cod' then cod_fee else ${sql.lit(fee)} end
      where status in ('pending', 'expired') or confirmed_by_payment = 1`.execute(tx);
    await sql`update orders set waived_cod_fee = ${fee} where id in (
      select e.order_id from order_events e join payments p on p.id = substr(e.dedupe_key, 10)
      where e.dedupe_key like 'paid-now:%' and p.status = 'received')`.execute(tx);
    // Whatever a confirmed order owed was on its labels.
    await sql`update orders set rest_on_delivery = 1
      where payment_method = 'cod' or (confirmed_at is not null and balance > 0)`.execute(tx);

    const { rows } = await sql<{ id: string }>`select id from orders
      where revision > 0 or paid > 0 or upi_reference is not null
        or id in (select order_id from documents) order by id`.execute(tx);
    for (const some of chunks(rows, 200))
      for (const order of await readOrders(
        tx,
        some.map(({ id }) => id),
      ))
        await convert(tx, order);
  },
};
