import type { Migration } from '../src/platform/db';

export const costs: Migration = {
  name: '021-costs',
  sql: `
    alter table variants add column cost integer; -- null when it is not known
    alter table variants add column barcode text not null default '';
    alter table products add column seo_title text not null default '';
    alter table products add column seo_description text not null default '';
  `,
};
