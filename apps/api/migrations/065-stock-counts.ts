import type { Migration } from '../src/platform/db';

export const stockCounts: Migration = {
  name: '065-stock-counts',
  sql: [
    `
    alter table stock_levels add column opened_at integer not null default 0;
    alter table stock_levels add column counted_at integer not null default 0;
    alter table stock_levels add column heir_id text;
    update stock_levels set
      opened_at = coalesce((select min(valid_from) from price_history
        where price_history.variant_id = stock_levels.variant_id), 0),
      counted_at = coalesce((select max(created_at) from stock_movements
        where stock_movements.variant_id = stock_levels.variant_id and reason in ('edit', 'import')), 0);
    `,
  ],
};
