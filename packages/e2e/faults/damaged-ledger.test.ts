import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { expectSoundMoney } from './money';
import { orderOf } from './orders';
import { launchShop } from './shop';

test('the doctor names the order whose movement has been damaged', async () => {
  const shop = await launchShop();
  const { owner } = shop;
  const saree = await owner.products.create({
    name: 'Saree',
    category: 'Silk',
    price: 2100,
    stock: 1,
  });
  const { order } = await owner.checkout.placeOrder(orderOf([saree._id]));
  await owner.orders.recordPayment(order._id, { method: 'cash', amount: 500 });
  await owner.orders.step(order._id, { step: 'deliver' });
  await expectSoundMoney(shop);

  new Sqlite(join(shop.dataDir, 'pallu.sqlite'))
    .exec("update money_movements set amount = amount + 1 where kind = 'payment'")
    .close();
  expect(await shop.doctor()).toMatch(
    new RegExp(`^FAILED +Ledger: .*Order ${order.number}: its accounts do not sum to nought`, 'm'),
  );
});
