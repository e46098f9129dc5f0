import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '@pallu/rules';
import { scratchFolder } from '@pallu/tooling/testing';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations';
import { loadConfig } from '../config';
import { systemClock } from '../platform/clock';
import { appliedMigrations, migrate, openSqlite } from '../platform/db';
import { ok, ON_POSTGRES, OWNER, startTestShop } from '../testing';
import { scratchDatabase } from '../testing/database';
import { expectStockToEqualItsLedger, orderActions } from '../testing/orders';
import { backUpShop, copyToPostgres, resetPassword, restoreShop } from './commands';
import { connect, openDatabase } from './open-database';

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
});

test.runIf(!ON_POSTGRES)('a SQLite shop keeps its last fourteen daily backups', async () => {
  const shop = await start({ env: { DAILY_BACKUP: '' } });
  for (let day = 0; day < 15; day++) await shop.wait(DAY);
  const kept = await readdir(join(shop.config.dataDir, 'backups'));
  expect([kept.length, kept[0].slice(0, 16)]).toEqual([14, 'daily-2026-11-04']);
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

    expect((await copyToPostgres(config)).stock_levels).toEqual({ rows: 1, quantity: 4 });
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
