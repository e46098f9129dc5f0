import { HOUR, MINUTE } from '@pallu/rules';
import { startShiprocket } from '@pallu/sandbox';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { IN_KARNATAKA, IN_NEW_JERSEY, IN_TELANGANA, orderActions } from '../../testing/orders';
import { pdfPages } from '../../testing/readable';
import { dayActions } from '../../testing/shipping';

const courier = await startShiprocket();
afterAll(() => courier.close());
const shop = useShop({ env: { ...courier.env, LOG_LEVEL: 'silent' } });
const { place, reread, act, steps, configure, mailAbout } = orderActions(shop);
const { order, packed, rowsIn, remit, papers } = dayActions(shop);

const WALLET = 10_000;

beforeEach(() => {
  courier.account.wallet = WALLET;
  courier.setFault(null);
  courier.setWebhookUrl(`${shop.config.apiUrl}/api/webhooks/courier`);
});

const keys = (orders) => orders.map(({ _id }) => ({ id: _id }));
const call = (path, orders, fields = {}) =>
  ok(shop.owner.post(`/api/bookings${path}`, { parcels: keys(orders), ...fields }));
const book = (...orders) => call('', orders);
const bookingsOf = async ({ _id }) =>
  (await ok(shop.owner.get(`/api/orders/${_id}/bookings`))).bookings;
/** What the courier has a live waybill for. */
const waybills = ({ number }) =>
  courier.account.parcels.filter(
    ({ reference, awb, scans }) =>
      reference.startsWith(`${number}-`) && awb && ![8, 16].includes(scans.at(-1)?.status),
  );

async function booked(fields?, product?) {
  const placed = await packed(fields, product);
  expect((await book(placed)).failed).toEqual([]);
  return reread(placed);
}

async function move(placed, ...moves) {
  for (const to of moves) {
    await courier.move(waybills(placed).at(-1).awb, to);
    await shop.runJobs();
  }
  return reread(placed);
}

test('an order whose courier is booked is not merged, since its parcel may have gone', async () => {
  const placed = await booked();
  const next = await order({ userPhone: placed.phone, userEmail: placed.email });
  const { body } = await act(next, 'merge', { orderIds: [placed._id] });
  expect(body.message).toContain('A courier is booked');
  expect(waybills(placed)).toHaveLength(1);
});

test('a packer cannot unpack their own parcel once it is booked', async () => {
  const packer = await shop.newUser();
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role: 'packer' }));
  const token = new URL(url).searchParams.get('token');
  await ok(packer.post('/api/invitations/accept', { token }));
  const placed = await order();
  const step = (name) => packer.post(`/api/orders/${placed._id}/steps`, { step: name });
  const offered = async () => (await ok(packer.get('/api/today'))).toUndo.map(({ id }) => id);
  await ok(step('pack'));
  expect(await offered()).toEqual([placed._id]);
  await book(placed);
  expect(await offered()).toEqual([]);
  expect((await step('undo')).body.message).toContain('cannot unpack a booked parcel');
  expect(waybills(placed)).toHaveLength(1);
});

