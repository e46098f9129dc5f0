import type { Migration } from '../src/platform/db';

export const connections: Migration = {
  name: '059-connections',
  sql: [
    `
    create table connections (
      id text primary key,
      name text not null,
      sealed text,
      retired_at integer
    );
    create unique index connections_current on connections (name) where retired_at is null;
    `,
  ],
};
