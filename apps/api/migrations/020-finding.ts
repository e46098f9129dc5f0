import type { Migration } from '../src/platform/db';

export const finding: Migration = {
  name: '020-finding',
  sql: `
    alter table products add column tags text not null default '[]';
    alter table products add column video text not null default '';
    alter table products add column option_pictures text not null default '[]';

    create table missed_searches (
      words text primary key,
      times integer not null,
      last_at integer not null
    );
    create index missed_searches_by_time on missed_searches (last_at);
  `,
};