describe('booking', () => {
  test('shows the cost by each rule first, and books at that cost', async () => {
    const placed = await packed();
    const best = async (rule) => (await call('/quote', [placed], { rule })).parcels[0].offers[0];
    expect([await best(), await best('cheapest'), await best('fastest')]).toMatchObject([
      { courier: 'Demo Standard', cost: 130 },
      { courier: 'Demo Surface', cost: 110 },
      { courier: 'Demo Air', cost: 190 },
    ]);
    expect(waybills(placed)).toEqual([]);
    const at = (cost) => call('', [], { parcels: [{ id: placed._id, courierId: '11', cost }] });
    expect((await at(100)).failed[0].message).toContain('risen to ₹110.00');
    await at(110);
    const [{ awb }] = waybills(placed);
    expect(await reread(placed)).toMatchObject({
      status: 'packed',
      courier: 'Demo Surface',
      trackingNumber: awb,
      shipments: [{ trackingUrl: expect.stringContaining(awb) }],
    });
    expect(courier.account.wallet).toBe(WALLET - 110);
  });

  test('weighs by the product, else its category, else the shop', async () => {
    const kota = (await ok(shop.guest.get('/api/categories'))).find(({ name }) => name === 'Kota');
    await ok(shop.owner.put(`/api/categories/${kota._id}`, { weight: 300 }));
    const cloth = await shop.addProduct({ unit: 'metre', stock: 10, weight: 120 });
    const products = [
      await shop.addProduct({ weight: 900 }),
      await shop.addProduct({ category: 'Kota' }),
      await shop.addProduct(),
    ];
    const placed = await steps(
      await place([...products, { id: cloth._id, quantity: 2.5 }]),
      'pack',
    );
    await book(placed);
    expect(waybills(placed)[0].weight).toBe((900 + 300 + 600 + 300 + 50) / 1000);
  });

  test('has the courier collect exactly the balance, after a coupon, a fee and an advance', async () => {
    await ok(shop.owner.post('/api/coupons', { code: 'TEN', kind: 'percent', value: 10 }));
    const placed = await order({ coupon: 'TEN' }, { price: 905 });
    await ok(act(placed, 'payments', { method: 'upi', amount: 200 }));
    await book(await steps(placed, 'pack'));
    expect(waybills(placed)).toMatchObject([{ isCod: true, total: 713.5 }]);

    const paid = await order();
    await ok(act(paid, 'payments', { method: 'upi' }));
    await book(await steps(paid, 'pack'));
    expect(waybills(paid)).toMatchObject([{ isCod: false }]);
  });

  test('has a reseller’s parcel go to her buyer, and collect her margin too', async () => {
    const hers = { userName: 'Meena', userPhone: '9845000001', userEmail: 'meena@example.com' };
    const { customerId: resellerId } = await order(hers);
    const reseller = { name: 'Meena Silks', percentOff: 10 };
    await ok(shop.owner.patch(`/api/customers/${resellerId}`, { reseller }));
    const cartItems = [{ id: (await shop.addProduct())._id, quantity: 1 }];
    const buyer = { userName: 'Lakshmi Rao', userPhone: '9000011111', address: IN_KARNATAKA };
    const sale = { ...buyer, resellerId, cartItems, collectAmount: 2500 };
    const placed = await steps(await ok(shop.owner.post('/api/orders', sale)), 'pack');
    expect((await book(placed)).failed).toEqual([]);
    expect(waybills(placed)).toMatchObject([{ isCod: true, total: 2500 }]);
    expect(JSON.stringify(waybills(placed))).toMatch(/Lakshmi/);
    expect(JSON.stringify(waybills(placed))).not.toMatch(/meena|9845000001/i);

    await ok(shop.owner.patch(`/api/orders/${placed._id}`, { collectAmount: 2600 }));
    await shop.runJobs();
    expect(waybills(placed)).toEqual([]);
    await book(placed);
    expect(await move(placed, 'picked-up', 'delivered')).toMatchObject({
      courierOwes: 2600,
      balance: 0,
      resale: { margin: 800, marginToCome: 0 },
    });
  });

  test('is not paid for if the service would collect another amount', async () => {
    courier.habits.dropsPaise = true;
    const placed = await packed({}, { price: 2000.5 });
    const { failed } = await book(placed).finally(() => (courier.habits.dropsPaise = false));
    expect(failed[0].message).toContain('would collect ₹2,000.00, not the ₹2,000.50');
    expect(courier.account.wallet).toBe(WALLET);
  });

  test('is refused, at no cost, for a parcel that goes abroad or is collected', async () => {
    const sell = async (fields) => {
      const cartItems = [{ id: (await shop.addProduct())._id, quantity: 1 }];
      const sale = { cartItems, userName: 'Test Buyer', paidBy: 'upi', ...fields };
      return steps(await ok(shop.owner.post('/api/orders', sale)), 'pack');
    };
    await configure({ shipping: { collectAt: 'At the studio.' } });
    const parcels = [
      await sell({ address: IN_NEW_JERSEY, userPhone: '+91 98765 43210', shipping: 2000 }),
      await sell({ collect: true, userPhone: '9876543210' }),
    ];
    expect((await book(...parcels)).failed.map(({ message }) => message)).toEqual([
      expect.stringContaining('A parcel abroad is not booked from here.'),
      'The customer collects this order.',
    ]);
    expect([parcels.flatMap(waybills), courier.account.wallet]).toEqual([[], WALLET]);
  });

  test('says what its parcel cost, so that no charge is typed for it', async () => {
    const sent = await steps(await booked(), 'dispatch');
    expect(await ok(shop.owner.get(`/api/orders/${sent._id}/courier-charges`))).toEqual([]);
  });

  test('by two people at once is one booking', async () => {
    const placed = await packed();
    await Promise.all([book(placed), book(placed), book(placed)]);
    expect(await book(placed)).toEqual({ done: [placed._id], failed: [] });
    expect([waybills(placed).length, courier.account.wallet]).toEqual([1, WALLET - 130]);
  });

  test.each([
    ['/orders/create/adhoc', 'a retry'],
    ['/courier/assign/awb', 'a retry'],
    ['/orders/create/adhoc', 'the job'],
    ['/courier/assign/awb', 'the job'],
  ])('whose answer to %s is lost is finished once, by %s', async (path, finisher) => {
    const placed = await packed();
    courier.afterNext(path, () => 'hang-up');
    expect((await book(placed)).failed[0].message).toContain('did not answer');
    await (finisher === 'the job' ? shop.wait(3 * MINUTE) : book(placed));
    expect((await reread(placed)).trackingNumber).toBe(waybills(placed)[0].awb);
    await shop.wait(3 * MINUTE);
    expect([waybills(placed).length, courier.account.wallet]).toEqual([1, WALLET - 130]);
  });

  test('is given back if the order is cancelled while it is being made', async () => {
    const placed = await packed();
    courier.afterNext('/courier/assign/awb', () => steps(placed, 'cancel'));
    expect((await book(placed)).failed).toHaveLength(1);
    await shop.wait(3 * MINUTE);
    expect([waybills(placed), courier.account.wallet]).toEqual([[], WALLET]);
  });

  test.each([50, 120])('with ₹%i in the wallet says so, and loses nothing', async (wallet) => {
    const orders = [await packed(), await packed()];
    courier.account.wallet = wallet;
    const { failed } = await book(...orders);
    expect(failed.map(({ message }) => message)).toEqual(
      Array(2).fill('Your Shiprocket wallet is too low. Recharge it, then book again.'),
    );
    courier.account.wallet = WALLET;
    await shop.wait(HOUR);
    expect(courier.account.wallet).toBe(WALLET);
    expect((await book(...orders)).failed).toEqual([]);
    expect(courier.account.wallet).toBe(WALLET - 260);
  });

  test('names an unserved PIN and an unknown pickup address, and books the rest', async () => {
    const [island, other] = [
      await packed({ address: { ...IN_TELANGANA, pincode: '744301' } }),
      await packed(),
    ];
    await configure({ parcels: { pickupLocation: 'Godown' } });
    expect((await book(other)).failed[0].message).toContain(
      'no pickup address called "Godown". It has "Home"',
    );
    await configure({ parcels: { pickupLocation: '' } });
    expect(await book(island, other)).toMatchObject({
      done: [other._id],
      failed: [{ message: expect.stringContaining('PIN 744301') }],
    });
  });

  test.each(['down', 'throttled', 'nonsense'])('survives a service that is %s', async (fault) => {
    const placed = await packed();
    courier.setFault(fault);
    expect((await book(placed)).failed[0].message).toContain('Nothing is lost');
    courier.setFault(null);
    expect((await book(placed)).failed).toEqual([]);
  });

  test('signs in again when its token runs out, and never again by itself once refused', async () => {
    const [first, second] = [await packed(), await packed()];
    courier.expireTokens();
    expect((await book(first)).failed).toEqual([]);

    const { password } = courier.user;
    courier.user.password = 'changed';
    courier.expireTokens();
    for (let time = 0; time < 3; time++) {
      expect((await book(second)).failed[0].message).toContain('refused the shop’s sign-in');
      await shop.wait(HOUR);
    }
    expect(courier.user.badSignIns).toBe(1);
    expect((await ok(shop.owner.get('/api/today'))).courierService.signInRefused).toBe(true);
    courier.user.password = password;
    await ok(shop.owner.post('/api/courier/sign-in'));
    expect((await book(second)).failed).toEqual([]);
  });

  test('leads to labels, a pickup and a manifest, each harmless to repeat', async () => {
    const [first, second, unbooked] = [await booked(), await booked(), await packed()];
    expect(await call('/papers', [first, unbooked], { kind: 'labels' })).toMatchObject({
      url: expect.stringContaining(first.trackingNumber),
      failed: [{ id: unbooked._id }],
    });
    expect((await call('/papers', [first], { kind: 'manifest' })).url).toBeNull();
    courier.afterNext('/generate/pickup', () => 'hang-up');
    expect((await call('/pickup', [first, second])).failed).toHaveLength(2);
    expect((await call('/pickup', [first, second])).failed).toEqual([]);
    await call('/papers', [first], { kind: 'manifest' });
    expect((await call('/papers', [first, second], { kind: 'manifest' })).url).toContain(
      `${first.trackingNumber},${second.trackingNumber}`,
    );
  });

  test('can be cancelled and made again, until the courier has the parcel', async () => {
    const placed = await booked();
    const cancel = async () =>
      shop.owner.delete(`/api/bookings/${(await bookingsOf(placed)).at(-1)._id}`);
    await ok(cancel());
    await shop.runJobs();
    expect([(await reread(placed)).trackingNumber, courier.account.wallet]).toEqual(['', WALLET]);
    await call('', [placed], { rule: 'fastest' });
    expect(waybills(placed)).toMatchObject([{ courier: 'Demo Air' }]);

    courier.setWebhookUrl(null);
    await move(placed, 'picked-up');
    await cancel();
    await shop.wait(HOUR);
    expect(await reread(placed)).toMatchObject({
      status: 'in-transit',
      problem: expect.stringContaining('could not be cancelled'),
    });
  });
});

