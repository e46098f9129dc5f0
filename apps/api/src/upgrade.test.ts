import { expect, onTestFinished, test } from 'vitest';
import { backUp, backupFolder } from './maintenance/backup';
import { connect, using } from './maintenance/open-database';
import { startTestShop } from './testing';
import { orderActions } from './testing/orders';
import { putBack, rehearseUpgrade } from './upgrade';

test('going back never drops what happened to an order after the upgrade', async () => {
  const shop = await startTestShop();
  onTestFinished(() => shop.close());
  const { config, clock, db } = shop;
  const { place, act } = orderActions(shop);
  const order = await place([await shop.addProduct()]);
  const backup = backupFolder(config, 'before-upgrade', clock.now());
  await backUp(db, config, backup);
  await rehearseUpgrade(config, backup);
  expect((await act(order, 'payments', { method: 'cash', amount: 100 })).status).toBeLessThan(300);
  if (!db.pool) await expect(putBack(config)).rejects.toThrow('Stop the shop');
  await shop.api.close();

  expect(await putBack(config)).toBeUndefined();
  await using(connect(config, clock), (newer) =>
    newer.insertInto('migrations').values({ name: '999-newer', appliedAt: 0 }).execute(),
  );
  await expect(putBack(config)).rejects.toThrow('would be lost');
});
