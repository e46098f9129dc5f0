import type { Migration } from '../src/platform/db';

export const accounts: Migration = {
  name: '002-accounts',
  sql: `
    create table users (
      id text primary key,
      name text not null,
      email text not null unique,
      email_verified_at integer,
      phone text,
      avatar text not null,
      password_hash text not null,
      role text not null check (role in ('user', 'admin', 'superadmin')),
      created_at integer not null
    );
    create index users_by_phone on users (phone) where phone is not null;
    create index users_staff on users (role) where role <> 'user';

    create table sessions (
      id text primary key, -- the hash of the cookie's value
      user_id text not null references users on delete cascade,
      expires_at integer not null,
      created_at integer not null
    );
    create index sessions_by_user on sessions (user_id);

    create table one_time_secrets (
      id text primary key,
      purpose text not null,
      user_id text references users on delete cascade,
      secret_hash text not null,
      attempts integer not null,
      expires_at integer not null
    );
    create index one_time_secrets_by_user on one_time_secrets (user_id, purpose);
    create index one_time_secrets_by_hash on one_time_secrets (secret_hash);

    create table addresses (
      id text primary key,
      user_id text not null references users on delete cascade,
      name text not null,
      phone text not null,
      line1 text not null,
      line2 text not null,
      city text not null,
      state text not null,
      pincode text not null,
      is_default integer not null,
      created_at integer not null
    );
    create index addresses_by_user on addresses (user_id);
  `,
};
