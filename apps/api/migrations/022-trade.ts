import type { Migration } from '../src/platform/db';

export const trade: Migration = {
  name: '022-trade',
  sql: `
    alter table addresses add column country text not null default 'IN';

    alter table orders add column gstin text not null default '';
    alter table orders add column business_name text not null default '';
    alter table orders add column billing_address text not null default '';
    alter table orders add column collects integer not null default 0;
    alter table orders add column delivery_note text not null default '';
    alter table orders add column lut text not null default '';
    alter table orders add column shipping_bill text;

    alter table customers add column gstin text not null default '';
    alter table customers add column business_name text not null default '';
    alter table customers add column billing_address text not null default '';
  `,
};
