import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { connect } from 'node:net';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setHostState } from '../../modules/site/host';
import { enqueue } from '../../platform/jobs';
import { buildShop } from '../../shop';
import { ok, OWNER, startTestShop } from '../../testing';
import { orderActions } from '../../testing/orders';

const HOST = 'host@example.com';

async function start(env = {}) {
  const monitor = createServer((_request, response) => response.end(String(++shop.beats)));
  await once(monitor.listen(0, '127.0.0.1'), 'listening');
  const HEARTBEAT_URL = `http://127.0.0.1:${monitor.address().port}/beat`;
  const started = await startTestShop({
    env: { HOST_EMAIL: HOST, HEARTBEAT_URL, LOG_LEVEL: 'silent', ...env },
  });
  onTestFinished(async () => {
    monitor.close().closeAllConnections();
    await started.close();
  });
  const { watch, log } = started.api.shop;
  const shop = {
    ...started,
    ...orderActions(started),
    watch,
    beats: 0,
    /** What another process has, which shares only the database and the folder. */
    other: async (config = {}) =>
      (await buildShop({ ...started.config, ...config }, started.db, log)).watch,
    async troubles() {
      await watch.look();
      return (await ok(started.guest.get('/api/health'))).troubles ?? [];
    },
    told: (subject) =>
      [OWNER.email, HOST].map((to) => started.inbox.messages({ to, subject }).length),
  };
  return shop;
}

/** Makes the database refuse new rows. Gives what mends it. */
async function refuse({ db }, table) {
  const run = (statement) => sql.raw(statement).execute(db);
  const trigger = `create trigger broken_${table} before insert on ${table}`;
  if (!db.pool) await run(`${trigger} begin select raise(abort, 'broken'); end`);
  else
    await run(`create or replace function broken() returns trigger as $$ begin raise 'broken'; end $$ language plpgsql;
      ${trigger} execute function broken()`);
  return () => run(`drop trigger broken_${table} ${db.pool ? `on ${table}` : ''}`);
}

test('failing orders show everywhere, and are told once for each spell', async () => {
  const shop = await start();
  const saree = await shop.addProduct({ stock: 9 });
  const fail = async (times) => {
    for (let each = 0; each < times; each++)
      expect((await shop.tryOrder([saree])).status).toBe(500);
  };
  expect([await shop.troubles(), shop.beats]).toEqual([[], 1]);

  const mend = await refuse(shop, 'orders');
  await fail(2);
  expect(await shop.troubles()).toEqual([]);
  await fail(1);
  await shop.troubles();
  const beats = shop.beats;
  // One shares the folder, and one is on another machine.
  const elsewhere = fs.mkdtempSync(`${shop.config.dataDir}/elsewhere-`);
  for (const other of [await shop.other(), await shop.other({ dataDir: elsewhere })]) {
    await Promise.all([other.look(), shop.watch.look()]);
    expect(other.troubles).toEqual(['sales']);
  }
  const health = await shop.guest.get('/api/health');
  expect([health.status, health.body]).toEqual([200, { status: 'trouble', troubles: ['sales'] }]);
  expect((await ok(shop.owner.get('/api/today'))).troubles).toEqual([
    'Your shop cannot take orders',
  ]);
  expect([shop.told('cannot take orders'), shop.beats]).toEqual([[1, 1], beats]);

  await mend();
  await shop.wait(MINUTE);
  await shop.place([saree]);
  expect([await shop.troubles(), shop.beats]).toEqual([[], beats + 1]);
  expect((await ok(shop.owner.get('/api/today'))).troubles).toBeUndefined();
  await shop.wait(HOUR);
  await shop.troubles();
  await refuse(shop, 'orders');
  await fail(3);
  expect([await shop.troubles(), shop.told('cannot take orders')]).toEqual([['sales'], [2, 2]]);
});

test('a stranger’s bad input, sold-out pieces and hanging up raise nothing', async () => {
  const shop = await start();
  const [saree, sold] = [await shop.addProduct(), await shop.addProduct({ stock: 0 })];
  for (let each = 0; each < 4; each++) {
    expect((await shop.tryOrder([saree], { userPhone: 'x\0' })).status).toBe(400);
    expect((await shop.tryOrder([sold])).status).toBeLessThan(500);
    const socket = connect(shop.config.apiPort, 'localhost').resume();
    socket.end(
      'POST /api/checkout/orders HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
    );
    await once(socket, 'close');
    shop.watch.noteFailedSale(new TypeError('An input that crashes'), 'one network');
  }
  expect([await shop.troubles(), shop.inbox.messages()]).toEqual([[], []]);
});

test('a database that takes no write is told of once, with no order tried and the mail server away at first', async () => {
  const shop = await start();
  await shop.troubles();
  for (const table of ['host_state', 'messages']) await refuse(shop, table);
  expect(await shop.troubles()).toEqual([]);
  await shop.wait(3 * MINUTE);
  const away = Object.assign(new Error('Try later'), { responseCode: 451 });
  vi.spyOn(shop.api.shop.mailer, 'send').mockRejectedValueOnce(away);
  expect([await shop.troubles(), shop.told('cannot take orders')]).toEqual([['sales'], [1, 0]]);
  const other = await shop.other();
  await Promise.all([other.look(), shop.watch.look()]);
  expect([other.troubles, shop.told('cannot take orders')]).toEqual([['sales'], [1, 1]]);
});

test('a stuck job, a full disk and a stale backup are each told', async () => {
  const shop = await start({ DAILY_BACKUP: 'on' });
  const job = { kind: 'untended', maxAttempts: Infinity };
  await shop.db.transact((tx) => enqueue(tx, job, null, { runAt: tx.now - HOUR }));
  expect(await shop.troubles()).toEqual([]);

  await shop.db.transact(async (tx) => {
    await enqueue(tx, job, null, { runAt: tx.now - HOUR, dedupeKey: 'recurring' });
    await setHostState(tx, 'daily-backup', '', tx.now - 2 * DAY);
  });
  const disk = vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 10, bsize: 4096 });
  syncBuiltinESMExports();
  onTestFinished(() => (disk.mockRestore(), syncBuiltinESMExports()));
  await shop.troubles();
  expect(await shop.troubles()).toEqual(['jobs', 'disk', 'backups']);
  expect(['stuck', 'almost full', 'not being backed up'].flatMap(shop.told)).toEqual(
    Array(6).fill(1),
  );
});
