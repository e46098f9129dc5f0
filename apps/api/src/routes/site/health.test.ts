import { expect, test } from 'vitest';
import { buildApp } from '../../app';
import { buildShop } from '../../shop';
import { ok, useShop } from '../../testing';
import { OPERATIONS } from '../../testing/operations';

const shop = useShop();

test('a booted shop says that it is well, and names each request', async () => {
  const { status, body, headers } = await shop.guest.get('/api/health');
  expect([status, body]).toEqual([200, { status: 'ok' }]);
  expect(headers.get('x-request-id')).toMatch(/^[0-9a-f]{24}$/);
  expect(await shop.stockOf(await shop.addProduct({ stock: 3 }))).toBe(3);
});

test('one that has yet to set up its owner does not', async () => {
  const app = await buildApp(await buildShop(shop.config, shop.db, shop.api.shop.log));
  const answer = await app.inject('/api/health').finally(() => app.close());
  expect([answer.statusCode, answer.json().code]).toEqual([503, 'starting']);
});

test('the edition stays through reads, and turns with any write and with the clock', async () => {
  const edition = async () => (await shop.guest.get('/api/edition')).body.edition;
  const first = await edition();
  await shop.guest.get('/api/products');
  // PostgreSQL's turns with other databases' writes too, such as other tests'.
  if (shop.db.dialect === 'sqlite') expect(await edition()).toBe(first);

  await shop.addProduct();
  const second = await edition();
  await shop.wait(1000);
  expect(new Set([first, second, await edition()]).size).toBe(3);
});

test('the reference leaves out what only the back office needs', async () => {
  const { paths } = await ok(shop.guest.get('/api/openapi.json'));
  const listed = OPERATIONS.filter(({ path, method }) => paths[path]?.[method.toLowerCase()]);
  expect(listed).toEqual(OPERATIONS.filter((each) => !each['x-internal']));
  expect(listed.length).toBeLessThan(OPERATIONS.length);
});
