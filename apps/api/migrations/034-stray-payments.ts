import type { Migration } from '../src/platform/db';

export const strayPayments: Migration = {
  name: '034-stray-payments',
  sql: `
    create table stray_payments (
      id text primary key, -- the gateway's
      amount integer not null,
      done_at integer
    );
  `,
};
