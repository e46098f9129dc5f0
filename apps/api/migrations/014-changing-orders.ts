import { sql } from 'kysely';
import { chunks, groupBy } from '../src/platform/collections';
import type { Migration } from '../src/platform/db';

interface PackedLine {
  orderId: string;
  lineId: string;
  quantity: number;
  returned: number;
}

const money = (...names: string[]): string =>
  names
    .map((name) => `alter table orders add column ${name} integer not null default 0;`)
    .join('\n');

/** Each order that was packed gets one shipment, and keeps its amounts and documents as they stand. */
export const changingOrders: Migration = {
  name: '014-changing-orders',
  sql: [
    money(
      'returned_value',
      'shipping_allowance',
      'goodwill',
      'refunded_ahead',
      'uncharged',
      'refunding',
      'balance',
    ),
    `
    alter table orders add column upi_to_confirm integer not null default 0;
    alter table orders add column revision integer not null default 0;

    alter table order_lines add column gst_rule text;
    alter table order_lines add column allowance integer not null default 0;
    alter table order_lines add column invoiced integer not null default 0;

    alter table payments add column charged integer; -- if a gateway's offer or fee made it differ
    alter table payments add column removed_at integer; -- it was recorded in error
    alter table refunds add column purpose text;

    create table shipments (
      id text primary key,
      order_id text not null references orders,
      status text not null,
      lines text not null,
      courier text not null,
      tracking_number text not null,
      waived integer not null, -- refused with money owed, and so no longer charged for
      came_short integer not null, -- less cash came than it was to collect
      dispatched_at integer,
      delivered_at integer,
      created_at integer not null
    );
    create index shipments_by_order on shipments (order_id);

    create table amendments (
      id text primary key,
      order_id text not null references orders,
      status text not null,
      changes text not null, -- what was added, removed and returned
      difference integer not null,
      actor_id text,
      created_at integer not null
    );
    create index amendments_by_order on amendments (order_id);

    create table return_requests (
      id text primary key,
      order_id text not null references orders,
      kind text not null,
      status text not null,
      lines text not null,
      reason text not null,
      photos text not null,
      reply text not null,
      created_at integer not null
    );
    create index return_requests_by_order on return_requests (order_id);

    insert into shipments
      select id, id,
        case when status <> 'returned' then status when delivered_at is null then 'refused' else 'delivered' end,
        '[]', courier, tracking_number,
        case when status in ('refused', 'returned') and delivered_at is null and credited = total then 1 else 0 end,
        0,
        (select max(e.created_at) from order_events e where e.order_id = orders.id and e.kind = 'in-transit'),
        delivered_at, created_at
      from orders where status in ('packed', 'in-transit', 'delivered', 'refused', 'returned');

    update order_lines set invoiced = 1 where order_id in (select order_id from documents);
    update order_lines set allowance = credited
      where order_id not in (select id from orders where status in ('cancelled', 'expired'))
        and order_id not in (select order_id from shipments where waived = 1);

    update orders set
      revision = 1,
      balance = total - credited - paid + refunded,
      upi_to_confirm = case when payment_status = 'submitted' then 1 else 0 end,
      needs_attention = case when status = 'refused' then 1 else needs_attention end,
      refunding = (select coalesce(sum(amount), 0) from refunds where order_id = orders.id and refunds.status = 'pending'),
      returned_value = (
        select coalesce(sum((2 * (l.total - l.charges) * l.returned + l.quantity) / (2 * l.quantity)), 0)
        from order_lines l
        where l.order_id = orders.id and l.order_id not in (select order_id from shipments where waived = 1)
      );
    `,
    {
      // A line that is removed stays, with a quantity of nought.
      rebuild: 'order_lines',
      as: `
      id text primary key,
      order_id text not null references orders,
      parent_line_id text, -- set on an add-on: the line that it is for
      product_id text not null references products,
      variant_id text references variants,
      add_on_id text references add_ons,
      name text not null,
      variant_title text not null,
      slug text not null,
      code text not null,
      image text not null,
      measurements text not null,
      extra_days integer not null,
      unit text not null,
      quantity integer not null check (quantity >= 0),
      stock_taken integer not null check (stock_taken >= 0), -- what could still go back to stock
      returned integer not null check (returned between 0 and quantity),
      unit_price integer not null,
      amount integer not null,
      discount integer not null,
      charges integer not null, -- its share of shipping and the cash-on-delivery fee
      hsn text not null,
      tax_rate integer not null,
      tax integer not null,
      total integer not null,
      credited integer not null check (credited between 0 and total),
      gst_rule text,
      allowance integer not null, -- refunded for this line by name
      invoiced integer not null`,
    },
  ],
  async fill(tx) {
    const { rows } = await sql<PackedLine>`
      select order_id, id as line_id, quantity, returned from order_lines
      where parent_line_id is null and order_id in (select order_id from shipments) order by id`.execute(
      tx,
    );
    for (const batch of chunks([...groupBy(rows, (row) => row.orderId)], 200)) {
      const cases = batch.map(
        ([id, lines]) =>
          sql`when ${id} then ${JSON.stringify(lines.map(({ orderId, ...line }) => line))}`,
      );
      await sql`update shipments set lines = case id ${sql.join(cases, sql` `)} end
        where id in (${sql.join(batch.map(([id]) => id))})`.execute(tx);
    }
  },
};
