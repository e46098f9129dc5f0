import { join } from 'node:path';
import { scratchFolder } from '@pallu/tooling/testing';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { ON_POSTGRES } from '../../testing';
import { scratchDatabase } from '../../testing/database';
import { systemClock } from '../clock';
import { migrate, openPostgres, openSqlite } from './index';
import { listTables } from './schema';

const FIRST = {
  name: '001',
  sql: `
    create table users (id text primary key, role text not null check (role = 'user'), boss text references users);
    create unique index one_each on users (boss) where boss is not null;
    create table addresses (id text primary key, user_id text not null references users on delete cascade);
    create table orders (id text primary key, user_id text references users on delete set null);
    insert into users values ('b', 'user', null), ('a', 'user', 'b');
    insert into addresses values ('home', 'a');
    insert into orders values ('first', 'a');
  `,
};

async function stockedDatabase() {
  const scratch = await scratchDatabase();
  const db = scratch.url
    ? openPostgres(scratch.url, systemClock, () => undefined)
    : openSqlite(join(scratchFolder(onTestFinished), 'test.sqlite'), systemClock);
  onTestFinished(() => db.destroy().then(scratch.drop));
  await migrate(db, [FIRST]);
  const run = async (statement) => (await sql.raw(statement).execute(db)).rows;
  return {
    db,
    run,
    upgrade: (...steps) => migrate(db, [FIRST, { name: '002', sql: steps }]),
    rows: () =>
      Promise.all(
        ['users', 'addresses', 'orders'].map((table) => run(`select * from ${table} order by id`)),
      ),
  };
}

test('a rebuilt table keeps its rows, its indexes and the keys that refer to it', async () => {
  const { run, upgrade, rows } = await stockedDatabase();
  const before = await rows();
  await upgrade({
    rebuild: 'users',
    as: "id text primary key, role text not null check (role in ('user', 'packer')), boss text references users",
  });
  expect(await rows()).toEqual(before);

  await run("insert into users values ('c', 'packer', null)");
  await expect(run("insert into users values ('d', 'user', 'b')")).rejects.toThrow(/unique/i);
  await expect(run("insert into orders values ('second', 'nobody')")).rejects.toThrow(
    /foreign key/i,
  );
  await run("delete from users where id = 'a'");
  expect((await rows()).slice(1)).toEqual([[], [{ id: 'first', userId: null }]]);
});

test.each([
  ['loses a column', { rebuild: 'users', as: 'id text primary key, role text' }, /boss/],
  [
    'leaves a row without its parent',
    "update orders set user_id = 'nobody'",
    /without their users|foreign key/,
  ],
])('a migration that %s changes nothing', async (_fault, step, cause) => {
  const { run, upgrade, rows } = await stockedDatabase();
  const before = await rows();
  await expect(upgrade(step)).rejects.toThrow(cause);
  expect(await rows()).toEqual(before);
  await expect(run("insert into orders values ('second', 'nobody')")).rejects.toThrow(
    /foreign key/i,
  );
});

test('a step may be for one database, and tables are listed as they now are', async () => {
  const { db, upgrade } = await stockedDatabase();
  await upgrade(
    { sqlite: 'create table on_sqlite (id text)', postgres: 'create table on_postgres (id bytea)' },
    'alter table orders rename to bookings; \n drop table addresses',
  );
  expect(await listTables(db)).toEqual([
    'users',
    'bookings',
    'migrations',
    ON_POSTGRES ? 'on_postgres' : 'on_sqlite',
  ]);
});
