import type { Migration } from '../src/platform/db';

export const formerVariants: Migration = {
  name: '068-former-variants',
  sql: [`alter table stock_levels add column former_ids text not null default '[]';`],
};
