import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { currentLanguage } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ON_POSTGRES } from '../../testing';
import { scratchDatabase } from '../../testing/database';
import { systemClock } from '../clock';
import {
  CachedRead,
  compiledOnce,
  insertAll,
  lastNumber,
  migrate,
  nextNumber,
  openPostgres,
  openSqlite,
} from './index';

const FIRST = {
  name: '001',
  sql: `
    create table counters (name text primary key, value integer not null);
    create table changes (topic text, subject text, revision integer, primary key (topic, subject));
    create table feed_events (sequence integer, type text, data text, created_at integer);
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

test('of transactions that come together, one that fails takes only its own writes with it', async () => {
  const other = open();
  const take = (language, fails) =>
    inLanguage(language, () =>
      db.transact(async (tx) => {
        const number = await nextNumber(tx, 'together');
        if (fails) throw new Error('Stop');
        return { number, language: currentLanguage() };
      }),
    ).then(
      async (taken) => ({
        ...taken,
        isKept: (await lastNumber(other, 'together')) >= taken.number,
      }),
      ({ message }) => message,
    );
  const [first, second, third, fourth] = await Promise.all([
    take('hi', true),
    take('ta'),
    take('hi', true),
    take('te'),
  ]);
  expect([first, second, third, fourth]).toMatchObject([
    'Stop',
    { language: 'ta', isKept: true },
    'Stop',
    { language: 'te', isKept: true },
  ]);
  expect([second.number, fourth.number].sort()).toEqual([1, 2]);
  await other.destroy();
});

test.runIf(!ON_POSTGRES)(
  'if a shared commit fails, all fail, and nobody has seen their rows',
  async () => {
    await sql`create table late (name text references counters deferrable initially deferred)`.execute(
      db,
    );
    let loads = 0;
    const cached = new CachedRead(['lost'], async () => ++loads);
    const change = async (tx) => tx.markChanged('lost', ['all']);
    // With this clock a group never runs out of time.
    vi.spyOn(performance, 'now').mockReturnValue(0);
    let begin;
    const begun = new Promise((resolve) => (begin = resolve));
    const outcomes = await Promise.allSettled([
      db.transact(async (tx) => {
        await nextNumber(tx, 'lost');
        await change(tx);
        begin();
      }),
      db.transact((tx) => cached.read(tx)),
      db.transact((tx) => sql`insert into late values ('nobody')`.execute(tx)),
      begun.then(() => lastNumber(db, 'lost')),
    ]);
    vi.restoreAllMocks();
    expect(outcomes.map(({ value, reason }) => reason?.code ?? value)).toEqual([
      ...Array(3).fill('SQLITE_CONSTRAINT_FOREIGNKEY'),
      0,
    ]);
    // This change gets the revision that the lost one had.
    await db.transact(change);
    expect(await cached.read(db)).toBe(2);
  },
);

test('an insert that fails gives its own error, and nothing is committed', async () => {
  const row = { name: 'twice', value: 1 };
  for (const next of [() => undefined, (tx) => lastNumber(tx, 'twice')]) {
    const failing = db.transact(async (tx) => {
      await insertAll(tx, 'counters', [row]);
      await insertAll(tx, 'counters', [row]);
      await next(tx);
    });
    await expect(failing).rejects.toThrow(/unique/i);
    expect(await lastNumber(db, 'twice')).toBe(0);
  }
});

test('a query is built once for each shape, and runs with each caller’s values', async () => {
  let builds = 0;
  const join = compiledOnce((_, { words, last = '.' }) => {
    builds++;
    const parts = [...words, last].map((word) => sql`cast(${word} as text)`);
    return sql`select ${sql.join(parts, sql` || `)} as ${sql.id('joinedUp')}`;
  });
  const rows = [];
  for (const input of [
    { words: ['a', 'b'] },
    { words: ['c', 'd'] },
    { words: ['e'] },
    { words: ['f'], last: '!' },
    { words: ['g'], last: null },
  ])
    rows.push(...(await join(db, input)));
  expect(rows.map(({ joinedUp }) => joinedUp)).toEqual(['ab.', 'cd.', 'e.', 'f!', null]);
  expect(builds).toBe(3);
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
