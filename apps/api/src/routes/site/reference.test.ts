import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { OPERATIONS } from '../../testing/operations';
import { guideFor } from './reference-guide';

const shop = useShop();

test("the shop's description names its own server, and leaves no group empty", async () => {
  const { servers, tags, paths } = await ok(shop.guest.get('/api/openapi.json'));
  expect(servers).toEqual([{ url: shop.config.apiUrl }]);
  const used = Object.values(paths).flatMap((methods) => Object.values(methods)[0].tags);
  expect([...new Set(used)].sort()).toEqual(tags.map(({ name }) => name).sort());
});

test('each example works as it is written', async () => {
  const saree = await shop.addProduct();
  let id;
  for (const name of Object.keys(guideFor('').examples)) {
    const { method, path, requestBody } = OPERATIONS.find((each) => each.operationId === name);
    const body = JSON.stringify(requestBody.content['application/json'].examples.usual.value);
    const answer = await ok(
      shop.owner.send(method, path.replace('{id}', id), body.replace('PRODUCT_ID', saree._id)),
    );
    id = (answer.order ?? answer)._id;
  }
  expect(await ok(shop.owner.get(`/api/orders/${id}`))).toMatchObject({
    paid: 2000,
    refunded: 200,
  });
});
