import type { Migration } from '../src/platform/db';

export const orderTable: Migration = {
  name: '013-orders',
  sql: [
    `
    alter table orders add column needs_attention integer not null default 0;
    update orders set needs_attention = 1
      where (address is null and status in ('processing', 'packed'))
        or payment_status = 'submitted'
        or paid - refunded > total - credited
        or problem <> '';
    `,
    {
      rebuild: 'orders',
      without: ['idempotency_key', 'request_hash'],
      as: `
      id text primary key,
      number integer not null unique,
      token text not null unique,
      user_id text references users on delete set null,
      channel text not null,
      name text not null,
      email text not null,
      phone text not null,
      address text,
      status text not null,
      payment_status text not null,
      payment_method text,
      upi_reference text unique,
      tax_mode text not null,
      seller_state text not null,
      seller_gstin text not null,
      coupon_code text,
      subtotal integer not null,
      discount integer not null,
      shipping integer not null,
      cod_fee integer not null,
      tax integer not null,
      total integer not null check (total >= 0),
      credited integer not null check (credited between 0 and total),
      paid integer not null,
      refunded integer not null check (refunded between 0 and paid),
      courier text not null,
      tracking_number text not null,
      problem text not null,
      needs_attention integer not null,
      ip_hash text, -- where an unpaid order came from
      hold_until integer,
      confirmed_at integer,
      delivered_at integer,
      seen_at integer,
      created_at integer not null`,
    },
    'create index orders_needing_attention on orders (created_at, number) where needs_attention = 1',
  ],
};
