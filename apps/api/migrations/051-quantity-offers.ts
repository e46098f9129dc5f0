import type { Migration } from '../src/platform/db';

export const quantityOffers: Migration = {
  name: '051-quantity-offers',
  sql: `
    alter table promotions add column quantity integer not null default 1;
    alter table promotions add column price integer not null default 0;
    alter table order_lines add column offers text;
    alter table order_lines add column offer_discount integer not null default 0;
  `,
};
