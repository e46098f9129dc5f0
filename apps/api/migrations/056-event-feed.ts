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

    create table webhook_endpoints (
      id text primary key,
      url text not null,
      secret text not null,
      events text not null,
      read_to integer not null,
      stopped text,
      delivered_at integer,
      created_at integer not null
    );
    create table webhook_deliveries (
      id text primary key,
      endpoint_id text not null references webhook_endpoints on delete cascade,
      event text not null,
      status text not null,
      attempts integer not null,
      next_at integer,
      tried_at integer,
      answer integer,
      problem text,
      created_at integer not null
    );
    create index webhook_deliveries_by_endpoint on webhook_deliveries (endpoint_id, id);
    create index webhook_deliveries_due on webhook_deliveries (endpoint_id, next_at, id) where next_at is not null;
    `,
  ],
};
