import type { Migration } from '../src/platform/db';

export const skuChanges: Migration = {
  name: '068-sku-changes',
  sql: [`alter table stock_levels add column sku_changed_at integer not null default 0;`],
};
