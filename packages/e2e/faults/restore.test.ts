import { join } from 'node:path';
import { launchPallu } from '@pallu/tooling/testing';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { orderOf, OWNER } from './orders';
import { launchShop, POSTGRES, startPostgres } from './shop';

test.for(['SQLite', 'PostgreSQL'])(
  'a restore in a stream of checkouts on %s loses no order, and repeats no number',
  async (database, { skip }) => {
    skip(database === 'PostgreSQL' && !POSTGRES, "PostgreSQL's programs are not installed");
    const variables =
      database === 'PostgreSQL' ? { DATABASE_URL: (await startPostgres()).url } : {};
    const { owner, dataDir } = await launchShop(variables);
    async function pallu(...args) {
      const command = launchPallu(args, { cwd: dataDir, env: { ...variables, DATA_DIR: dataDir } });
      expect(await command.exited, command.output()).toBe(0);
      return command.output();
    }
    const saree = { name: 'Saree', category: 'Silk', price: 2000, stock: 100_000 };
    const { _id } = await owner.products.create(saree);
    await pallu('backup', 'early');

    const acknowledged = [];
    let enough = Infinity;
    async function buy() {
      while (acknowledged.length < enough) {
        await owner.checkout.placeOrder(orderOf([_id])).then(
          ({ order }) => acknowledged.push(order),
          (error) => expect(error).toMatchObject({ status: 503, code: 'paused' }),
        );
      }
    }
    const buyers = Promise.all([buy(), buy(), buy()]);
    const [, replaced] = /What it replaced is in (.*)/.exec(await pallu('restore', 'early'));
    enough = acknowledged.length + 10;
    await buyers;

    await owner.auth.login(OWNER);
    const backup = new Sqlite(join(replaced, 'pallu.sqlite'));
    const before = backup.prepare('select id from orders').pluck().all();
    backup.close();
    const after = (await owner.orders.list()).items.map((order) => order._id);
    expect(Math.min(before.length, after.length)).toBeGreaterThan(0);
    expect([...before, ...after].sort()).toEqual(acknowledged.map((order) => order._id).sort());
    expect(new Set(acknowledged.map(({ number }) => number)).size).toBe(acknowledged.length);
  },
);
