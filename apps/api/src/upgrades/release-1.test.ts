import { DAY, HOUR } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok } from '../testing';
import { IN_TELANGANA, orderActions } from '../testing/orders';
import { corrected } from '../testing/release-1-corrections';
import { describeUpgrade } from '../testing/upgrade';

describeUpgrade(1, corrected, (shop) => {
  const { record, recorded, named, linkOf } = shop;
  const { reread, act, steps, place, tryOrder } = orderActions(shop);

  test('each buyer has one record, which adds up their orders', async () => {
    const orders = await ok(shop.owner.get('/api/orders'));
    const customers = await ok(shop.owner.get('/api/customers?limit=100'));
    const keyOf = ({ phone, email }) => phone || email;
    expect(customers.map(keyOf).sort()).toEqual(
      [...new Set(orders.map(keyOf).filter(Boolean))].sort(),
    );
    for (const order of orders)
      expect(order.customerId).toBe(
        customers.find((each) => keyOf(each) === keyOf(order))?._id ?? null,
      );
    const { orderCount, refusals } = customers.find(({ phone }) => phone === '9876543210');
    expect(orderCount).toBeGreaterThan(refusals);
    expect(refusals).toBeGreaterThan(0);
  });

  test('passwords, a waiting OTP, a cart and a used coupon hold', async () => {
    const { password, otp } = record;
    await ok(shop.as('guest').post('/api/auth/login', { email: '9123456780', password }));
    const reset = { email: 'forgetful@example.com', otp, password: 'a new password' };
    await ok(shop.guest.post('/api/auth/verify-otp', reset));

    const { cart } = await ok(shop.as('shopper').get('/api/users/cart'));
    const items = cart.map(({ product, quantity, addOns }) => ({
      id: product._id,
      quantity,
      addOns,
    }));
    expect((await tryOrder(items, { coupon: 'ONCE' })).body.message).toContain('already used');
    const order = await place(items);
    expect(order.number).toBe(recorded('/api/orders')[0].number + 1);
    await steps(order, 'cancel');
  });

  test('unpaid orders are paid, or lapse', async () => {
    await shop.gateway.pay(linkOf(await named('awaitingLink')).id);
    await ok(act(await named('upiToConfirm'), 'payments', { method: 'upi' }));
    const [upi, held] = [await named('awaitingUpi'), await named('held')];
    const byToken = ({ token }) => `/api/orders/by-token/${token}`;
    await ok(shop.guest.post(`${byToken(upi)}/upi-reference`, { reference: '400000000003' }));
    await ok(act(upi, 'payments', { method: 'upi' }));
    const recipient = { address: IN_TELANGANA, name: 'Held For', phone: '9000000002' };
    await ok(shop.guest.put(`${byToken(held)}/address`, recipient));
    await ok(shop.guest.post(`${byToken(held)}/pay`, { paymentMethod: 'upi' }));
    await ok(act(held, 'payments', { method: 'upi' }));

    await shop.wait(HOUR);
    const statuses = { awaitingLink: 'processing', held: 'processing', aboutToLapse: 'expired' };
    for (const [name, status] of Object.entries(statuses))
      expect((await named(name)).status, name).toBe(status);
  });

  test('waiting jobs run: a mail, a refund and a lot', async () => {
    const pending = shop.gateway.refunds().find(({ status }) => status === 'pending');
    await shop.gateway.settleRefund(pending.id, 'processed');
    await shop.wait(10 * DAY);
    expect(shop.inbox.messages({ to: 'waiting@example.com' })).toHaveLength(1);
    expect((await named('refundPending')).refunds).toMatchObject([{ status: 'processed' }]);
    expect(await ok(shop.guest.get('/api/lot-pages/coming-lot'))).toMatchObject({
      open: true,
      products: [{ stock: 1 }],
    });
  });

  test('an order that release 1 packed or delivered is one parcel, and can be changed', async () => {
    const saree = await shop.addProduct({ stock: 2, hsn: '5007' });
    const add = [{ id: saree._id, quantity: 1 }];
    const old = (status) =>
      reread(recorded('/api/orders').find((order) => order.status === status));
    const [packed, delivered] = [await old('packed'), await old('delivered')];
    expect([packed.shipments, delivered.shipments]).toMatchObject([
      [{ status: 'packed' }],
      [{ status: 'delivered' }],
    ]);
    expect(await ok(act(packed, 'amendments', { add }))).toMatchObject({
      status: 'processing',
      total: packed.total + 2000,
    });
    const { lineId, returnable: quantity } = delivered.products.find(
      ({ returnable }) => returnable > 0,
    );
    await ok(act(delivered, 'amendments', { add, returns: [{ lineId, quantity, restock: true }] }));
    expect(await shop.stockOf(saree)).toBe(0);
  });
});
