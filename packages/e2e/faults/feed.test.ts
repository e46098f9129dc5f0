import { setTimeout as sleep } from 'node:timers/promises';
import { createAdminClient } from '@pallu/sdk/admin';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { all, orderOf } from './orders';
import { KILLS, launchShop, POSTGRES, startPostgres } from './shop';

test.skipIf(!POSTGRES)(
  `a reader of the feed sees every order once, through ${KILLS} kills among three processes`,
  { timeout: 1_800_000 },
  async () => {
    const env = { DATABASE_URL: (await startPostgres()).url };
    const first = await launchShop(env);
    const shops = [first, ...(await Promise.all([launchShop(env), launchShop(env)]))];
    const { key: apiKey } = await first.owner.keys.create({
      name: 'Sync',
      permissions: ['orders'],
    });
    // Each buyer has a product of her own, so that commits overlap.
    const products = [];
    while (products.length < 6)
      products.push(
        await first.owner.products.create({
          name: 'Saree',
          category: 'Silk',
          price: 2000,
          stock: 99_999,
        }),
      );

    let isOpen = true;
    onTestFinished(() => void (isOpen = false));
    const cutOff = (error) => {
      expect(error.code).toBe('network');
      return sleep(50);
    };
    async function buy({ _id }, index) {
      while (isOpen) await shops[index % 3].owner.checkout.placeOrder(orderOf([_id])).catch(cutOff);
    }

    const [seen, ids] = [[], []];
    async function readFrom({ apiUrl }) {
      const { events } = createAdminClient({ apiUrl, apiKey, retries: 0 });
      for (const { id, type, data } of await events.list({ after: ids.at(-1) })) {
        if (type === 'order.confirmed') seen.push(data.orderId);
        ids.push(id);
      }
    }
    async function read() {
      for (let turn = 0; isOpen; turn++) await readFrom(shops[turn % 3]).catch(cutOff);
    }

    const traffic = Promise.all([read(), ...products.map(buy)]);
    const delays = fc.sample(fc.noBias(fc.nat(200)), { seed: 9, numRuns: KILLS });
    for (const [turn, delay] of delays.entries()) {
      const before = seen.length;
      await expect.poll(() => seen.length, { timeout: 60_000 }).toBeGreaterThan(before + 10);
      await sleep(delay);
      await shops[turn % 3].process.stop('SIGKILL');
      await shops[turn % 3].relaunch();
    }
    isOpen = false;
    await traffic;
    for (let known = -1; known < ids.length; await readFrom(first)) known = ids.length;

    const orders = await all((paging) => first.owner.orders.list(paging));
    expect(seen.sort()).toEqual(orders.map(({ _id }) => _id).sort());
    expect(new Set(ids).size).toBe(ids.length);
    console.log(`${orders.length} orders and ${ids.length} events through ${KILLS} kills`);
  },
);
