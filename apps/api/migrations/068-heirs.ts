import type { Migration } from '../src/platform/db';

export const heirs: Migration = {
  name: '068-heirs',
  sql: [`create index stock_levels_by_heir on stock_levels (heir_id) where heir_id is not null;`],
};
