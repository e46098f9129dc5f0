import { join } from 'node:path';
import { launchPallu } from '@pallu/tooling/testing';
import Sqlite from 'better-sqlite3';
import { orderOf } from '../../faults/orders';
import { expect, expectSoundPage, test } from '../../harness';
import { BUILD_COPY } from '../../harness/build-copy';

test.use({ ownShop: { data: 'empty' } });

test('failing orders show on Today, and to the doctor @phone', async ({
  adminPage,
  owner,
  shop,
}) => {
  const { _id } = await owner.products.create({
    name: 'Ikat',
    category: 'Silk',
    price: 900,
    stock: 1,
  });
  new Sqlite(join(shop.dataDir, 'pallu.sqlite'))
    .exec("create trigger broken before insert on orders begin select raise(abort, 'broken'); end")
    .close();
  for (let each = 0; each < 3; each++)
    await expect(owner.checkout.placeOrder(orderOf([_id]))).rejects.toMatchObject({ status: 500 });
  await expect.poll(() => shop.inbox.messages({ subject: 'cannot take orders' })).toHaveLength(1);

  await adminPage.goto('/admin/today');
  await expect(adminPage.getByText('Your shop cannot take orders')).toBeVisible();
  await expectSoundPage(adminPage);

  const { shopUrl: SHOP_URL, adminUrl: ADMIN_URL, apiUrl: API_URL, dataDir: DATA_DIR } = shop;
  const env = { SHOP_URL, ADMIN_URL, API_URL, DATA_DIR, ...shop.rates.env };
  const doctor = launchPallu(['doctor'], { root: BUILD_COPY, cwd: DATA_DIR, env });
  expect(await doctor.exited).toBe(1);
  expect(doctor.output()).toMatch(/^Pallu \d.*FAILED {2}Sales: Orders are failing/s);
});
