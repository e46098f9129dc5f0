import type { Migration } from '../src/platform/db';

export const orders: Migration = {
  name: '004-orders',
  sql: `
    create table orders (
      id text primary key,
      number integer not null unique,
      token text not null unique,
      idempotency_key text unique,
      request_hash text,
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
      holder text, -- the hashed network address behind an unpaid order
      hold_until integer,
      confirmed_at integer,
      delivered_at integer,
      seen_at integer,
      created_at integer not null
    );
    create index orders_by_time on orders (created_at, number);
    create index orders_by_status on orders (status, created_at, number);
    create index orders_by_user on orders (user_id) where user_id is not null;
    create index orders_by_email on orders (email);
    create index orders_by_coupon on orders (coupon_code) where coupon_code is not null;
    create index orders_unseen on orders (confirmed_at) where seen_at is null;
    create index orders_held on orders (holder) where status = 'pending';

    create table order_lines (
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
      quantity integer not null check (quantity > 0),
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
      credited integer not null check (credited between 0 and total)
    );
    create index order_lines_by_order on order_lines (order_id);
    create index order_lines_by_product on order_lines (product_id);

    create table order_events (
      id text primary key,
      order_id text not null references orders,
      kind text not null,
      note text not null,
      actor_id text,
      dedupe_key text, -- makes a repeated request or notice count once
      created_at integer not null
    );
    create index order_events_by_order on order_events (order_id);
    create unique index order_events_once on order_events (order_id, dedupe_key) where dedupe_key is not null;
  `,
};
