import type { Migration } from '../src/platform/db';

export const names: Migration = {
  name: '009-names',
  sql: `
    alter table sales rename to promotions;
    alter table orders rename column holder to ip_hash;
  `,
};
