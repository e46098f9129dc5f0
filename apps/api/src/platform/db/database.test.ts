import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ON_POSTGRES } from '../../testing';
import { scratchDatabase } from '../../testing/database';
import { systemClock } from '../clock';
import { CachedRead, lastNumber, migrate, nextNumber, openPostgres, openSqlite } from './index';

const FIRST = {
  name: '001',
  sql: `
    create table counters (name text primary key, value integer not null);
    create table changes (topic text, subject text, revision integer, primary key (topic, subject));
  `,
};

let folder, scratch, db;
const open = () =>
  scratch.url
    ? openPostgres(scratch.url, systemClock, () => undefined)
    : openSqlite(join(folder, 'test.sqlite'), systemClock);

beforeAll(async () => {
  [folder, scratch] = await Promise.all([
    mkdtemp(join(tmpdir(), 'pallu-test-')),
    scratchDatabase(),
  ]);
  db = open();
  await migrate(db, [FIRST]);
});

afterAll(async () => {
  await db.destroy();
  await Promise.all([scratch.drop(), rm(folder, { recursive: true })]);
});

test('a failed transaction writes nothing, skips no number and has no effects', async () => {
  let effects = 0;
  const failing = db.transact(async (tx) => {
    await nextNumber(tx, 'series');
    tx.afterCommit(() => effects++);
    throw new Error('Stop');
  });
  await expect(failing).rejects.toThrow('Stop');
  const numbers = await Promise.all(
    Array.from({ length: 20 }, () => db.transact((tx) => nextNumber(tx, 'series'))),
  );
  expect([Math.max(...numbers), new Set(numbers).size, effects]).toEqual([20, 20, 0]);
});

test('the outer handle throws inside a transaction, instead of hanging', async () => {
  await expect(db.transact(() => lastNumber(db, 'series'))).rejects.toThrow(
    'use the transaction instead',
  );
});

test('large integers come back as numbers, and text is refused in their place', async () => {
  expect(await db.transact((tx) => nextNumber(tx, 'large', 2 ** 45))).toBe(2 ** 45);
  await expect(
    db.insertInto('counters').values({ name: 'text', value: 'many' }).execute(),
  ).rejects.toThrow();
});

test('a kept copy is loaded again only when its topic changes, from whichever process', async () => {
  const other = open();
  let loads = 0;
  const cached = new CachedRead(['prices'], async () => ++loads);
  const after = async (topic) => {
    await other.transact(async (tx) => tx.markChanged(topic, ['all']));
    return cached.read(db);
  };
  const seen = [await cached.read(db)];
  for (const topic of ['stock', 'prices', 'stock', 'prices', 'everything'])
    seen.push(await after(topic));
  expect(seen).toEqual([1, 1, 2, 2, 3, 4]);
  await other.destroy();
});

test('a transaction goes through after another process has added a column', async () => {
  const [mine, other] = [open(), open()];
  await sql`create table shapes (id text)`.execute(mine);
  await sql`insert into shapes values ('a')`.execute(mine);
  const read = () => mine.transact((tx) => tx.selectFrom('shapes').selectAll().execute());
  await read();
  await sql`alter table shapes add column note text`.execute(other);
  expect(await read()).toEqual([{ id: 'a', note: null }]);
  await Promise.all([mine.destroy(), other.destroy()]);
});

test('a failed migration leaves nothing behind, and a newer database is refused', async () => {
  const second = { name: '002', sql: 'create table notes (id text primary key);' };
  await expect(migrate(db, [FIRST, second, { name: '003', sql: 'not sql;' }])).rejects.toThrow();
  await migrate(db, [FIRST, second]);
  await expect(migrate(db, [FIRST])).rejects.toThrow('newer version');
});

test.runIf(!ON_POSTGRES)('a reopened SQLite file still syncs every commit', async () => {
  const again = open();
  const pragma = async (name) =>
    Object.values((await sql.raw(`select * from pragma_${name}`).execute(again)).rows[0])[0];
  expect(await Promise.all(['journal_mode', 'synchronous', 'foreign_keys'].map(pragma))).toEqual([
    'wal',
    2,
    1,
  ]);
  await again.destroy();
});

test.runIf(ON_POSTGRES)('a deadlock is retried', async () => {
  let arrived = 0;
  const cross = (first, second) =>
    db.transact(async (tx) => {
      await nextNumber(tx, first);
      for (arrived++; arrived < 2;) await new Promise(setImmediate);
      await nextNumber(tx, second);
    });
  await Promise.all([cross('a', 'b'), cross('b', 'a')]);
  expect([await lastNumber(db, 'a'), await lastNumber(db, 'b'), arrived]).toEqual([2, 2, 3]);
});
