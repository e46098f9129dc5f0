import type { Migration } from '../src/platform/db';

export const screenshots: Migration = {
  name: '045-screenshots',
  sql: `
    create table screenshots (
      id text primary key,
      order_id text not null references orders (id),
      hash text not null,
      created_at integer not null,
      content text not null
    );
    create index screenshots_by_order on screenshots (order_id);
    create index screenshots_by_hash on screenshots (hash);

    alter table payments add column screenshot_id text;
    create index payments_by_screenshot on payments (screenshot_id) where screenshot_id is not null;
  `,
};
