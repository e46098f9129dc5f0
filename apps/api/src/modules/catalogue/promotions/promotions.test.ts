import { DAY } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../../testing';
import { orderActions } from '../../../testing/orders';

const shop = useShop();
const { quote, place } = orderActions(shop);

const shown = ({ _id }) => ok(shop.guest.get(`/api/products/${_id}`));
const edit = ({ _id }, changes) => ok(shop.owner.put(`/api/products/${_id}`, changes));
const addSale = (fields) =>
  ok(
    shop.owner.post('/api/sales', {
      name: 'Festive',
      percent: 10,
      startsOn: '2026-11-01',
      endsOn: '2027-06-30',
      ...fields,
    }),
  );

async function waitDays(days) {
  await shop.wait(days * DAY);
  await ok(shop.owner.post('/api/auth/login', OWNER));
}

test("a sale runs through its days in India, by the clock, for its category's products", async () => {
  const kota = (await ok(shop.guest.get('/api/categories'))).find(({ name }) => name === 'Kota');
  const [buyable, other] = [
    await shop.addProduct({ category: 'Kota' }),
    await shop.addProduct({ price: 1900 }),
  ];
  await addSale({ startsOn: '2026-11-06', endsOn: '2026-11-08', categoryIds: [kota._id] });
  for (const [time, price] of [
    ['05T23:59:59.999', 2000],
    ['06T00:00:00', 1800],
    ['08T23:59:59.999', 1800],
    ['09T00:00:00', 2000],
  ]) {
    await shop.travelTo(`2026-11-${time}+05:30`);
    expect([(await shown(buyable)).price, (await quote([buyable])).body.total]).toEqual([
      price,
      price,
    ]);
    const [cheapest] = await ok(shop.guest.get('/api/products?sort=price-asc'));
    expect(cheapest._id).toBe((price < 1900 ? buyable : other)._id);
  }
});

test('the deepest sale holds, and ending it restores the price', async () => {
  const saree = await shop.addProduct({ stock: 2 });
  await addSale({ productIds: [saree._id] });
  const deep = await addSale({ percent: 25, productIds: [saree._id] });
  expect(await shown(saree)).toMatchObject({ price: 1500, regularPrice: 2000, listPrice: 2000 });
  expect((await place([saree])).total).toBe(1500);
  await ok(shop.owner.delete(`/api/sales/${deep._id}`));
  expect((await shown(saree)).price).toBe(1800);
});

test('a form that sends back the sale price does not cut it again', async () => {
  const saree = await shop.addProduct();
  await addSale({ productIds: [saree._id] });
  expect(await edit(saree, { ...(await shown(saree)), name: 'Fixed' })).toMatchObject({
    name: 'Fixed',
    price: 1800,
    regularPrice: 2000,
  });
  expect(await edit(saree, { price: 1800, stock: 1 })).toMatchObject({ regularPrice: 2000 });
  expect(await edit(saree, { price: 3000 })).toMatchObject({ price: 2700, regularPrice: 3000 });
  expect(await edit(saree, { regularPrice: 2700 })).toMatchObject({
    price: 2430,
    regularPrice: 2700,
  });
});

test('a cut shows the lowest price of the 30 days before it', async () => {
  const saree = await shop.addProduct({ price: 700 });
  await waitDays(5);
  await edit(saree, { price: 900 });
  await waitDays(31);
  expect((await edit(saree, { price: 1500 })).priorPrice).toBeNull();
  await waitDays(2);
  const promotion = await addSale({ percent: 50, productIds: [saree._id] });
  await waitDays(40);
  expect(await shown(saree)).toMatchObject({ price: 750, listPrice: 1500, priorPrice: 900 });

  await ok(shop.owner.delete(`/api/sales/${promotion._id}`));
  await waitDays(1);
  expect(await edit(saree, { price: 1200, listPrice: 1500 })).toMatchObject({
    price: 1200,
    listPrice: 1500,
    priorPrice: 750,
  });
});
