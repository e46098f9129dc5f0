import type { Migration } from '../src/platform/db';

export const signIns: Migration = {
  name: '011-sign-ins',
  sql: `
    -- Browsers and networks from which an account was used, which a stranger's guesses do not block.
    create table known_sources (
      user_id text not null references users on delete cascade,
      source_hash text not null,
      seen_at integer not null,
      primary key (user_id, source_hash)
    );

    create table identities (
      issuer text not null,
      subject text not null,
      user_id text not null references users on delete cascade,
      created_at integer not null,
      primary key (issuer, subject),
      unique (user_id, issuer)
    );

    -- Set on a copy of a code whose guesses only the network that asked for it can spend.
    alter table one_time_secrets add column ip_hash text;
  `,
};
