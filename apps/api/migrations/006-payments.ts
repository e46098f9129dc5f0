import type { Migration } from '../src/platform/db';

export const payments: Migration = {
  name: '006-payments',
  sql: `
    create table payment_links (
      id text primary key, -- the gateway knows it as reference_id
      order_id text not null references orders,
      gateway_id text unique,
      url text not null,
      amount integer not null,
      status text not null check (status in ('creating', 'open', 'closed')),
      expires_at integer not null,
      created_at integer not null
    );
    create index payment_links_by_order on payment_links (order_id);

    create table payments (
      id text primary key,
      order_id text not null references orders,
      method text not null,
      reference text, -- the gateway's or the bank's, so that no payment counts twice
      amount integer not null check (amount > 0),
      created_at integer not null,
      unique (method, reference)
    );
    create index payments_by_order on payments (order_id);

    create table refunds (
      id text primary key,
      order_id text not null references orders,
      payment_id text not null references payments,
      gateway_id text unique,
      amount integer not null check (amount > 0),
      status text not null check (status in ('pending', 'processed', 'failed')),
      created_at integer not null
    );
    create index refunds_by_order on refunds (order_id);

    create table documents (
      id text primary key,
      order_id text not null references orders,
      kind text not null check (kind in ('invoice', 'receipt', 'credit-note')),
      number text not null unique,
      original_id text references documents, -- what a credit note corrects
      total integer not null,
      content text not null, -- everything that it prints, frozen
      issued_at integer not null
    );
    create index documents_by_order on documents (order_id);
    create index documents_by_time on documents (issued_at);

    create table coupons (
      id text primary key,
      code text not null unique,
      kind text not null check (kind in ('percent', 'amount')),
      value integer not null, -- hundredths of a percent, or paise
      minimum integer not null,
      free_shipping integer not null,
      starts_on text,
      ends_on text,
      max_uses integer,
      max_uses_per_customer integer,
      active integer not null,
      created_at integer not null
    );

    create table sales (
      id text primary key,
      name text not null,
      discount integer not null, -- hundredths of a percent
      category_ids text not null,
      product_ids text not null,
      starts_at integer not null,
      ends_at integer not null
    );

    create table price_history (
      id text primary key,
      variant_id text not null references variants,
      price integer not null,
      valid_from integer not null
    );
    create index price_history_by_variant on price_history (variant_id);
  `,
};
