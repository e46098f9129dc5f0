import type { Migration } from '../src/platform/db';

export const apiKeys: Migration = {
  name: '055-api-keys',
  sql: [
    `
    create table api_keys (
      id text primary key references users on delete cascade,
      secret_hash text not null unique,
      permissions text not null,
      last_used_at integer
    );
    `,
  ],
};
