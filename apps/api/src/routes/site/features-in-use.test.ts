import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';

const shop = useShop();
const { place } = orderActions(shop);

test('a feature is listed from when the seller or a shopper first uses it', async () => {
  const inUse = async () =>
    (await ok(shop.owner.get('/api/settings/in-use'))).filter((name) => name !== 'connections');
  const product = await shop.addProduct();
  await shop.newUser();
  expect(await inUse()).toEqual([]);

  await place([product]);
  await ok(shop.guest.post('/api/newsletter', { email: 'reader@example.com' }));
  await ok(shop.owner.post('/api/collections', { title: 'Pongal Edit' }));
  await ok(shop.owner.patch('/api/settings', { cod: { confirmAfterRefusal: true } }));
  const { email } = await shop.newUser();
  await ok(shop.owner.patch('/api/users/update-role', { email, role: 'packer' }));
  expect(await inUse()).toEqual(['orders', 'collections', 'subscribers', 'team', 'codRules']);
});
