import { expect, test } from 'vitest';
import { useShop } from '../../testing';

const shop = useShop();

test('a booted shop says that it is well, and names each request', async () => {
  const { status, body, headers } = await shop.guest.get('/api/health');
  expect([status, body]).toEqual([200, { status: 'ok' }]);
  expect(headers.get('x-request-id')).toMatch(/^[0-9a-f]{24}$/);
  expect(await shop.stockOf(await shop.addProduct({ stock: 3 }))).toBe(3);
});
