import type { Migration } from '../src/platform/db';

/** Brings the orders' states up to the ledger, and drops what it has replaced. */
export const ledgerAlone: Migration = {
  name: '032-ledger-alone',
  sql: [
    `
    update orders set payment_status = case when refunded = 0 then 'paid' else 'partially-refunded' end
      where courier_owes > 0 and balance = 0 and payment_status = 'due';
    update orders set payment_status = 'submitted', needs_attention = 1
      where id in (select order_id from payments where status = 'claimed');
    update orders set needs_attention = 1 where id in (
      select order_id from shipments where unsure = 1
      union
      select order_id from shipments join orders o on o.id = order_id where shipments.status = 'in-transit'
      group by order_id, o.balance having sum(collect) > 0 and sum(collect) > o.balance);
    -- An order's parts are looked for only once it has a revision.
    update orders set revision = 1 where revision = 0 and id in (select order_id from payments);

    -- A request's hash no longer follows the order of its fields. These keys still count, for whatever is sent with them.
    update request_keys set request_hash = '';

    drop table remittances;
    delete from order_events where kind = 'photo';
    drop index order_events_once;
    alter table order_events drop column dedupe_key;
    alter table shipments drop column came_short;
    `,
    {
      rebuild: 'refunds',
      as: `
      id text primary key,
      order_id text not null references orders,
      payment_id text references payments, -- null for one that the seller sent
      gateway_id text unique,
      amount integer not null check (amount > 0),
      status text not null check (status in ('pending', 'processed', 'failed')),
      purpose text,
      delayed integer not null,
      created_at integer not null`,
    },
    "update refunds set payment_id = null where gateway_id is null and status = 'processed'",
    {
      rebuild: 'orders',
      without: [
        ...['upi_reference', 'upi_to_confirm', 'upi_given_at', 'upi_overdue'],
        ...['shipping_allowance', 'goodwill', 'refunded_ahead'],
      ],
      as: `
      id text primary key,
      number integer not null unique,
      token text not null unique,
      user_id text references users on delete set null,
      customer_id text references customers,
      channel text not null,
      source text not null,
      campaign text not null,
      name text not null,
      email text not null,
      phone text not null,
      address text,
      collects integer not null,
      delivery_note text not null,
      gstin text not null,
      business_name text not null,
      billing_address text not null,
      lut text not null,
      shipping_bill text,
      shopper_note text not null,
      gift_message text not null,
      status text not null,
      payment_status text not null,
      payment_method text,
      rest_on_delivery integer,
      cod_fee_offered integer not null,
      waived_cod_fee integer,
      confirmed_by_payment integer not null,
      awaits text,
      risk text,
      advance integer not null,
      pay_now_rate integer not null,
      pay_now_discount integer not null,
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
      returned_value integer not null,
      paid integer not null,
      uncharged integer not null,
      refunded integer not null check (refunded between 0 and paid),
      refunding integer not null,
      balance integer not null,
      courier_owes integer not null check (courier_owes >= 0),
      courier text not null,
      tracking_number text not null,
      labels text not null,
      photos text not null,
      reminded integer not null,
      problem text not null,
      needs_attention integer not null,
      ip_hash text, -- where an unpaid order came from
      hold_until integer,
      confirmed_at integer,
      delivered_at integer,
      revision integer not null,
      seen_at integer,
      created_at integer not null`,
    },
    `
    create index orders_with_couriers on orders (created_at, number) where courier_owes > 0;
    create index orders_to_refund on orders (created_at, number) where balance < 0;
    `,
  ],
};
