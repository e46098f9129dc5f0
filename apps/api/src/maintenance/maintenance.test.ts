import { mkdir, open, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DAY } from '@pallu/rules';
import { scratchFolder } from '@pallu/tooling/testing';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations';
import { loadConfig } from '../config';
import { documentSeries } from '../modules/books/invoices';
import { systemClock } from '../platform/clock';
import { appliedMigrations, lastNumber, migrate, openSqlite } from '../platform/db';
import { ok, ON_POSTGRES, OWNER, startTestShop } from '../testing';
import { scratchDatabase } from '../testing/database';
import { expectStockToEqualItsLedger, orderActions } from '../testing/orders';
import { backUpShop, copyToPostgres, resetPassword } from './commands';
import { connect, openDatabase, using } from './open-database';
import { restoreShop } from './restore';

async function start(options?) {
  const shop = await startTestShop(options);
  onTestFinished(() => shop.close());
  return shop;
}

/** A shop with a picture, a product, and an order that has a receipt and a credit note. */
async function trade(shop) {
  const { place, steps } = orderActions(shop);
  const photo = await sharp({ create: { width: 20, height: 30, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { secure_url: image } = await ok(shop.owner.upload('/api/uploads', 'photo.png', photo));
  const saree = await shop.addProduct({ name: 'கமலா Saree', image, stock: 5 });
  return { saree, order: await steps(await place([saree]), 'dispatch', 'refuse') };
}

async function emptyPlace() {
  const database = await scratchDatabase();
  onTestFinished(() => database.drop());
  return loadConfig({ DATA_DIR: scratchFolder(onTestFinished), DATABASE_URL: database.url });
}

function lastOrderIn(config) {
  return using(connect(config, systemClock), (db) => lastNumber(db, 'order'));
}

test('a running shop is backed up and restored, pictures and all, and shows it at once', async () => {
  const shop = await start();
  const { saree, order } = await trade(shop);
  const { folder, pictures } = await backUpShop(shop.config);
  expect(pictures).toBe(1);

  await orderActions(shop).place([saree]);
  await shop.addProduct({ name: 'Later Dupatta' });
  expect(await ok(shop.guest.get('/api/products/search?q=later'))).toHaveLength(1);
  await rm(join(shop.config.dataDir, 'media'), { recursive: true });

  const { totals, replaced } = await restoreShop(shop.config, folder);
  expect(totals.orders).toMatchObject({ rows: 1, total: 200_000 });
  expect(await ok(shop.guest.get('/api/products'))).toMatchObject([{ name: saree.name, stock: 4 }]);
  expect(await ok(shop.guest.get('/api/products/search?q=later'))).toEqual([]);
  expect((await shop.guest.get(saree.image)).status).toBe(200);
  expect((await shop.owner.get('/api/orders')).status).toBe(401);
  await ok(shop.owner.post('/api/auth/login', OWNER));
  expect(await orderActions(shop).reread(order)).toEqual(order);
  await expectStockToEqualItsLedger(shop.db);

  expect((await restoreShop(shop.config, replaced)).totals.orders.rows).toBe(2);
});

test('no order or invoice number is given out again after a restore', async () => {
  const shop = await start();
  const { place, steps } = orderActions(shop);
  const { saree } = await trade(shop);
  const { folder } = await backUpShop(shop.config);
  const sell = async () => {
    const { number, documents } = await steps(await place([saree]), 'dispatch');
    return [number, documents[0].number.slice(-1)];
  };
  const listed = async () =>
    (await shop.owner.get('/api/orders?page=1')).headers.get('x-total-count');

  for (const next of [2, 3, 4]) {
    expect([await sell(), await listed()]).toEqual([[1000 + next, `${next}`], '2']);
    await restoreShop(shop.config, folder);
    await ok(shop.owner.post('/api/auth/login', OWNER));
  }
});

test('on a new machine the numbers jump, unless the shop stopped at the backup', async () => {
  const shop = await start();
  await trade(shop);
  const { folder } = await backUpShop(shop.config);
  for (const [isLast, last] of [
    [false, 10_001],
    [true, 1],
  ]) {
    const config = await emptyPlace();
    expect(await restoreShop(config, folder, { isLast })).toMatchObject({ keptAccess: false });
    const lastIn = (series) => using(connect(config, systemClock), (db) => lastNumber(db, series));
    expect([await lastIn('order'), await lastIn(documentSeries(Date.now())[0])]).toEqual([
      last,
      last - 1,
    ]);
  }
});

test('while the database is held, writes get a clear refusal and the shop can be browsed', async () => {
  const shop = await start({ env: { RATE_LIMITS: 'on', LOG_LEVEL: 'silent' } });
  const saree = await shop.addProduct();
  const { tryOrder } = orderActions(shop);
  const other = await connect(shop.config, systemClock);
  onTestFinished(() => other.destroy());

  async function whileAlone() {
    // More than PostgreSQL's pool has connections.
    const orders = Promise.all(Array.from({ length: 15 }, () => tryOrder([saree])));
    for (const path of ['products', 'rates', 'health']) await ok(shop.guest.get(`/api/${path}`));
    for (const { status, body } of await orders)
      expect([status, body.message]).toEqual([503, expect.stringContaining('nothing was saved')]);
  }
  await other.transact(async () => undefined, { whileAlone });
  expect((await ok(tryOrder([saree]))).order.number).toBe(1001);
});

test('a backup mends a lost picture from an earlier one, or else names it', async () => {
  const shop = await start({ env: { DAILY_BACKUP: 'on', LOG_LEVEL: 'silent' } });
  const name = basename((await trade(shop)).saree.image);
  const fileIn = (folder) => join(folder, 'media', name);
  const live = fileIn(shop.config.dataDir);
  const whole = await readFile(live);
  const [first, second] = [await backUpShop(shop.config), await backUpShop(shop.config)];
  expect(first).toMatchObject({ pictures: 1, lacking: [] });
  expect((await stat(fileIn(second.folder))).ino).toBe((await stat(fileIn(first.folder))).ino);
  const elsewhere = await backUpShop(shop.config, scratchFolder(onTestFinished));

  for (const damage of [() => truncate(live), () => rm(live)]) {
    await damage();
    expect(await backUpShop(shop.config)).toMatchObject({ pictures: 1, lacking: [] });
    expect(await readFile(live)).toEqual(whole);

    await damage();
    await rm(join(shop.config.dataDir, 'backups'), { recursive: true });
    const lacking = await backUpShop(shop.config);
    expect(lacking).toMatchObject({ pictures: 0, lacking: [name] });
    expect((await restoreShop(shop.config, lacking.folder)).lacking).toEqual([name]);
    expect((await restoreShop(shop.config, elsewhere.folder)).lacking).toEqual([]);
    expect(await readFile(live)).toEqual(whole);
  }

  await rm(live);
  await rm(join(shop.config.dataDir, 'backups'), { recursive: true });
  await shop.wait(DAY);
  expect(shop.inbox.messages({ subject: 'pictures are missing' })[0].text).toContain(name);
});

test('a damaged or missing backup changes nothing', async () => {
  const shop = await start();
  await shop.addProduct();
  const { folder } = await backUpShop(shop.config);
  expect(() => backUpShop(shop.config, folder)).toThrow('is not empty');
  await writeFile(
    join(folder, 'pallu.sqlite'),
    'not a database, though long enough to be taken for the start of one',
  );
  await expect(restoreShop(shop.config, folder)).rejects.toThrow('cannot be read');
  await writeFile(join(folder, 'pallu.sqlite'), '');
  await expect(restoreShop(shop.config, folder)).rejects.toThrow('no owner');
  await expect(restoreShop(shop.config, join(folder, 'media'))).rejects.toThrow('is not a backup');
  expect(await ok(shop.guest.get('/api/products'))).toHaveLength(1);
});

test.runIf(!ON_POSTGRES)('a backup replaces a damaged file, which is kept', async () => {
  const shop = await start();
  await trade(shop);
  const config = await emptyPlace();
  await writeFile(join(config.dataDir, 'pallu.sqlite'), 'x'.repeat(5000));
  const { totals, replaced, wasDamaged } = await restoreShop(
    config,
    (await backUpShop(shop.config)).folder,
  );
  expect([totals.documents.rows, wasDamaged, await readdir(replaced)]).toEqual([
    2,
    true,
    ['pallu.sqlite'],
  ]);
  // Nothing of the file says how far its numbers went.
  expect(await lastOrderIn(config)).toBe(10_001);
});

test.runIf(!ON_POSTGRES)(
  'numbers go on from a damaged file whose counters can be read',
  async () => {
    const config = await emptyPlace();
    const shop = await startTestShop({ env: { DATA_DIR: config.dataDir } });
    const { saree } = await trade(shop);
    const { folder } = await backUpShop(shop.config);
    await orderActions(shop).place([saree]);
    const { rows } = await sql`select rootpage from sqlite_schema where name = 'orders'`.execute(
      shop.db,
    );
    await shop.close();
    const file = await open(join(config.dataDir, 'pallu.sqlite'), 'r+');
    await file.write('x'.repeat(4096), (rows[0].rootpage - 1) * 4096).finally(() => file.close());

    const running = openSqlite(join(config.dataDir, 'pallu.sqlite'), systemClock);
    await sql`select * from counters`.execute(running);
    await expect(restoreShop(config, folder)).rejects.toThrow('Stop the shop first');
    await running.destroy();
    expect((await restoreShop(config, folder)).wasDamaged).toBe(true);
    expect(await lastOrderIn(config)).toBe(2);
  },
);

test.runIf(!ON_POSTGRES)('a SQLite shop keeps its last fourteen daily backups', async () => {
  const shop = await start({ env: { DAILY_BACKUP: '' } });
  const backups = join(shop.config.dataDir, 'backups');
  for (let day = 0; day < 14; day++) await shop.wait(DAY);
  await mkdir(join(backups, 'daily-2026-11-10T00-00-00-000Z.partial'));
  await shop.wait(DAY);
  const kept = await readdir(backups);
  expect([kept.length, kept[0].slice(0, 16)]).toEqual([14, 'daily-2026-11-04']);
  expect(kept.join()).not.toContain('partial');
});

test('a clock that was a year ahead for a moment does not put off the next backup', async () => {
  const shop = await start({ env: { DAILY_BACKUP: 'on' } });
  await shop.wait(365 * DAY);
  await shop.wait(-365 * DAY);
  await shop.wait(DAY);
  const days = (await readdir(join(shop.config.dataDir, 'backups'))).map((name) =>
    name.slice(6, 16),
  );
  expect(days).toContain('2026-11-03');
});

test('an older database is backed up and then upgraded, and a newer one is refused', async () => {
  const config = await emptyPlace();
  const older = await connect(config, systemClock);
  await migrate(older, migrations.slice(0, -1)).finally(() => older.destroy());

  const upgraded = await openDatabase(config, systemClock);
  expect(await appliedMigrations(upgraded, migrations)).toEqual(migrations);
  const [name] = await readdir(join(config.dataDir, 'backups'));
  const backup = openSqlite(join(config.dataDir, 'backups', name, 'pallu.sqlite'), systemClock);
  expect(await appliedMigrations(backup, migrations).finally(() => backup.destroy())).toEqual(
    migrations.slice(0, -1),
  );

  await upgraded.insertInto('migrations').values({ name: '999-future', appliedAt: 0 }).execute();
  await upgraded.destroy();
  await expect(openDatabase(config, systemClock)).rejects.toThrow('newer version of Pallu');
});

test.runIf(ON_POSTGRES)(
  'a SQLite shop moves to PostgreSQL once it is stopped, and trades on',
  async () => {
    const dataDir = scratchFolder(onTestFinished);
    const before = await startTestShop({ env: { DATA_DIR: dataDir, DATABASE_URL: '' } });
    const { saree, order } = await trade(before);
    const config = { ...(await emptyPlace()), dataDir };
    expect(() => copyToPostgres(config)).toThrow('Stop the shop first');
    await before.close();

    const bytes = await readFile(join(dataDir, 'pallu.sqlite'));
    expect((await copyToPostgres(config)).stock_levels).toEqual({ rows: 1, quantity: 4 });
    expect((await readFile(join(dataDir, 'pallu.sqlite'))).equals(bytes)).toBe(true);
    await expect(copyToPostgres(config)).rejects.toThrow('already holds a shop');
    const after = await start({ env: { DATA_DIR: dataDir, DATABASE_URL: config.databaseUrl } });
    const { place, reread } = orderActions(after);
    expect((await reread(order)).documents).toEqual(order.documents);
    expect((await place([saree])).number).toBe(order.number + 1);
  },
);

test('an owner who is locked out gets a new password', async () => {
  const shop = await start({ env: { RATE_LIMITS: 'on' } });
  const signIn = (password) => shop.guest.post('/api/auth/login', { email: OWNER.email, password });
  for (let guess = 0; guess < 10; guess++) await signIn('forgotten');
  expect((await signIn(OWNER.password)).status).toBe(429);
  await expect(resetPassword(shop.config, 'nobody@example.com')).rejects.toThrow('No account');
  expect((await signIn((await resetPassword(shop.config)).password)).status).toBe(200);
  expect((await shop.owner.get('/api/orders')).status).toBe(401);
});
