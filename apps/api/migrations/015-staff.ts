import type { Migration } from '../src/platform/db';

export const staff: Migration = {
  name: '015-staff',
  sql: [
    {
      rebuild: 'users',
      as: `
        id text primary key,
        name text not null,
        email text not null unique,
        email_verified_at integer,
        phone text,
        avatar text not null,
        password_hash text not null,
        role text not null, -- the program knows the roles
        created_at integer not null`,
    },
    `create table invitations (
      id text primary key,
      token_hash text not null unique,
      name text not null,
      role text not null,
      invited_by text not null references users on delete cascade,
      accepted_by text references users on delete cascade,
      expires_at integer not null
    );

    create table activity (
      id text primary key,
      kind text not null,
      actor_name text not null, -- as it was, since the account may go
      summary text not null,
      created_at integer not null
    );
    create index activity_by_kind on activity (kind, id);`,
  ],
};
