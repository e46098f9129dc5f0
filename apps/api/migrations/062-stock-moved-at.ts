import type { Migration } from '../src/platform/db';

export const stockMovedAt: Migration = {
  name: '062-stock-moved-at',
  sql: ['alter table stock_levels add column moved_at integer not null default 0;'],
};
