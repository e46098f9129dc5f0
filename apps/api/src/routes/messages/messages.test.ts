import { HOUR, MINUTE } from '@pallu/rules';
import { startPushService } from '@pallu/sandbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isPushService } from '../../modules/messages';
import { erasePersonalData, readPersonalData } from '../../platform/db';
import { getOrder } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { orderActions, orderBody } from '../../testing/orders';
import { recordEvent } from '../../workflows/messages/record-event';

const push = await startPushService();
afterAll(() => push.close());

const shop = useShop({ env: { ...push.env, RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' } });
const { act, steps, configure } = orderActions(shop);
let saree, packer;

beforeAll(async () => {
  saree = await shop.addProduct({ stock: 500 });
  packer = await shop.newUser();
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  await configure({ payments: { upi: true, upiAddress: 'shop@bank' } });
});

let visits = 0;
const visitor = () => shop.guest.with({ 'x-forwarded-for': `2001:db8:${++visits}::1` });

async function place(fields = {}) {
  const contact = { userPhone: String(9_200_000_000 + visits), userEmail: `${visits}@example.com` };
  return (
    await ok(visitor().post('/api/checkout/orders', orderBody([saree], { ...contact, ...fields })))
  ).order;
}

describe('the tap-to-send queue', () => {
  const queue = async ({ _id }, caller = shop.owner) =>
    (await ok(caller.get('/api/messages/queue?limit=100'))).filter(
      ({ orderId }) => orderId === _id,
    );
  const mark = ({ _id }, outcome, caller = shop.owner) =>
    caller.patch(`/api/messages/queue/${_id}`, { outcome });

  test('holds only what is true of an order now', async () => {
    const order = await place({ userPhone: '9876500001' });
    const [confirmation] = await queue(order);
    expect(confirmation.text).toContain(`Hello Test Buyer,\n\n${order.standing.text}`);
    expect(confirmation.whatsappUrl).toBe(
      `https://wa.me/919876500001?text=${encodeURIComponent(confirmation.text)}`,
    );

    await ok(
      act(order, 'steps', { step: 'dispatch', courier: 'DTDC', trackingNumber: 'D11111111' }),
    );
    await ok(
      shop.owner.patch(`/api/orders/${order._id}`, {
        courier: 'DTDC',
        trackingNumber: 'D22222222',
      }),
    );
    expect(await queue(order)).toMatchObject([
      { event: 'order-dispatched', text: expect.stringContaining('D22222222') },
    ]);
    await steps(order, 'undo');
    expect(await queue(order)).toEqual([]);
    await steps(order, 'dispatch', 'deliver');
    expect(await queue(order)).toMatchObject([{ event: 'order-delivered' }]);
  });

  test('takes a double tap, and puts a message back unless it has gone stale', async () => {
    const order = await place();
    const [message] = await queue(order);
    for (const outcome of ['opened', 'opened', 'skipped'])
      expect((await ok(mark(message, outcome))).status).toBe('opened');
    expect((await ok(mark(message, 'waiting'))).status).toBe('waiting');
    await ok(mark(message, 'skipped'));
    await steps(order, 'cancel');
    expect((await ok(mark(message, 'waiting'))).status).toBe('dropped');
  });

  test('skips what was seen and nothing newer, and leaves out what is turned off', async () => {
    const [seen, newer] = [await place(), await place()];
    await ok(shop.owner.post('/api/messages/queue/skip', { upTo: (await queue(seen))[0]._id }));
    expect([(await queue(seen)).length, (await queue(newer)).length]).toEqual([0, 1]);
    await configure({ messages: { delivery: false } });
    expect(await queue(await steps(newer, 'deliver'))).toEqual([]);
  });

  test('gives a packer only dispatches, without the order’s link', async () => {
    const order = await place();
    expect(await queue(order, packer)).toEqual([]);
    expect((await mark((await queue(order))[0], 'opened', packer)).status).toBe(404);
    const [dispatch] = await queue(await steps(order, 'dispatch'), packer);
    expect((await queue(order))[0].text).toContain(order.token);
    const opened = await ok(mark(dispatch, 'opened', packer));
    expect(opened).toMatchObject({ status: 'opened', text: expect.stringMatching(/\/track$/) });
    expect(JSON.stringify([dispatch, opened])).not.toContain(order.token);
  });

  test("gives up a person's messages, and forgets them", async () => {
    const order = await place({ userPhone: '9876500002', whatsappUpdates: true });
    const person = { phones: ['+919876500002'], emails: [], orderIds: [order._id] };
    expect(await readPersonalData(shop.db, person)).toMatchObject({
      consents: [{ purpose: 'orders', status: 'granted', source: 'checkout' }],
      messages: [{ channel: 'mail' }, { channel: 'tap' }],
    });
    await shop.db.transact((tx) => erasePersonalData(tx, person));
    const { consents, messages } = await readPersonalData(shop.db, person);
    expect([consents, messages]).toEqual([undefined, undefined]);
  });
});

describe('web push', () => {
  async function subscribe(caller, alerts) {
    const device = push.subscribe((await ok(caller.get('/api/devices'))).publicKey);
    const saved = await ok(caller.put('/api/devices', { ...device.subscription, alerts }));
    return { ...device, ...saved };
  }
  async function titles({ received }) {
    await shop.runJobs();
    return received.splice(0).map(({ title }) => title.replace(/#\d+ /, ''));
  }
  async function newAdmin() {
    const admin = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: admin.email, role: 'admin' }));
    return admin;
  }

  test('brings each device what it chose, and a packer no name or money', async () => {
    const [all, some, packers] = [
      await subscribe(shop.owner, ['orders', 'upi', 'returns', 'deliveries']),
      await subscribe(shop.owner, ['upi']),
      await subscribe(packer, ['orders', 'upi', 'returns', 'deliveries']),
    ];
    const order = await place();
    await shop.runJobs();
    const shown = { title: `Order #${order.number} is new`, path: `/admin/orders/${order._id}` };
    expect(all.received).toMatchObject([{ ...shown, body: expect.stringContaining('₹2,000.00') }]);
    expect(packers.received).toMatchObject([{ ...shown, body: '' }]);

    const { token } = await place({ paymentMethod: 'upi' });
    await ok(
      shop.guest.post(`/api/orders/by-token/${token}/upi-reference`, { reference: '123456789012' }),
    );
    await configure({ returns: { windowDays: 7 } });
    await steps(order, 'deliver');
    const lines = [{ lineId: order.products[0].lineId, quantity: 1 }];
    await ok(
      shop.guest.post(`/api/orders/by-token/${order.token}/return-requests`, {
        kind: 'return',
        lines,
        reason: 'Too dark',
      }),
    );
    await shop.db.transact(async (tx) => {
      const event = {
        type: 'delivery-failed',
        order: await getOrder(tx, { id: order._id }),
        reason: 'Door locked',
      };
      await recordEvent(shop.api.shop, tx, event);
    });
    expect(await titles(all)).toEqual([
      'Order is new',
      'Order has a UPI payment to confirm',
      'Order has a request for a return',
      'Order could not be delivered',
    ]);
    expect([await titles(some), await titles(packers)]).toEqual([
      ['Order has a UPI payment to confirm'],
      ['Order is new'],
    ]);
    expect((await packer.delete(`/api/devices/${all._id}`)).status).toBe(404);
    for (const { _id } of [all, some]) await ok(shop.owner.delete(`/api/devices/${_id}`));
    await ok(packer.delete(`/api/devices/${packers._id}`));
  });

  test('ends with the sign-in, the role or the subscription, and outlasts an outage', async () => {
    const [left, demoted] = [await newAdmin(), await newAdmin()];
    const devices = [];
    for (const caller of [left, demoted, shop.owner, shop.owner])
      devices.push(await subscribe(caller, ['orders']));
    await ok(left.post('/api/auth/logout'));
    await ok(shop.owner.patch('/api/users/update-role', { email: demoted.email, role: 'user' }));
    devices[2].unsubscribe();
    push.setFault('down');
    await place();
    await shop.runJobs();
    push.setFault(null);
    await shop.wait(MINUTE);
    expect(devices.map(({ received }) => received.length)).toEqual([0, 0, 0, 1]);
    expect((await ok(shop.owner.get('/api/devices'))).devices).toMatchObject([
      { _id: devices[3]._id },
    ]);
  });

  test.each([
    ['https://fcm.googleapis.com/fcm/send/x', true],
    ['https://web.push.apple.com/x', true],
    ['https://wns2-pn1p.notify.windows.com/w/?token=x', true],
    ['https://updates.push.services.mozilla.com:443/wpush/v2/x', true],
    ['http://fcm.googleapis.com/x', false],
    ['https://fcm.googleapis.com:8443/x', false],
    ['https://fcm.googleapis.com.other.example/x', false],
    ['https://fcm.googleapis.com@other.example/x', false],
    ['https://notpush.apple.com/x', false],
    ['not a URL', false],
  ])('takes %s for a push service: %s', (endpoint, expected) => {
    expect(isPushService(endpoint, [])).toBe(expected);
  });

  test("refuses to save an unknown service, or keys that are not a browser's", async () => {
    const { subscription } = push.subscribe('');
    const save = async (changes) =>
      (await shop.owner.put('/api/devices', { ...subscription, alerts: [], ...changes })).body
        .message;
    expect(await save({ endpoint: 'https://other.example/push' })).toContain(
      'not one that the shop knows',
    );
    expect(await save({ keys: { ...subscription.keys, p256dh: 'AAAA' } })).toContain('not a key');
  });
});

describe('a stranger who types an email', () => {
  const mailTo = async (pattern) => {
    await shop.runJobs();
    return shop.inbox.messages().filter(({ to }) => pattern.test(to[0]));
  };

  test('cannot flood it, or the seller, by checkout; and what is paid for is still told', async () => {
    await shop.wait(HOUR);
    const before = (await mailTo(/^owner/)).length;
    for (let count = 0; count < 25; count++)
      await place({ userEmail: count % 2 ? `flooded+${count}@gmail.com` : 'Floo.ded@gmail.com' });
    expect(await mailTo(/^floo/)).toHaveLength(10);
    const sellers = (await mailTo(/^owner/)).slice(before);
    expect(sellers.map(({ subject }) => subject).slice(19)).toEqual([
      expect.stringContaining('is new'),
      'Your shop is very busy',
    ]);

    const order = await place({ userEmail: 'flooded@gmail.com', paymentMethod: 'upi' });
    await ok(act(order, 'payments', { method: 'upi' }));
    expect((await mailTo(/^floo/)).slice(10)).toMatchObject([
      { subject: `Your order ${order.number} is confirmed` },
    ]);
  });

  test('cannot flood it by registering its other spellings, or hold back its OTP', async () => {
    const account = { name: 'A', email: 'plain@example.com', password: 'a long password' };
    await ok(visitor().post('/api/auth/register', account));
    await ok(visitor().post('/api/auth/register', { ...account, email: 'plain+1@example.com' }));
    await ok(visitor().post('/api/auth/register', { ...account, email: 'plain+2@example.com' }));
    for (let count = 0; count < 14; count++)
      await ok(
        visitor().post('/api/auth/request-otp', { email: `plain+${1 + (count % 2)}@example.com` }),
      );
    await ok(visitor().post('/api/auth/request-otp', { email: account.email }));
    const otps = (await mailTo(/^plain/)).filter(({ subject }) => subject.includes('OTP'));
    expect([otps.length, otps.at(-1).to]).toEqual([11, [account.email]]);
  });

  test('cannot put mail ahead of a code', async () => {
    await shop.db.transact(async (tx) => {
      for (const name of ['a', 'b', 'c']) {
        const to = { email: `turn-${name}@example.com` };
        const event = {
          a: { type: 'subscribed', unsubscribeUrl: '' },
          b: { type: 'email-reclaimed' },
          c: { type: 'email-to-confirm', token: 'x' },
        }[name];
        await recordEvent(shop.api.shop, tx, { ...event, to });
      }
    });
    expect((await mailTo(/^turn-/)).map(({ to }) => to[0][5])).toEqual(['c', 'b', 'a']);
  });

  test('cannot send it any text, though its proven owner gets a copy', async () => {
    const enquiry = {
      name: 'Win at evil.example',
      email: 'asks@example.com',
      message: 'See https://evil.example',
    };
    await ok(visitor().post('/api/contact', enquiry));
    await place({ userName: enquiry.name, userEmail: enquiry.email });
    const owner = await shop.newUser(enquiry.email);
    await ok(owner.post('/api/contact', enquiry));
    const mails = await mailTo(/^asks/);
    expect(mails).toHaveLength(4);
    expect(JSON.stringify(mails)).not.toContain('evil');

    const token = /verify-email\?token=([\w-]+)/.exec(mails.map(({ text }) => text).join())[1];
    await ok(owner.post('/api/auth/verify-email', { token }));
    await ok(owner.post('/api/contact', enquiry));
    expect((await mailTo(/^asks/)).at(-1).text).toContain(enquiry.message);
  });
});
