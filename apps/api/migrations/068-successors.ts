import type { Migration } from '../src/platform/db';

export const successors: Migration = {
  name: '068-successors',
  sql: [
    `
    alter table stock_levels add column successor_id text;
    create index stock_levels_by_successor on stock_levels (successor_id) where successor_id is not null;
    `,
  ],
};
