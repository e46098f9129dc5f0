import type { Migration } from '../src/platform/db';

export const linkKeys: Migration = {
  name: '066-link-keys',
  sql: [
    `
    alter table payment_links add column mode text not null default '';
    alter table payment_links add column is_unknown integer not null default 0;
    `,
  ],
};
