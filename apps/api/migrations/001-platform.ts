import type { Migration } from '../src/platform/db';

export const platform: Migration = {
  name: '001-platform',
  sql: `
    create table counters (name text primary key, value integer not null);

    create table changes (
      topic text not null,
      subject text not null,
      revision integer not null,
      primary key (topic, subject)
    );
    create index changes_by_revision on changes (revision);

    create table jobs (
      id text primary key,
      kind text not null,
      payload text not null,
      dedupe_key text unique,
      run_at integer not null,
      attempts integer not null,
      last_error text,
      failed_at integer,
      created_at integer not null
    );
    create index jobs_due on jobs (run_at, kind) where failed_at is null;

    create table rate_limits (
      bucket text primary key,
      hits integer not null,
      resets_at integer not null
    );

    create table settings (id integer primary key check (id = 1), record text not null);
  `,
};
