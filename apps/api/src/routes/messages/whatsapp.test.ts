import { createHmac } from 'node:crypto';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { whatsAppMessenger } from '../../adapters/whatsapp';
import { grantConsent, templatesFor } from '../../modules/messages';
import { ok, OWNER, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';
import { chatActions } from '../../testing/whatsapp';
import { recordEvent } from '../../workflows/messages/record-event';

const shop = useShop({ whatsApp: true });
const { act, steps, reread, configure } = orderActions(shop);
const { newShopper, order: orderAs, chat, log, messagesOf, settle } = chatActions(shop);

const MAILED = 'order-confirmed mail sent';
const state = () => ok(shop.owner.get('/api/whatsapp'));
const troubleMails = () => shop.inbox.messages({ to: OWNER.email, subject: 'are not going' });

beforeAll(async () => {
  await configure({ payments: { upi: true, upiAddress: 'shop@bank' } });
  await settle();
});
afterEach(() => {
  shop.whatsApp.setFault(null);
  shop.whatsApp.webhooks.setDelivery('once');
});

/** Runs `cause` with webhooks held, and gives those that it raised. */
async function held(cause) {
  const { webhooks } = shop.whatsApp;
  const before = webhooks.list().length;
  webhooks.setDelivery('hold');
  await cause();
  await settle();
  webhooks.setDelivery('once');
  return webhooks.list().slice(before);
}

async function deliver(webhooks) {
  for (const webhook of webhooks) expect(await shop.whatsApp.webhooks.deliver(webhook)).toBe(200);
}

async function pieceBack(phone) {
  const event = { type: 'piece-back', to: { phone }, name: 'Red Ikat', path: '/product/red-ikat' };
  await shop.db.transact((tx) => recordEvent(shop.api.shop, tx, event));
}

test('two checks at once both find every template approved', async () => {
  shop.whatsApp.templates().splice(0);
  const check = () => ok(shop.owner.post('/api/whatsapp/check'));
  for (const { templates } of await Promise.all([check(), check()]))
    expect(templates.filter(({ status }) => status !== 'APPROVED')).toEqual([]);
});

test('a shopper who asks is told of confirmation, dispatch, delivery and refund', async () => {
  const shopper = newShopper();
  const order = await orderAs(shopper, { userName: 'Visit evil.example' });
  await settle();
  await ok(act(order, 'steps', { step: 'dispatch', courier: 'DTDC', trackingNumber: 'D12345678' }));
  await settle();
  await steps(order, 'deliver');
  await ok(act(order, 'payments', { method: 'cod' }));
  await ok(act(order, 'refunds', { amount: 100 }));

  const texts = (await chat(shopper.phone)).map(({ text }) => text);
  expect(texts).toEqual([
    expect.stringContaining(order.standing.text),
    expect.stringContaining('D12345678'),
    expect.stringContaining('has been delivered'),
    expect.stringContaining('We have refunded ₹100.00'),
  ]);
  expect(texts[0]).toContain(order.token);
  expect(texts.join()).not.toContain('evil');
  await shop.whatsApp.markRead(shopper.phone);
  expect((await log(order)).filter((line) => line.endsWith('whatsapp read'))).toHaveLength(4);
});

test('"it is back" is not sent once the piece has sold again', async () => {
  const [{ phone }, email] = [newShopper(), 'waits@example.com'];
  const saree = await shop.addProduct({ name: 'Waited Ikat', stock: 0 });
  const setStock = async (stock) => {
    await ok(shop.owner.put(`/api/products/${saree._id}`, { stock }));
    await settle();
  };
  const heard = async () => [(await chat(phone)).length, shop.inbox.messages({ to: email }).length];
  for (const reach of [{ phone }, { email }])
    await ok(shop.guest.post(`/api/products/${saree._id}/waiters`, reach));

  shop.whatsApp.setFault('throttled');
  shop.inbox.refuse('temporarily');
  await setStock(1);
  await setStock(0);
  shop.whatsApp.setFault(null);
  shop.inbox.refuse(null);
  await shop.wait(10 * MINUTE);
  expect(await heard()).toEqual([0, 0]);
  await setStock(1);
  expect(await heard()).toEqual([1, 1]);
});

test('one who has not asked gets only what the seller sends by hand', async () => {
  const shopper = newShopper();
  const order = await orderAs(shopper, { whatsappUpdates: undefined });
  expect(await log(order)).toEqual([MAILED, 'order-confirmed tap waiting']);
  expect(await chat(shopper.phone)).toEqual([]);
});

test('a hold is warned of once, before it lapses, unless it has been paid', async () => {
  const [slow, quick] = [newShopper(), newShopper()];
  await orderAs(slow, { paymentMethod: 'upi' });
  const { token } = await orderAs(quick, { paymentMethod: 'upi' });
  await ok(
    shop.guest.post(`/api/orders/by-token/${token}/upi-reference`, { reference: '123456789012' }),
  );
  await shop.wait(9 * HOUR);
  await shop.wait(4 * HOUR);
  expect(await chat(slow.phone)).toMatchObject([{ text: expect.stringContaining('expires soon') }]);
  expect(await chat(quick.phone)).toEqual([]);
});

describe('templates', () => {
  const messenger = () => whatsAppMessenger(shop.config.whatsApp, shop.clock);
  const dearMails = () => shop.inbox.messages({ to: OWNER.email, subject: 'charges more' });

  test('about an order name it, and a reminder does not wait for days', async () => {
    const shopper = newShopper();
    const { number } = await orderAs(shopper);
    expect((await chat(shopper.phone))[0].text.split('\n')[0]).toContain(`order ${number}`);
    const cheap = shop.whatsApp.templates().filter(({ category }) => category === 'UTILITY');
    expect(cheap).toHaveLength(6);
    expect(cheap.filter(({ ttl }) => ttl).map(({ name }) => name)).toEqual([
      'pallu_order_cod_check',
      'pallu_order_hold',
    ]);
  });

  test('are found behind a page of the account’s others', async () => {
    const all = shop.whatsApp.templates();
    const own = all.map(({ name }) => name);
    all.unshift(...Array.from({ length: 120 }, (_, index) => ({ ...all[0], name: `x_${index}` })));
    const found = await messenger().listTemplates();
    all.splice(0, 120);
    expect(found.map(({ name }) => name)).toEqual(own);
  });

  test('that are refused say why', async () => {
    await expect(messenger().createTemplate(templatesFor([])[0])).rejects.toThrow('already exists');
  });

  test('that become marketing tell the seller once, and still send', async () => {
    const name = 'pallu_order_dispatch';
    const shown = async () => (await state()).templates.find((each) => each.name === name);
    await shop.whatsApp.recategorise(name, 'MARKETING');
    await settle();
    expect(dearMails()).toHaveLength(1);
    await shop.whatsApp.review(name, 'APPROVED');
    await ok(shop.owner.post('/api/whatsapp/check'));
    await settle();
    expect(dearMails()).toHaveLength(1);
    expect(await shown()).toMatchObject({
      status: 'APPROVED',
      reason: expect.stringContaining('marketing'),
    });
    await shop.whatsApp.recategorise(name, 'UTILITY');
    await settle();
    expect((await shown()).reason).toBe('');
  });
});

describe('webhooks', () => {
  const post = (body, signature) =>
    shop.guest
      .with(signature ? { 'x-hub-signature-256': signature } : {})
      .post('/api/webhooks/whatsapp', body);
  const sign = (body, secret = shop.env.WHATSAPP_APP_SECRET) =>
    `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

  test('are verified with the token that the back office shows', async () => {
    const ask = (token) =>
      shop.guest.get(
        `/api/webhooks/whatsapp?hub.mode=subscribe&hub.challenge=42&hub.verify_token=${token}`,
      );
    expect(await ask((await state()).verifyToken)).toMatchObject({ status: 200, body: '42' });
    expect((await ask('guess')).status).toBe(403);
  });

  test('are signed over their very bytes', () => {
    const messenger = whatsAppMessenger(
      { ...shop.config.whatsApp, appSecret: 'example' },
      shop.clock,
    );
    const body = '{"object":"whatsapp_business_account","entry":[]}';
    const signature = 'sha256=530e232e4a6b93ebde0437d0b2c863689466ba841a84f19d811c873bab26e73d';
    expect(messenger.readWebhook(Buffer.from(body), signature)).toEqual([]);
    expect(messenger.readWebhook(Buffer.from(`${body} `), signature)).toBeUndefined();
  });

  test("do nothing if unsigned, wrongly signed, another number's or not understood", async () => {
    const shopper = newShopper();
    const order = await orderAs(shopper);
    await settle();
    const [{ body }] = await held(() => shop.whatsApp.say(shopper.phone, 'Hello'));
    expect((await post(body)).status).toBe(400);
    expect((await post(body, sign(body, 'another secret'))).status).toBe(400);
    const elsewhere = body.replace(shop.env.WHATSAPP_PHONE_ID, '999');
    for (const odd of [
      elsewhere,
      'not JSON',
      '{"entry":[null,{"changes":[{"field":"x","value":{}}]}]}',
    ])
      await ok(post(odd, sign(odd)));
    expect((await messagesOf(order)).replies).toEqual([]);
  });

  test('never move a message backwards, repeated or in reverse', async () => {
    const shopper = newShopper();
    let order;
    const receipts = await held(async () => {
      order = await orderAs(shopper);
      await settle();
      await shop.whatsApp.markRead(shopper.phone);
    });
    expect(receipts.map(({ event }) => event)).toEqual(['sent', 'delivered', 'read']);
    expect(await log(order)).toEqual([MAILED, 'order-confirmed whatsapp sent']);
    await deliver([...receipts, ...receipts].reverse());
    expect(await log(order)).toEqual([MAILED, 'order-confirmed whatsapp read']);
  });

  test('fall back once for a failure that comes twice, and before its "sent"', async () => {
    const order = await orderAs(newShopper());
    await settle();
    shop.whatsApp.failNext(131_026, { later: true });
    const [sent, failed] = await held(() => steps(order, 'deliver'));
    await deliver([failed, failed, sent]);
    expect((await log(order)).slice(2)).toEqual([
      'order-delivered whatsapp failed',
      'order-delivered mail sent',
    ]);
  });

  test('bring a reply to the order that it answers, once, even from a hidden number', async () => {
    const shopper = newShopper();
    const [first, second] = [await orderAs(shopper), await orderAs(shopper)];
    const [answers] = await chat(shopper.phone);
    shop.whatsApp.webhooks.setDelivery('twice');
    await shop.whatsApp.say(shopper.phone, 'Can you add a <b>fall</b>?\0', { answers });
    await shop.whatsApp.say(shopper.phone, 'And pico', { hidePhone: true });

    expect((await messagesOf(first)).replies).toMatchObject([
      { text: 'Can you add a <b>fall</b>?' },
    ]);
    const [reply, ...more] = (await messagesOf(second)).replies;
    expect([reply, more]).toMatchObject([
      { text: 'And pico', phone: shopper.phone, done: false },
      [],
    ]);
    expect(shop.inbox.messages({ subject: `Order ${first.number} has a reply` })).toHaveLength(1);
    await ok(shop.owner.patch(`/api/messages/replies/${reply._id}`, { done: true }));
    await shop.whatsApp.say(newShopper().phone, 'Do you ship abroad?');
    expect(
      (await ok(shop.owner.get('/api/messages/replies'))).map(({ orderId }) => orderId),
    ).toEqual([first._id, null]);
  });
});

describe('a failure', () => {
  test.each([
    ['an unreachable number', 131_026, 'whatsapp failed', 'cannot be reached'],
    ["the shop's own number", 131_021, 'whatsapp failed', 'own number'],
    ['a bad request', 132_012, 'tap waiting', '132012'],
    ['an unknown code', 999_999, 'tap waiting', '999999'],
  ])('for %s is not tried again, and falls back', async (_cause, code, outcome, reason) => {
    const shopper = newShopper();
    const order = await orderAs(shopper);
    await settle();
    shop.whatsApp.failNext(code);
    await steps(order, 'deliver');
    await settle();
    await shop.wait(MINUTE);
    expect((await log(order)).slice(2)).toEqual([
      `order-delivered ${outcome}`,
      'order-delivered mail sent',
    ]);
    expect((await messagesOf(order)).messages[2].reason).toContain(reason);
    expect(await chat(shopper.phone)).toHaveLength(1);
  });

  test.each(['throttled', 'down'])(
    'while WhatsApp is %s is tried again, and sent once',
    async (fault) => {
      const shopper = newShopper();
      shop.whatsApp.setFault(fault);
      const order = await orderAs(shopper);
      expect(await log(order)).toEqual([MAILED, 'order-confirmed whatsapp queued']);
      shop.whatsApp.setFault(null);
      await shop.wait(MINUTE);
      expect(await chat(shopper.phone)).toHaveLength(1);
    },
  );

  test('that lasts an hour leaves the message for a tap', async () => {
    shop.whatsApp.setFault('down');
    const order = await orderAs(newShopper());
    await settle();
    await shop.wait(HOUR);
    expect(await log(order)).toEqual([MAILED, 'order-confirmed tap waiting']);
  });

  test('to answer never sends twice, and a late receipt takes it out of the queue', async () => {
    const shopper = newShopper();
    let order;
    shop.whatsApp.setFault('hang-up');
    const [sent] = await held(async () => (order = await orderAs(shopper)));
    shop.whatsApp.setFault(null);
    await shop.wait(10 * MINUTE);
    expect(await log(order)).toEqual([MAILED, 'order-confirmed whatsapp sending']);
    await shop.wait(10 * MINUTE);
    expect((await messagesOf(order)).messages[1]).toMatchObject({
      status: 'waiting',
      reason: expect.stringContaining('may have it already'),
    });
    await deliver([sent]);
    expect(await log(order)).toEqual([MAILED, 'order-confirmed whatsapp sent']);
    expect(await chat(shopper.phone)).toHaveLength(1);
  });

  test.each(['slow', 'nonsense'])(
    'by an answer that is %s may have been a success',
    async (fault) => {
      shop.whatsApp.setFault(fault);
      const impatient = whatsAppMessenger(shop.config.whatsApp, shop.clock, 200);
      await expect(
        impatient.send(newShopper().phone, { kind: 'text', text: 'Hi' }, 'x'),
      ).rejects.toMatchObject({ kind: 'unanswered' });
    },
  );

  test.each([3, 33, 200, 299, 131_005, 131_037, 131_045, 133_010])(
    'with the code %i is the account’s',
    async (code) => {
      shop.whatsApp.failNext(code);
      const messenger = whatsAppMessenger(shop.config.whatsApp, shop.clock);
      const content = { kind: 'code', template: 'pallu_sign_in_code', language: 'en', code: '1' };
      await expect(messenger.send(newShopper().phone, content, 'x')).rejects.toMatchObject({
        kind: 'account',
      });
    },
  );

  test('of the account tells the seller once a day, and loses no message', async () => {
    const orders = [];
    for (const code of [190, 131_042]) {
      shop.whatsApp.failNext(code);
      orders.push(await orderAs(newShopper()));
      expect(await log(orders.at(-1))).toEqual([MAILED, 'order-confirmed tap waiting']);
    }
    expect(troubleMails()).toMatchObject([{ text: expect.stringContaining('token') }]);
    expect((await state()).trouble).toContain('token');
    await log(await orderAs(newShopper()));
    expect((await state()).trouble).toBeNull();
  });

  test('of a template shows its approval, and holds its messages for a tap', async () => {
    const approval = async () =>
      (await state()).templates.find(({ topic }) => topic === 'confirmation');
    expect(await approval()).toMatchObject({
      name: 'pallu_order_confirmation',
      status: 'APPROVED',
    });
    await held(() => shop.whatsApp.review('pallu_order_confirmation', 'PAUSED', 'LOW_QUALITY'));
    expect(await log(await orderAs(newShopper()))).toEqual([MAILED, 'order-confirmed tap waiting']);
    expect(await approval()).toMatchObject({ status: 'PAUSED', reason: 'LOW_QUALITY' });

    const calls = shop.whatsApp.requestCount();
    expect(await log(await orderAs(newShopper()))).toEqual([MAILED, 'order-confirmed tap waiting']);
    expect(shop.whatsApp.requestCount()).toBe(calls);
    await shop.whatsApp.review('pallu_order_confirmation', 'APPROVED');
    expect(await approval()).toMatchObject({ status: 'APPROVED', reason: '' });
  });
});

describe('consent', () => {
  test('STOP ends every message, no form lifts it, and an older START does not either', async () => {
    const shopper = newShopper();
    const first = await orderAs(shopper, { whatsappUpdates: false });
    const start = await held(() => shop.whatsApp.say(shopper.phone, 'START'));
    await shop.wait(MINUTE);
    await shop.whatsApp.say(shopper.phone, ' Stop. ');
    await deliver(start);
    expect(await log(first)).toEqual([MAILED, 'order-confirmed tap dropped']);
    expect(await log(await orderAs(shopper))).toEqual([MAILED, 'order-confirmed whatsapp dropped']);
    expect(await chat(shopper.phone)).toMatchObject([
      { text: expect.stringContaining('no more messages') },
    ]);

    await shop.wait(MINUTE);
    await shop.whatsApp.say(shopper.phone, 'start');
    expect(await log(await orderAs(shopper))).toEqual([
      MAILED,
      'order-confirmed whatsapp delivered',
    ]);
  });

  test('for offers is apart from that for orders', async () => {
    const shopper = newShopper();
    const offers = async () =>
      (await chat(shopper.phone)).filter(({ template }) => template === 'pallu_asked_for');
    await orderAs(shopper);
    await pieceBack(shopper.phone);
    expect(await offers()).toEqual([]);
    await shop.db.transact((tx) => grantConsent(tx, shopper.phone, 'marketing', 'waiting-list'));
    await pieceBack(shopper.phone);
    expect(await offers()).toMatchObject([{ text: expect.stringContaining('/product/red-ikat') }]);

    await shop.whatsApp.setOffers(shopper.phone, 'stop');
    await pieceBack(shopper.phone);
    expect(await offers()).toHaveLength(1);
    expect(await log(await orderAs(shopper))).toContain('order-confirmed whatsapp delivered');

    await shop.wait(MINUTE);
    await shop.whatsApp.setOffers(shopper.phone, 'resume');
    shop.whatsApp.failNext(131_050);
    await pieceBack(shopper.phone);
    await settle();
    await pieceBack(shopper.phone);
    expect(await offers()).toHaveLength(1);
  });
});

test("past the day's cap messages wait for a tap, until the next day", async () => {
  await configure({ messages: { dailyCap: (await state()).sentToday + 1 } });
  const outcome = async () => (await log(await orderAs(newShopper())))[1];
  expect([await outcome(), await outcome()]).toEqual([
    'order-confirmed whatsapp delivered',
    'order-confirmed tap waiting',
  ]);
  await shop.wait(DAY);
  expect(await outcome()).toBe('order-confirmed whatsapp delivered');
  await configure({ messages: { dailyCap: 200 } });
});

describe('the buttons on a cash-on-delivery order', () => {
  beforeAll(() => configure({ cod: { confirmFirstAbove: 1000 } }));

  async function asked() {
    const shopper = newShopper();
    const order = await orderAs(shopper);
    const [question] = await chat(shopper.phone);
    return { ...shopper, order, question };
  }

  test('confirm it, once', async () => {
    const { phone, order, question } = await asked();
    expect(order.status).toBe('pending');
    shop.whatsApp.webhooks.setDelivery('twice');
    await shop.whatsApp.press(question, 'Confirm');
    expect((await reread(order)).status).toBe('processing');
    expect((await chat(phone)).map(({ template }) => template)).toEqual([
      'pallu_order_cod_check',
      'pallu_order_confirmation',
    ]);
  });

  test('cancel it, and a later Confirm is told so', async () => {
    const { phone, order, question } = await asked();
    await shop.whatsApp.press(question, 'Cancel');
    await shop.whatsApp.press(question, 'Confirm');
    expect((await reread(order)).status).toBe('cancelled');
    expect(await shop.stockOf({ _id: order.products[0].productId })).toBe(1);
    expect((await chat(phone)).at(-1).text).toContain(`Order ${order.number} is cancelled.`);
  });

  test.each([
    ['blocked', false],
    ['prepaidOnly', true],
  ])('are not asked for again, in the chat or on the page, once she is %s', async (mark, pay) => {
    const { phone, order, question } = await asked();
    await ok(shop.owner.patch(`/api/customers/${order.customerId}`, { [mark]: true }));
    await shop.whatsApp.press(question, 'Confirm');
    expect((await chat(phone)).at(-1).text).toContain(`We cannot confirm order ${order.number}`);
    expect(await ok(shop.guest.get(`/api/orders/by-token/${order.token}`))).toMatchObject({
      can: { confirm: false, pay, cancel: true },
      standing: { heading: 'We cannot confirm your order' },
    });
    expect((await ok(act(order, 'confirm'))).status).toBe('processing');
  });

  test("do nothing for another phone, and a Cancel that is too late is the seller's to answer", async () => {
    const { order, question } = await asked();
    await shop.whatsApp.press({ ...question, phone: newShopper().phone }, 'Confirm');
    expect((await reread(order)).status).toBe('pending');
    await shop.whatsApp.press(question, 'Confirm');
    await steps(order, 'dispatch');
    await shop.whatsApp.press(question, 'Cancel');
    expect((await reread(order)).status).toBe('in-transit');
    expect((await messagesOf(order)).replies).toMatchObject([
      { text: 'Confirm', done: true },
      { text: 'Cancel', done: false },
    ]);
  });
});
