import type { Migration } from '../src/platform/db';

export const waiterNetworks: Migration = {
  name: '041-waiter-networks',
  sql: `
    -- The network that asked, whose messages are limited together.
    alter table waiters add column ip_hash text;
  `,
};
