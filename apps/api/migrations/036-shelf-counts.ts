import type { Migration } from '../src/platform/db';

export const shelfCounts: Migration = {
  name: '036-shelf-counts',
  sql: `
    -- How much more was ordered than a count found on the shelf.
    alter table stock_levels add column shortfall integer not null default 0;

    -- The time that an import's counts are true of.
    alter table moves add column previewed_at integer not null default 0;
    update moves set previewed_at = created_at;

    create table dry_runs (
      files_hash text primary key,
      created_at integer not null
    );
  `,
};
