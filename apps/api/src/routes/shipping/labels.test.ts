import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { cartOf, GST_SELLER, IN_TELANGANA, orderActions } from '../../testing/orders';
import { pdfPages } from '../../testing/readable';
import { dayActions } from '../../testing/shipping';

const shop = useShop();
const { place, reread, act, steps, configure } = orderActions(shop);
const { order: buy, packed, bulk, rowsIn, papers } = dayActions(shop);

beforeAll(() => configure(GST_SELLER));

const textOf = async (printing) => (await pdfPages((await printing).bytes)).slice(1).join(' ');
const firstLine = ({ products }) => [{ lineId: products[0].lineId, quantity: 1 }];
const inTwo = async () =>
  place([await shop.addProduct({ price: 2850 }), await shop.addProduct({ price: 1450 })]);

async function printed() {
  const order = await buy({}, { price: 3100 });
  await ok(papers([order]));
  return order;
}

test.each([
  ['amount', 2600, (order) => act(order, 'amendments', { discount: 500 })],
  ['amount', 0, (order) => act(order, 'payments', { method: 'upi' })],
  [
    'address',
    3100,
    ({ _id }) =>
      shop.owner.patch(`/api/orders/${_id}`, { address: { ...IN_TELANGANA, city: 'Warangal' } }),
  ],
  [
    'contents',
    3100,
    async (order) =>
      act(order, 'amendments', {
        remove: firstLine(order),
        add: cartOf([await shop.addProduct({ price: 3100 })]),
      }),
  ],
])(
  'a label whose %s has changed stops its parcel until it is printed again, for ₹%i',
  async (fault, collect, change) => {
    for (const isPacked of [false, true]) {
      const order = await printed();
      if (isPacked) await steps(order, 'pack');
      await ok(change(order));
      const rows = [...(await rowsIn('toPack', order)), ...(await rowsIn('toHandOver', order))];
      expect(rows).toMatchObject([{ labelOutdated: fault, labelCollect: 3100 }]);
      expect((await act(order, 'steps', { step: 'dispatch' })).body.code).toBe('label_outdated');
      expect((await bulk('dispatch', order)).failed[0].message).toContain('Print the label again');
      await ok(papers([order]));
      expect((await steps(order, 'dispatch')).shipments).toMatchObject([{ collect }]);
    }
  },
);

test('the seller can send the old label, which then collects what it says, and a packer cannot', async () => {
  const order = await printed();
  await ok(act(order, 'amendments', { discount: 500 }));
  const packer = await shop.newUser();
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role: 'packer' }));
  await ok(
    packer.post('/api/invitations/accept', { token: new URL(url).searchParams.get('token') }),
  );
  const step = { step: 'dispatch', oldLabel: true };
  expect((await packer.post(`/api/orders/${order._id}/steps`, step)).status).toBe(403);
  const parcels = [{ id: order._id, oldLabel: true }];
  expect((await packer.post('/api/orders/steps', { step: 'dispatch', parcels })).status).toBe(403);
  await ok(act(order, 'steps', step));
  expect(await steps(order, 'deliver')).toMatchObject({ courierOwes: 3100, refundDue: 500 });
});

test('a label for the whole order does not do for a part of it', async () => {
  const order = await inTwo();
  await ok(papers([order]));
  expect((await act(order, 'steps', { step: 'dispatch', lines: firstLine(order) })).body.code).toBe(
    'label_outdated',
  );
});

test('the papers of a parcel add up to its label', async () => {
  const order = await printed();
  await ok(act(order, 'amendments', { discount: 500 }));
  await ok(act(order, 'payments', { method: 'upi', amount: 750 }));
  const text = await textOf(papers([order]));
  expect(text).toMatch(
    /collect ₹1,850.00.*Bill INV\S+ ₹3,100.00 Credit note CRN\S+ -₹500.00 Paid or taken off before -₹750.00 To pay for this parcel ₹1,850.00.*Tax Invoice.*Credit Note/s,
  );
});

test('one parcel of a split order is printed and invoiced without the other', async () => {
  const placed = await inTwo();
  const { _id: id, shipments } = await ok(
    act(placed, 'steps', { step: 'pack', lines: firstLine(placed) }),
  );
  const print = (parcel) => textOf(shop.owner.post('/api/orders/papers', { parcels: [parcel] }));
  expect((await print({ id, shipmentId: shipments[0]._id })).match(/collect ₹[\d,]+/g)).toEqual([
    'collect ₹2,850',
  ]);
  expect((await reread(placed)).documents).toMatchObject([{ total: 2850 }]);
  expect((await print({ id })).match(/collect ₹[\d,]+/g)).toEqual(['collect ₹1,450']);
});

test('bills can be printed without labels, and nothing is then outdated', async () => {
  const order = await buy();
  const text = await textOf(
    shop.owner.post('/api/orders/papers', { ids: [order._id], labels: false }),
  );
  expect(text).toContain('Tax Invoice');
  expect(text).not.toContain('collect ₹');
  expect((await reread(order)).parcels[0].label).toBeNull();
});

test("another order's tracking number is refused on an order's own page too", async () => {
  const [first, second] = [await packed(), await packed()];
  const number = { trackingNumber: 'TAKEN12345' };
  await ok(act(first, 'steps', { step: 'dispatch', ...number }));
  const answers = [
    await act(second, 'steps', { step: 'dispatch', ...number }),
    await shop.owner.patch(`/api/orders/${second._id}`, number),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(['number_taken', 'number_taken']);
});
