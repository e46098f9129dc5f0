import type { Migration } from '../src/platform/db';

export const liveEvents: Migration = {
  name: '010-live-events',
  sql: [
    {
      // Where Socket.IO's adapter passes a large event between processes. It fixes the shape.
      postgres: `create table if not exists socket_io_attachments (
        id bigserial unique,
        created_at timestamptz default now(),
        payload bytea
      )`,
    },
  ],
};
