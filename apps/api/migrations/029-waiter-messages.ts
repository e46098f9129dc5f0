import type { Migration } from '../src/platform/db';

export const waiterMessages: Migration = {
  name: '029-waiter-messages',
  sql: `
    -- Whose request an "it is back" message answers.
    alter table messages add column waiter_id text;
    create index messages_by_waiter on messages (waiter_id) where waiter_id is not null;
  `,
};
