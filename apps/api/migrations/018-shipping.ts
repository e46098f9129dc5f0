import type { Migration } from '../src/platform/db';

export const shipping: Migration = {
  name: '018-shipping',
  sql: `
    -- Grams, of a piece or of a metre.
    alter table products add column weight integer;
    alter table categories add column weight integer;

    alter table order_lines add column stitched integer not null default 0;
    create index orders_by_payment on orders (payment_status, created_at, number);

    alter table shipments add column tracking_url text not null default '';
    create index shipments_by_status on shipments (status, dispatched_at);
    create index shipments_by_dispatch on shipments (dispatched_at) where dispatched_at is not null;
    create index shipments_by_number on shipments (ltrim(upper(replace(tracking_number, ' ', '')), '0'));

    create table bookings (
      id text primary key,
      order_id text not null references orders,
      shipment_id text, -- no key, as a booking outlives a parcel that was unpacked; null for a return
      slot text unique, -- what it holds against a second booking; null once it is cancelled
      reference text not null unique,
      consignment text not null,
      status text not null,
      remote_order_id text,
      remote_shipment_id text,
      courier_id text not null,
      courier text not null,
      cost integer not null,
      tracking_number text not null,
      tracking_url text not null,
      pickup text not null,
      news text not null,
      problem text not null,
      failures_answered integer not null,
      busy_until integer not null,
      created_at integer not null
    );
    create index bookings_by_order on bookings (order_id);
    create index bookings_by_status on bookings (status);
    create index bookings_by_number on bookings (tracking_number);

    -- Kept so that no process tries a refused password again, which would lock the account.
    create table refused_sign_ins (
      service text primary key,
      refused_at integer not null
    );

    create table remittances (
      id text primary key,
      order_id text not null references orders,
      shipment_id text not null,
      payment_id text not null references payments,
      reference text not null,
      amount integer not null,
      created_at integer not null
    );
    create index remittances_by_order on remittances (order_id);
  `,
};
