import type { Migration } from '../src/platform/db';

export const categoryParents: Migration = {
  name: '028-category-parents',
  sql: `
    -- "Sarees" for a category that a file gave as "Sarees > Cotton".
    alter table categories add column imported_under text;
  `,
};
