import type { Migration } from '../src/platform/db';

export const storeCredit: Migration = {
  name: '053-store-credit',
  sql: [
    {
      rebuild: 'money_movements',
      as: `
      id text primary key,
      order_id text references orders,
      shipment_id text, -- no key, as a movement outlives a parcel that was put back on the shelf
      payment_id text references payments,
      kind text not null,
      provider text not null,
      from_account text not null,
      to_account text not null check (to_account <> from_account),
      amount integer not null check (amount > 0),
      reference text not null,
      actor_id text,
      created_at integer not null,
      carried integer not null default 0`,
    },
    `
    alter table money_movements add column customer_id text; -- no key, as it outlives one who is erased
    create index money_movements_of_credit on money_movements (customer_id) where customer_id is not null;
    alter table refunds add column to_credit integer not null default 0;
    create table credit_links (
      id text primary key, -- the customer's, with no key, as a restore keeps these rows
      token text not null unique
    );
    `,
  ],
};
