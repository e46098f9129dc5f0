import type { Migration } from '../src/platform/db';

export const resellers: Migration = {
  name: '052-resellers',
  sql: `
    alter table customers add column reseller text not null default '';
    create index customers_resellers on customers (id) where reseller <> '';
    create table reseller_links (
      id text primary key, -- the customer's, with no key, as a restore keeps these rows
      token text not null unique
    );

    alter table orders add column sender text not null default '';
    alter table orders add column recipient_name text not null default '';
    alter table orders add column recipient_phone text not null default '';
    alter table orders add column reseller_discount integer not null default 0;
    alter table orders add column margin integer not null default 0;
    alter table orders add column margin_due integer not null default 0;
    create index orders_resold on orders (customer_id, margin_due) where sender <> '';
    alter table order_lines add column margin integer not null default 0;
  `,
};
