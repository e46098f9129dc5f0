import type { Migration } from '../src/platform/db';

export const passkeys: Migration = {
  name: '060-passkeys',
  sql: [
    `
    create table passkeys (
      id text primary key,
      user_id text not null references users on delete cascade,
      credential_id text not null unique,
      public_key text not null,
      counter integer not null,
      host text not null,
      name text not null,
      created_at integer not null,
      last_used_at integer
    );
    create index passkeys_by_user on passkeys (user_id);

    create table recovery_codes (
      user_id text not null references users on delete cascade,
      code_hash text not null,
      primary key (user_id, code_hash)
    );

    alter table sessions add column proved_at integer;
    `,
  ],
};
