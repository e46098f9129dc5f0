import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-03-02T10:00:00+05:30' });
const { place, buyOnline, steps, act, reread, configure, csv } = orderActions(shop);

const piece = (price, fields) => shop.addProduct({ price, stock: 5, ...fields });
const one = (order, at = 0) => [{ lineId: order.products[at].lineId, quantity: 1, restock: true }];
const pay = (order, method, amount) => ok(act(order, 'payments', { method, amount }));
const adding = async (price) => [{ id: (await piece(price))._id, quantity: 1 }];

/** The last cell of each row that the order's invoices have. */
async function paidBy(order) {
  const rows = await csv('/api/reports/2026-03/register');
  expect(Object.keys(rows[0]).at(-1)).toBe('Paid By');
  const own = rows.filter((row) => row.Order === order.number);
  expect(own.filter((row) => row.Type === 'credit-note' && row['Paid By'])).toEqual([]);
  return own.filter((row) => row.Type === 'invoice').map((row) => row['Paid By']);
}

beforeAll(() => configure({ ...GST_SELLER, shipping: { fee: 0 } }));

test('an advance and the rest at the door, with a removed payment left out', async () => {
  const order = await place([await piece(7200)]);
  await pay(order, 'upi', 2000);
  const { payments } = await pay(order, 'cash', 100);
  await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${payments.at(-1)._id}`));
  await steps(order, 'dispatch');
  expect(await paidBy(order)).toEqual(['UPI 2000.00; COD to collect 5200.00']);
  await steps(order, 'deliver');
  expect(await paidBy(order)).toEqual(['UPI 2000.00; COD 5200.00']);
  await pay(order, 'cod', 5150);
  expect(await paidBy(order)).toEqual(['UPI 2000.00; COD 5200.00']);
});

test("door cash stays with its own parcel's invoice when the rest is paid online", async () => {
  const order = await place([await piece(2850), await piece(1450)]);
  await ok(
    act(order, 'steps', {
      step: 'dispatch',
      lines: [{ lineId: order.products[0].lineId, quantity: 1 }],
    }),
  );
  await ok(
    shop.guest.post(`/api/orders/by-token/${order.token}/pay-balance`, {
      paymentMethod: 'razorpay',
    }),
  );
  await shop.gateway.pay(shop.gateway.links().at(-1).id);
  await steps(order, 'pack');
  expect(await paidBy(order)).toEqual(['COD to collect 2850.00', 'Online 1450.00']);
  const shipmentId = (await reread(order)).shipments[0]._id;
  await ok(act(order, 'steps', { step: 'deliver', shipmentId }));
  expect(await paidBy(order)).toEqual(['COD 2850.00', 'Online 1450.00']);
});

test('an invoice that was issued again has its payment on the new one', async () => {
  const order = await buyOnline([await piece(2100)]);
  await ok(shop.owner.patch(`/api/orders/${order._id}`, { address: IN_KARNATAKA }));
  const { number } = (await reread(order)).documents.at(-1);
  expect(await paidBy(order)).toEqual([`Replaced by ${number}: 2100.00`, 'Online 2100.00']);
});

test('an invoice with two rates gives its payment once', async () => {
  const order = await buyOnline([await piece(2100), await piece(3540, { taxClass: 'garment' })]);
  expect(await paidBy(order)).toEqual(['Online 5640.00', null]);
});

test('a refunded invoice keeps its payment, which pays for nothing later', async () => {
  const order = await steps(await buyOnline([await piece(3200), await piece(500)]), 'deliver');
  await ok(act(order, 'returns', { lines: one(order) }));
  await ok(act(order, 'refunds', { amount: 3200, byHand: true }));
  await ok(act(order, 'amendments', { add: await adding(1850) }));
  await pay(order, 'upi', 1850);
  expect(await paidBy(order)).toEqual(['Online 3700.00', 'UPI 1850.00']);
});

test('an exchange is set off against door cash, and a refused parcel was never paid', async () => {
  const order = await steps(await place([await piece(3200)]), 'dispatch', 'deliver');
  await ok(act(order, 'amendments', { add: await adding(1850), returns: one(order) }));
  expect(await paidBy(order)).toEqual(['COD 3200.00', 'Set off 1850.00']);
  const refused = await steps(await place([await piece(900)]), 'dispatch', 'refuse');
  expect(await paidBy(refused)).toEqual(['Credited 900.00']);
});

test('what no courier will collect is unpaid, and a piece handed over is paid as it was recorded', async () => {
  const order = await steps(await place([await piece(1500)]), 'pack');
  await ok(act(order, 'payments', { method: 'cash', amount: 500, restOnDelivery: false }));
  expect(await paidBy(order)).toEqual(['Cash 500.00; Unpaid 1000.00']);
  const handed = await steps(await place([await piece(600)]), 'deliver');
  await pay(handed, 'upi', 600);
  expect(await paidBy(handed)).toEqual(['UPI 600.00']);
});
