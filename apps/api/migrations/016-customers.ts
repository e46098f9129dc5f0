import { sql } from 'kysely';
import type { Migration, Tx } from '../src/platform/db';

// Release 1 kept ten Indian digits, or nothing.
const KEY = `case when phone <> '' then '+91' || phone else email end`;

/** A customer takes the id of the first order, and the latest name and email that were given. */
async function fillCustomers(tx: Tx): Promise<void> {
  const latest = (column: string): ReturnType<typeof sql.raw> =>
    sql.raw(`coalesce((select ${column} from orders where customer_id = customers.id and ${column} <> ''
      order by created_at desc, number desc limit 1), '')`);
  await sql`
    insert into customers (id, key, name, email, note, prepaid_only, blocked, revision, active_at, created_at)
    select min(id), ${sql.raw(KEY)}, '', '', '', 0, 0, 0, max(created_at), min(created_at)
    from orders where phone <> '' or email <> '' group by 2`.execute(tx);
  await sql`update orders set customer_id = (
    select id from customers
    where key = case when orders.phone <> '' then '+91' || orders.phone else orders.email end)`.execute(
    tx,
  );
  await sql`update customers set name = ${latest('name')}, email = ${latest('email')}`.execute(tx);
}

export const customers: Migration = {
  name: '016-customers',
  sql: `
    create table customers (
      id text primary key,
      key text not null unique check (key <> ''), -- a phone in E.164, else an email
      name text not null,
      email text not null,
      note text not null,
      prepaid_only integer not null,
      blocked integer not null,
      merged_into text, -- the record that this key now leads to
      revision integer not null,
      active_at integer not null,
      created_at integer not null
    );
    create index customers_by_activity on customers (active_at, id);
    create index customers_merged on customers (merged_into) where merged_into is not null;

    alter table orders add column customer_id text references customers;
    alter table orders add column shopper_note text not null default '';
    alter table orders add column gift_message text not null default '';
    alter table orders add column awaits text; -- what cash on delivery needs before it is confirmed
    alter table orders add column risk text;
    alter table orders add column advance integer not null default 0;
    alter table orders add column pay_now_rate integer not null default 0;
    alter table orders add column pay_now_discount integer not null default 0;
    alter table orders add column upi_given_at integer;
    alter table orders add column upi_overdue integer not null default 0;

    update orders set upi_given_at = coalesce(
      (select max(e.created_at) from order_events e where e.order_id = orders.id and e.kind = 'upi-reference'),
      created_at)
    where upi_to_confirm = 1;

    -- It has every column that a customer's figures need.
    create index orders_by_customer on orders (customer_id, created_at, number, confirmed_at, status, total, credited);
    drop index orders_held;
    create index orders_held on orders (ip_hash) where ip_hash is not null;
    create index shipments_refused on shipments (order_id) where status = 'refused';

    create table floods (
      ip_hash text primary key,
      noticed_at integer not null,
      closed_until integer -- set when the seller has cancelled its orders
    );

    create table waiters (
      id text primary key,
      product_id text references products on delete cascade,
      variant_id text references variants on delete cascade,
      lot_id text references lots on delete cascade,
      subject text not null, -- the most exact of those three
      key text not null, -- as a customer's
      email text not null,
      told_at integer,
      created_at integer not null
    );
    create unique index waiters_once on waiters (subject, key) where told_at is null;
    create index waiters_by_subject on waiters (subject);
    create index waiters_by_key on waiters (key);
  `,
  fill: fillCustomers,
};