describe('what the service does by itself, or refuses', () => {
  const cancel = async (placed) =>
    shop.owner.delete(`/api/bookings/${(await bookingsOf(placed)).at(-1)._id}`);

  test('a cancellation whose answer is lost still frees the parcel', async () => {
    const placed = await booked();
    courier.afterNext('/cancel/shipment/awbs', () => 'hang-up');
    await cancel(placed);
    await shop.wait(3 * MINUTE);
    expect((await book(placed)).failed).toEqual([]);
    expect([waybills(placed).length, courier.account.wallet]).toEqual([1, WALLET - 130]);
    expect((await reread(placed)).trackingNumber).toBe(waybills(placed)[0].awb);
  });

  test('a cancellation that meets a fault says why, and is tried again', async () => {
    const placed = await booked();
    courier.answerNext('/cancel/shipment/awbs', 500, { message: 'Courier API is locked' });
    expect((await cancel(placed)).body.message).toContain('Courier API is locked');
    await shop.wait(3 * MINUTE);
    expect(await bookingsOf(placed)).toMatchObject([{ status: 'cancelled' }]);
    expect(courier.account.wallet).toBe(WALLET);
  });

  test('a refusal that comes as a success is a refusal', async () => {
    const [kept, failed] = [await booked(), await move(await booked(), 'undelivered')];
    courier.answerNext('/cancel/shipment/awbs', 200, { message: 'Shipment cannot be cancelled' });
    expect((await cancel(kept)).body.message).toContain('Shipment cannot be cancelled');
    expect((await reread(kept)).trackingNumber).toBe(kept.trackingNumber);

    const [{ _id }] = await bookingsOf(failed);
    courier.answerNext('/action', 200, { status_code: 400, message: 'Too late' });
    const { body } = await shop.owner.post(`/api/bookings/${_id}/answer`, { action: 'try-again' });
    expect(body.message).toContain('Too late');
    expect(await bookingsOf(failed)).toMatchObject([{ status: 'undelivered' }]);
  });

  test.each([
    [422, { message: { billing_phone: ['Phone is invalid.'] } }, 'said: Phone is invalid.'],
    [500, { message: 'Your KYC is pending' }, 'said: Your KYC is pending'],
    [500, { message: 'Server Error' }, 'did not answer'],
    [403, { message: 'Unauthorized' }, 'modules'],
  ])('a %i with %j is explained', async (status, body, words) => {
    const placed = await packed();
    courier.answerNext('/orders/create/adhoc', status, body);
    expect((await book(placed)).failed[0]?.message).toContain(words);
    expect((await book(placed)).failed).toEqual([]);
    expect(courier.account.wallet).toBe(WALLET - 130);
  });

  test('a number that it replaces is followed', async () => {
    const placed = await booked();
    const trackingNumber = `7${placed.trackingNumber}`;
    Object.assign(waybills(placed)[0], { awb: trackingNumber, courier: 'Demo Air' });
    await shop.wait(31 * MINUTE);
    expect(await reread(placed)).toMatchObject({
      trackingNumber,
      courier: 'Demo Air',
      problem: expect.stringContaining('new label'),
    });
    expect((await move(placed, 'picked-up')).status).toBe('in-transit');
  });

  test('a failed pickup is a problem until it is asked for again, each time', async () => {
    const placed = await booked();
    await call('/pickup', [placed]);
    for (const failure of ['pickup-error', 'pickup-exception']) {
      await move(placed, failure);
      expect(await rowsIn('problems', placed)).toMatchObject([
        { note: expect.stringContaining('did not pick') },
      ]);
      expect(await bookingsOf(placed)).toMatchObject([{ pickupAsked: false }]);
      for (let time = 0; time < 2; time++)
        expect((await call('/pickup', [placed])).failed).toEqual([]);
      await shop.wait(31 * MINUTE);
      expect(await rowsIn('problems', placed)).toEqual([]);
    }
    expect(waybills(placed)[0].answers).toEqual(['retry', 'retry']);
  });

  test.each(['pickup-rescheduled', 'picked-up'])('a failed pickup ends when %s', async (to) => {
    const placed = await move(await booked(), 'pickup-error');
    expect(placed.problem).toContain('did not pick');
    expect((await move(placed, to)).problem).toBe('');
  });

  test('a parcel that gets no label is named', async () => {
    const [first, second] = [await booked(), await booked()];
    courier.setWebhookUrl(null);
    await move(second, 'cancelled');
    const failed = [{ id: second._id, message: expect.stringContaining('no label') }];
    expect(await call('/papers', [first, second], { kind: 'labels' })).toMatchObject({
      url: expect.stringContaining(first.trackingNumber),
      done: [first._id],
      failed,
    });
    expect(await call('/papers', [second], { kind: 'labels' })).toMatchObject({
      url: null,
      failed,
    });
  });

  test('a return whose answer is lost is booked under a new reference, and paid once', async () => {
    const placed = await move(await booked(), 'delivered');
    courier.afterNext('/orders/create/return', () => 'hang-up');
    await call('', [placed], { isReturn: true });
    await shop.wait(3 * MINUTE);
    expect((await bookingsOf(placed)).at(-1)).toMatchObject({ shipmentId: null, status: 'booked' });
    expect(courier.account.wallet).toBe(WALLET - 130 - 100);
  });

  test('cover is bought above the seller’s figure, and a low declared value is shown', async () => {
    await configure({ parcels: { insureAbove: 2500 } });
    const [cheap, dear] = [await packed(), await order({}, { price: 5000 })];
    await ok(act(dear, 'payments', { method: 'upi', amount: 1000 }));
    await steps(dear, 'pack');
    const { parcels } = await call('/quote', [cheap, dear]);
    expect(parcels.map(({ offers, ...rest }) => ({ ...rest, ...offers[0] }))).toMatchObject([
      { insured: false, declared: 2000, worth: 2000, cost: 130 },
      { insured: true, declared: 4000, worth: 5000, cost: 210 },
    ]);
    await book(cheap, dear).finally(() => configure({ parcels: { insureAbove: null } }));
    expect(await bookingsOf(dear)).toMatchObject([{ cost: 210 }]);
    expect(courier.account.wallet).toBe(WALLET - 130 - 210);
  });
});

