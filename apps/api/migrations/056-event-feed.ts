import type { Migration } from '../src/platform/db';

export const eventFeed: Migration = {
  name: '056-event-feed',
  sql: [
    `
    create table feed_events (
      sequence integer primary key,
      type text not null,
      data text not null,
      created_at integer not null
    );
    -- The last event of each type that has been swept away.
    create table feed_floors (type text primary key, sequence integer not null);
    `,
  ],
};
