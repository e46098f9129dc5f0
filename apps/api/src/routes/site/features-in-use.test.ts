import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';

const shop = useShop();

test('a setting is listed from when the seller first uses it', async () => {
  const inUse = async () =>
    (await ok(shop.owner.get('/api/settings/in-use'))).filter((name) => name !== 'connections');
  expect(await inUse()).toEqual([]);

  await ok(shop.owner.patch('/api/settings', { cod: { confirmAfterRefusal: true } }));
  expect(await inUse()).toEqual(['codRules']);
});