describe('a booked order that changes', () => {
  test.each([
    [
      'the cash to collect',
      (placed) => act(placed, 'payments', { method: 'upi', amount: 500 }),
      { total: 1500 },
    ],
    [
      'the address',
      (placed) => shop.owner.patch(`/api/orders/${placed._id}`, { address: IN_KARNATAKA }),
      { pincode: '570001' },
    ],
  ])('in %s loses its booking, says so, and is booked afresh', async (what, change, expected) => {
    const placed = await booked();
    await ok(change(placed));
    await shop.runJobs();
    expect([waybills(placed), courier.account.wallet]).toEqual([[], WALLET]);
    expect(await rowsIn('problems', placed)).toMatchObject([
      { note: expect.stringContaining(`as ${what} changed`) },
    ]);
    await book(placed);
    expect(waybills(placed)).toMatchObject([expected]);
    expect(await rowsIn('problems', placed)).toEqual([]);
  });

  test.each([
    ['cancelled', { step: 'cancel' }],
    ['unpacked', { step: 'undo' }],
    ['handed over in person', { step: 'deliver' }],
    ['sent by post', { step: 'dispatch', courier: 'India Post', trackingNumber: 'EE123456789IN' }],
  ])('by being %s gets its cost back', async (_how, step) => {
    const placed = await booked();
    await ok(act(placed, 'steps', step));
    await shop.runJobs();
    expect([waybills(placed), courier.account.wallet]).toEqual([[], WALLET]);
    expect((await reread(placed)).trackingNumber).toBe(step.trackingNumber ?? '');
  });

  test('by an edit that unpacks it says so on Today, until it is booked again', async () => {
    const placed = await booked();
    await ok(
      act(placed, 'amendments', { add: [{ id: (await shop.addProduct())._id, quantity: 1 }] }),
    );
    await shop.runJobs();
    expect(await rowsIn('problems', placed)).toMatchObject([
      { note: expect.stringContaining('booking was cancelled') },
    ]);
    expect(await rowsIn('toPack', placed)).toMatchObject([{ labelOutdated: 'amount' }]);
    await book(await steps(placed, 'pack'));
    expect(await rowsIn('problems', placed)).toEqual([]);
    expect((await steps(placed, 'dispatch')).shipments[0].collect).toBe(4000);
  });

  test("has the courier's label alone", async () => {
    const text = (await pdfPages((await papers([await booked()])).bytes)).join(' ');
    expect(text).toContain('Receipt');
    expect(text).not.toContain('UNDELIVERED');
  });

  test('on the road warns the seller, and cash collected twice becomes a refund', async () => {
    const placed = await booked();
    await move(placed, 'picked-up');
    expect((await ok(act(placed, 'payments', { method: 'upi' }))).attention).toEqual([
      'cod-too-high',
    ]);
    const moved = await ok(shop.owner.patch(`/api/orders/${placed._id}`, { name: 'Her Sister' }));
    expect(moved.problem).toContain('does not know that the address changed');
    await move(placed, 'delivered');
    await ok(remit(courier.remittanceSheet()));
    expect((await reread(placed)).refundDue).toBe(2000);
  });
});

