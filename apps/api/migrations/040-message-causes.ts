import type { Migration } from '../src/platform/db';

export const messageCauses: Migration = {
  name: '040-message-causes',
  sql: `
    -- The network or account whose unpaid order a message is about.
    alter table messages add column cause text;
    create index messages_by_cause on messages (cause, created_at) where cause is not null;
  `,
};
