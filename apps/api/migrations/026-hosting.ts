import { sql } from 'kysely';
import type { Migration } from '../src/platform/db';
import { newId } from '../src/platform/ids';

export const hosting: Migration = {
  name: '026-hosting',
  sql: `
    create table host_state (name text primary key, value text not null, set_at integer not null);
    create table unused_pictures (name text primary key, since integer not null);
  `,
  async fill(tx) {
    await sql`insert into host_state values ('shop-id', ${newId()}, ${tx.now})`.execute(tx);
  },
};