describe('tracking', () => {
  test('moves the order by webhook, once, and tells the shopper', async () => {
    const placed = await booked();
    expect((await move(placed, 'picked-up', 'out-for-delivery')).status).toBe('in-transit');
    expect(
      (await mailAbout(placed, placed.email)).filter(({ text }) =>
        text.includes(placed.shipments[0].trackingUrl),
      ),
    ).toHaveLength(1);
    expect(await move(placed, 'delivered', 'delivered', 'picked-up')).toMatchObject({
      status: 'delivered',
      courierOwes: 2000,
    });
  });

  test('moves it by polling, and believes no webhook by itself', async () => {
    const placed = await booked();
    const hook = (token, awb) =>
      shop.guest
        .with({ 'x-api-key': token })
        .post('/api/webhooks/courier', { awb, shipment_status_id: 7 });
    const token = courier.env.SHIPROCKET_WEBHOOK_TOKEN;
    const answers = [
      await hook('wrong', placed.trackingNumber),
      await hook(token, 'unknown'),
      await hook(token, placed.trackingNumber),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 200, 200]);
    await shop.runJobs();
    courier.setWebhookUrl(null);
    expect((await move(placed, 'delivered')).status).toBe('packed');
    await shop.wait(31 * MINUTE);
    expect((await reread(placed)).timeline.slice(-2)).toMatchObject([
      { status: 'in-transit' },
      { status: 'delivered' },
    ]);
  });

  test('brings a failed delivery to the seller, and stock back only from her hand', async () => {
    const placed = await booked();
    const product = { _id: placed.products[0].productId };
    await move(placed, 'picked-up', 'undelivered');
    const [{ booking, note }] = await rowsIn('problems', placed);
    expect(note).toContain('Customer not available');
    const answer = (action) =>
      ok(shop.owner.post(`/api/bookings/${booking._id}/answer`, { action }));
    await answer('try-again');
    await answer('try-again');
    await shop.wait(HOUR);
    expect(await rowsIn('problems', placed)).toEqual([]);

    await move(placed, 'undelivered');
    expect(await rowsIn('problems', placed)).toHaveLength(1);
    await answer('send-back');
    await shop.wait(HOUR);
    expect(waybills(placed)[0].answers).toEqual(['re-attempt', 'return']);
    expect(await move(placed, 'returning', 'returned')).toMatchObject({
      status: 'refused',
      attention: ['parcel-refused'],
    });
    expect(await shop.stockOf(product)).toBe(0);
    await ok(
      act(placed, 'returns', {
        lines: [{ lineId: placed.products[0].lineId, quantity: 1, restock: true }],
      }),
    );
    expect(await shop.stockOf(product)).toBe(1);
  });

  test.each([
    ['lost', 'lost or damaged'],
    ['cancelled', 'cancelled its booking'],
    ['cancelling', 'cancelled its booking'],
  ])('says when a parcel is %s', async (to, words) => {
    expect((await move(await booked(), to)).problem).toContain(words);
  });

  test('follows a return from the shopper, which is booked once and moves no stock', async () => {
    const placed = await move(await booked(), 'delivered');
    for (let time = 0; time < 2; time++)
      expect((await call('', [placed], { isReturn: true })).failed).toEqual([]);
    expect(waybills(placed)).toMatchObject([
      { isReturn: false },
      { isReturn: true, isCod: false, pincode: '500001' },
    ]);
    const after = await move(placed, 'picked-up', 'delivered');
    expect(after).toMatchObject({
      status: 'delivered',
      trackingNumber: placed.trackingNumber,
      problem: expect.stringContaining('Take the return'),
    });
    expect(await shop.stockOf({ _id: placed.products[0].productId })).toBe(0);
  });
});
