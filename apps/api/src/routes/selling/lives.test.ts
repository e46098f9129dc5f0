import { once } from 'node:events';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { PHOTO } from '../../testing/fuzz/files';
import { formOf } from '../../testing/imports';
import { expectStockToEqualItsLedger, IN_TELANGANA, orderActions } from '../../testing/orders';
import { chatActions } from '../../testing/whatsapp';

const shop = useShop({ whatsApp: true, env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' } });
const { place, tryOrder, act, steps, configure } = orderActions(shop);
const { newShopper, chat, settle } = chatActions(shop);

beforeAll(async () => {
  await configure({
    shipping: { fee: 100, freeAbove: 5000 },
    payments: { upi: true, upiAddress: 'shop@examplebank' },
  });
  await settle();
});

afterAll(async () => {
  expect(await ledgerFaults(shop.db)).toEqual([]);
  await expectStockToEqualItsLedger(shop.db);
});

const get = (path) => ok(shop.owner.get(`/api/${path}`));
const stockOf = async ({ _id }) => (await get(`products/${_id}`)).stock;
const withPhone = (name) => ({ name, phone: newShopper().digits });
let visitors = 0;

async function goLive(count = 3, fields = {}) {
  const products = [];
  while (products.length < count)
    products.push(await shop.addProduct({ price: 2000, stock: 1, ...fields }));
  const productIds = products.map(({ _id }) => _id);
  return { products, ...deskOf(await ok(shop.owner.post('/api/lives', { productIds }))) };
}

function deskOf(live) {
  const path = `/api/lives/${live._id}`;
  const ask = (number, buyer, more) =>
    shop.owner.post(`${path}/claims`, { number, buyer, ...more });
  return {
    live,
    path,
    ask,
    claim: (...request) => ok(ask(...request)),
    cancel: ({ _id }) => ok(shop.owner.delete(`${path}/claims/${_id}`)),
    claims: () => ok(shop.owner.get(`${path}/claims`)),
    desk: () => ok(shop.owner.get(path)),
    end: () => ok(shop.owner.post(`${path}/end`)),
    visitor(
      buyer = withPhone('Visitor'),
      ip = `198.18.0.${visitors + 1}`,
      key = `a-visitors-own-secret-${++visitors}`,
    ) {
      const own = `/api/live-pages/${live.slug}/visitors/${key}`;
      const caller = shop.guest.with({ 'x-forwarded-for': ip });
      return {
        key,
        book: (number, more) => caller.post(`${own}/claims`, { number, buyer, ...more }),
        giveUp: ({ _id }) => caller.delete(`${own}/claims/${_id}`),
        visit: () => ok(caller.get(own)),
      };
    },
  };
}

describe('the desk', () => {
  test("a buyer's pieces go on one order, whose shipping follows its size", async () => {
    const { live, products, claim, cancel } = await goLive();
    expect(live.pieces).toMatchObject(
      products.map(({ _id }, at) => ({ number: at + 1, productId: _id })),
    );
    const first = await claim(1, { name: 'Meena' });
    const second = await claim(2, { name: ' meena ' });
    expect([first.status, second.orderId]).toEqual(['booked', first.orderId]);
    expect(await get(`orders/${first.orderId}`)).toMatchObject({ total: 4100, status: 'pending' });

    const third = await claim(3, undefined, { buyerId: first.buyerId });
    expect((await get(`orders/${first.orderId}`)).total).toBe(6000);
    await cancel(third);
    await cancel(third);
    expect((await get(`orders/${first.orderId}`)).total).toBe(4100);
    expect(await stockOf(products[2])).toBe(1);
    expect((await claim(3, withPhone('Meena'))).orderId).not.toBe(first.orderId);
  });

  test('fifty racing claims give one booking, and a queue that is served in its order', async () => {
    const { products, claim, cancel, claims } = await goLive(1);
    const made = await Promise.all(
      Array.from({ length: 50 }, (_, at) => claim(1, { name: `Buyer ${at}` })),
    );
    const booked = made.filter(({ status }) => status === 'booked');
    expect(booked).toHaveLength(1);
    const queue = (await claims()).filter(({ place }) => place).sort((a, b) => a.place - b.place);
    expect(queue.map(({ place }) => place)).toEqual(Array.from({ length: 49 }, (_, at) => at + 1));
    for (const { _id, place } of queue)
      expect(made.find((each) => each._id === _id).place).toBe(place);

    for (const [leaves, next] of [
      [booked[0], queue[0]],
      [queue[0], queue[1]],
    ]) {
      const [, stranger] = await Promise.all([cancel(leaves), tryOrder(products)]);
      expect(stranger.body.code).toBe('out_of_stock');
      const holders = (await claims()).filter(({ status }) => status === 'booked');
      expect(holders.map(({ _id }) => _id)).toEqual([next._id]);
    }
  });

  test('two phones that book for one new buyer at once make one order, and a double tap one claim', async () => {
    const { claim } = await goLive();
    const buyer = withPhone('Lata');
    const made = await Promise.all([1, 2, 3, 3].map((number) => claim(number, buyer)));
    expect(new Set(made.map(({ orderId }) => orderId)).size).toBe(1);
    expect(made[2]._id).toBe(made[3]._id);
  });

  test('when a booking expires the next gets the piece and is told, and a late payment does not take it back', async () => {
    const { path, products, claim, claims, end } = await goLive(1);
    await ok(shop.owner.patch(path, { holdHours: 1 }));
    const { digits, phone } = newShopper();
    const first = await claim(1, { name: 'Asha' });
    await claim(1, { name: 'Bina', phone: digits });
    await end();
    await shop.wait(HOUR);
    expect((await claims()).map(({ status }) => status)).toEqual(['expired', 'booked']);
    expect((await chat(phone)).at(-1).text).toMatch(/is now yours.*₹2,100/s);

    const late = await ok(act({ _id: first.orderId }, 'payments', { method: 'upi' }));
    expect(late).toMatchObject({ status: 'expired', balance: -2100 });
    await shop.wait(HOUR);
    expect(await stockOf(products[0])).toBe(1);
    await ok(shop.owner.patch(path, { holdHours: 24 }));
  });

  test("a queue is served by a site order's cancellation, an edit, and the seller's own count", async () => {
    const { products, claim, claims } = await goLive(1);
    const order = await place(products);
    const queued = [];
    for (const name of ['Asha', 'Bina', 'Charu']) queued.push(await claim(1, { name }));
    const statuses = async () => (await claims()).map(({ status }) => status).join();
    await steps(order, 'cancel');
    expect(await statuses()).toBe('booked,queued,queued');

    const asha = await get(`orders/${(await claims())[0].orderId}`);
    const other = await shop.addProduct();
    const swap = {
      remove: [{ lineId: asha.products[0].lineId, quantity: 1 }],
      add: [{ id: other._id, quantity: 1 }],
    };
    await ok(act(asha, 'amendments', swap));
    expect(await statuses()).toBe('cancelled,booked,queued');

    await ok(shop.owner.put(`/api/products/${products[0]._id}`, { stock: 1 }));
    await shop.runJobs();
    expect(await statuses()).toBe('cancelled,booked,booked');
    expect(await stockOf(products[0])).toBe(0);
  });

  test('a deleted piece leaves its queue unserved, and its booking can still be cancelled', async () => {
    const { products, claim, ask, cancel, claims } = await goLive(1);
    const first = await claim(1, { name: 'Asha' });
    await claim(1, { name: 'Bina' });
    await ok(shop.owner.delete(`/api/products/${products[0]._id}`));
    await cancel(first);
    expect((await claims()).map(({ status }) => status)).toEqual(['cancelled', 'queued']);
    expect((await ask(1, { name: 'Charu' })).body.code).toBe('unavailable');
    expect((await ask(7, { name: 'Charu' })).body.message).toBe('This live has no piece 7.');
  });

  test('cloth is booked by length, and nobody queues for more than could come free', async () => {
    const { claim, ask, cancel, claims } = await goLive(1, {
      unit: 'metre',
      price: 300,
      stock: 10,
      minLength: 1,
      lengthStep: 0.5,
    });
    const first = await claim(1, { name: 'Asha' }, { quantity: 8.5 });
    expect((await get(`orders/${first.orderId}`)).total).toBe(2650);
    expect((await claim(1, { name: 'Bina' }, { quantity: 5 })).status).toBe('queued');
    expect((await claim(1, { name: 'Charu' })).status).toBe('booked');
    expect((await ask(1, { name: 'Devi' }, { quantity: 11 })).body.code).toBe('out_of_stock');
    expect((await ask(1, { name: 'Devi' }, { quantity: 2.2 })).status).toBe(400);
    await cancel(first);
    expect((await claims())[1]).toMatchObject({ status: 'booked', quantity: 5 });
  });

  test('a piece joins her waiting parcel, and leaves it again if she does not pay', async () => {
    const buyer = withPhone('Lata');
    const paid = await place([await shop.addProduct({ price: 1000 })], {
      userPhone: buyer.phone,
      paymentMethod: 'upi',
    });
    await ok(act(paid, 'payments', { method: 'upi' }));
    await ok(shop.owner.put(`/api/orders/${paid._id}/wait`, { waits: true }));
    await shop.wait(MINUTE);
    const { claim, claims, end } = await goLive(1);
    expect((await claim(1, buyer)).orderId).toBe(paid._id);
    await claim(1, { name: 'Bina' });
    expect((await get(`orders/${paid._id}`)).waits).toBe(true);
    expect(await end()).toMatchObject({
      booked: 2000,
      paid: 0,
      bills: [{ due: 2000, state: 'unpaid' }],
    });
    expect((await get(`orders/${paid._id}`)).waits).toBeFalsy();

    await shop.wait(DAY);
    expect((await claims()).map(({ status }) => status)).toEqual(['expired', 'booked']);
    expect(await get(`orders/${paid._id}`)).toMatchObject({
      status: 'processing',
      total: 1100,
      balance: 0,
    });
  });
});

describe('a bill that changes', () => {
  const statuses = async (claims) => (await claims()).map(({ status }) => status).join();
  async function choose({ bills }, paymentMethod) {
    const bill = `/api/orders/by-token/${bills[0].token}`;
    await ok(shop.guest.put(`${bill}/address`, { address: IN_TELANGANA }));
    return { bill, ...(await ok(shop.guest.post(`${bill}/pay`, { paymentMethod }))) };
  }

  test("the desk's booking does not expire before its bill is sent, but the page's does", async () => {
    const { path, claim, claims, visitor, end } = await goLive();
    await ok(shop.owner.patch(path, { holdHours: 1 }));
    await claim(1, { name: 'Asha' });
    await ok(visitor().book(2));
    await shop.wait(90 * MINUTE);
    expect(await statuses(claims)).toBe('booked,expired');
    await end();
    await shop.wait(HOUR);
    expect(await statuses(claims)).toBe('expired,expired');
    await ok(shop.owner.patch(path, { holdHours: 24 }));
  });

  test('a wrong tap that is undone leaves free shipping that was agreed', async () => {
    const buyer = withPhone('Lata');
    const order = await place([await shop.addProduct({ price: 4000 })], {
      userPhone: buyer.phone,
      paymentMethod: 'upi',
    });
    await ok(act(order, 'amendments', { shipping: 0 }));
    await ok(act(order, 'payments', { method: 'upi' }));
    const { claim, cancel } = await goLive();
    for (const each of [await claim(1, buyer), await claim(2, buyer)]) {
      expect(each.orderId).toBe(order._id);
      await cancel(each);
    }
    expect(await get(`orders/${order._id}`)).toMatchObject({ total: 4000, balance: 0 });
  });

  test.each([
    ['limit', { payments: { codLimit: 7000 } }, { payments: { codLimit: null } }],
    ['check', { cod: { confirmFirstAbove: 7000 } }, { cod: { confirmFirstAbove: null } }],
  ])('a COD order grows only as far as her %s, and then stays as it is', async (_, on, off) => {
    await configure(on);
    onTestFinished(() => configure(off));
    const { claims, visitor, end } = await goLive(10);
    const { book } = visitor();
    await ok(book(1));
    const { order } = await choose(await ok(book(2)), 'cod');
    await ok(book(3));
    expect((await ok(book(4))).bills).toMatchObject([
      { total: 6000, payNow: 0 },
      { total: 2100, payNow: 2100 },
    ]);
    await end();
    await shop.wait(DAY);
    expect(await statuses(claims)).toBe('booked,booked,booked,expired');
    expect(await get(`orders/${order._id}`)).toMatchObject({ restOnDelivery: true, total: 6000 });
  });

  test('pieces that she confirmed on COD stay hers when a merge makes the whole payable first', async () => {
    await configure({ payments: { codLimit: 5000 } });
    onTestFinished(() => configure({ payments: { codLimit: null } }));
    const { claims, visitor, end } = await goLive(4);
    const buyer = withPhone('Lata');
    const { book } = visitor(buyer);
    await ok(book(1));
    const visit = await ok(book(2));
    await shop.wait(MINUTE);
    const { order } = await choose(visit, 'cod');
    const other = await place([await shop.addProduct({ price: 2000 })], {
      userPhone: buyer.phone,
      address: IN_TELANGANA,
    });
    const merged = await ok(act(order, 'merge', { orderIds: [other._id] }));
    expect(merged.restOnDelivery).toBe(false);
    await end();
    await shop.wait(DAY);
    expect(await statuses(claims)).toBe('booked,booked');
  });

  test('a piece booked after her UPI claim can be given up, and expires however late that is answered', async () => {
    const { claims, visitor, end } = await goLive(6);
    const { book, giveUp, visit } = visitor();
    const { bill, order } = await choose(await ok(book(1)), 'upi');
    await ok(shop.guest.post(`${bill}/upi-reference`, { reference: '600000000049' }));
    await ok(book(2));
    const { claims: own } = await ok(book(3));
    expect(own.map(({ mayCancel }) => mayCancel)).toEqual([false, true, true]);
    expect((await ok(giveUp(own[2]))).bills).toMatchObject([{ total: 4100, payNow: 2000 }]);
    await end();
    await shop.wait(DAY + HOUR);
    await ok(act(order, 'payments', { method: 'upi' }));
    await shop.wait(HOUR);
    expect(await statuses(claims)).toBe('booked,expired,cancelled');

    expect((await visit()).bills).toMatchObject([{ total: 2100, payNow: 0 }]);
  });

  test('her place behind a piece that has been paid for does not stop her booking another', async () => {
    const { claim, visitor } = await goLive(2);
    const { orderId } = await claim(1, { name: 'Asha' });
    const { book } = visitor();
    await ok(book(1));
    expect((await book(2)).body.message).toMatch(/pay your bill or cancel one/);
    await ok(act({ _id: orderId }, 'payments', { method: 'upi' }));
    expect((await ok(book(2))).bills).toHaveLength(1);
  });
});

describe('ending', () => {
  test("a lot's pieces keep their numbers, and are sold only in the live until it ends", async () => {
    const { _id: lotId, sheet } = await ok(shop.owner.post('/api/lots', {}));
    const pieces = ['a', 'b', 'c'].map((key) => ({
      price: 1500,
      name: `Saree ${key}`,
      photos: [{ key, takenAt: 0 }],
    }));
    for (const { photos } of pieces)
      await ok(
        shop.owner.put(`/api/lots/${lotId}/photos/${photos[0].key}`, formOf({ 'a.jpg': PHOTO })),
      );
    await ok(
      shop.owner.put(`/api/lots/${lotId}`, { ...sheet, title: 'Friday', category: 'Silk', pieces }),
    );
    const start = (body) => ok(shop.owner.post('/api/lives', body));
    const [one, again] = await Promise.all([start({ lotId }), start({ lotId })]);
    expect(again._id).toBe(one._id);
    const { claim, end } = deskOf(one);
    const [, second, third] = one.pieces.map(({ productId }) => ({ _id: productId }));
    expect((await tryOrder([third])).body.code).toBe('unavailable');
    expect((await claim(2, { name: 'Asha' })).status).toBe('booked');

    await end();
    expect((await get(`lots/${lotId}`)).status).toBe('open');
    expect([(await tryOrder([second])).status, (await tryOrder([third])).status]).toEqual([
      409, 201,
    ]);
    expect(
      (await start({ productIds: [third._id, second._id] })).pieces.map(({ number }) => number),
    ).toEqual([2, 3]);
    expect((await get('products/search?q=3'))[0]._id).toBe(third._id);
  });

  test('each buyer who owes gets one bill: by WhatsApp with a phone, and else to share', async () => {
    const { claim, end, desk } = await goLive(4);
    const { digits, phone } = newShopper();
    await claim(1, { name: 'Asha', phone: digits });
    await claim(2, { name: 'Asha', phone: digits });
    await claim(3, { name: '@bina.silks' });
    await ok(
      act({ _id: (await claim(4, { name: 'Charu' })).orderId }, 'payments', { method: 'cash' }),
    );
    await Promise.all([end(), end()]);
    await shop.wait(MINUTE);
    expect((await chat(phone)).map(({ text }) => text)).toEqual([
      expect.stringMatching(/Here is your bill.*₹4,100/s),
    ]);

    const { bills, booked, paid } = await desk();
    expect([booked, paid]).toEqual([8300, 2100]);
    expect(bills).toMatchObject([
      { pieces: [1, 2], amount: 4100, message: { channel: 'whatsapp' } },
      { name: '@bina.silks', message: { status: 'waiting', whatsappUrl: null } },
      { state: 'paid', message: null },
    ]);
    const [, token] = /token=([\w-]+)/.exec(bills[1].message.text);
    const recipient = { name: 'Bina', phone: '9845012345', address: IN_TELANGANA };
    await ok(shop.guest.put(`/api/orders/by-token/${token}/address`, recipient));
    expect((await desk()).bills[1].message.whatsappUrl).toContain('919845012345');
  });

  test('a live that is forgotten ends by itself, but not one that has yet to begin', async () => {
    const [begun, waiting] = [await goLive(1), await goLive(1)];
    await begun.claim(1, { name: 'Asha' });
    await shop.wait(13 * HOUR);
    expect(await begun.desk()).toMatchObject({
      ended: true,
      bills: [{ message: { status: 'waiting' } }],
    });
    expect((await waiting.desk()).ended).toBe(false);
  });
});

describe("the shoppers' page", () => {
  test('she sees her place and her bill, and nothing of anyone else', async () => {
    const { live, claim, cancel, visitor, end } = await goLive(4);
    const other = withPhone('Secret Name');
    const first = await claim(1, other);
    const { book, visit, giveUp } = visitor();
    await ok(book(1));
    await ok(book(2));
    expect(await ok(book(2))).toMatchObject({
      claims: [{ status: 'queued', place: 1 }, { status: 'booked' }],
      bills: [{ total: 2100, payNow: 2100 }],
    });
    const page = await ok(shop.guest.get(`/api/live-pages/${live.slug}`));
    expect(page.pieces[0].variants).toMatchObject([{ state: 'booked', queue: 1 }]);
    expect(JSON.stringify([page, await visit()])).not.toMatch(
      new RegExp(`Secret|${other.phone}|${first.orderId}`),
    );

    await ok(giveUp(first));
    expect((await visit()).claims[0].place).toBe(1);
    await cancel(first);
    const { claims, bills } = await visit();
    expect(bills).toMatchObject([{ total: 4100 }]);
    const bill = `/api/orders/by-token/${bills[0].token}`;
    await ok(shop.guest.put(`${bill}/address`, { address: IN_TELANGANA }));
    await ok(shop.guest.post(`${bill}/pay`, { paymentMethod: 'upi' }));
    await ok(shop.guest.post(`${bill}/upi-reference`, { reference: '600000000048' }));
    expect((await giveUp(claims[0])).status).toBe(409);
    await end();
    expect((await book(3)).body.code).toBe('live_ended');
  });

  test("a stranger who types her phone reaches neither her order nor the seller's bookings for her", async () => {
    const { claim, visitor } = await goLive(6);
    const buyer = withPhone('Lata');
    const stranger = visitor(buyer);
    await ok(stranger.book(1));
    await place([await shop.addProduct()], { userPhone: buyer.phone });
    const hers = await get(`orders/${(await claim(2, buyer)).orderId}`);
    expect(hers).toMatchObject({ total: 2100, address: null });
    const { bills } = await ok(stranger.book(3));
    expect(bills).toMatchObject([{ total: 4100 }]);

    const { _id } = await ok(shop.guest.get(`/api/orders/by-token/${bills[0].token}`));
    const refusal = async () => (await act(hers, 'merge', { orderIds: [_id] })).body.message;
    expect(await refusal()).toMatch(/^Anyone could have/);

    const bill = `/api/orders/by-token/${bills[0].token}`;
    await ok(shop.guest.put(`${bill}/address`, { address: IN_TELANGANA }));
    await ok(shop.guest.post(`${bill}/pay`, { paymentMethod: 'cod' }));
    await steps({ _id }, 'pack');
    expect(await refusal()).toMatch(/^Anyone could have/);
  });

  async function onCod({ token }) {
    const bill = `/api/orders/by-token/${token}`;
    await ok(shop.guest.put(`${bill}/address`, { address: IN_TELANGANA }));
    return (await ok(shop.guest.post(`${bill}/pay`, { paymentMethod: 'cod' }))).order;
  }

  test.each([
    [
      'unpacked by an edit',
      async (order) => {
        const add = [{ id: (await shop.addProduct())._id, quantity: 1 }];
        await ok(act(await steps(order, 'pack'), 'amendments', { add }));
      },
    ],
    [
      'marked as paid by mistake',
      async (order) => {
        const { payments } = await ok(act(order, 'payments', { method: 'upi' }));
        await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${payments[0]._id}`));
      },
    ],
    [
      "merged with the stranger's site order",
      async (order, { phone }) => {
        const fields = { userPhone: phone, address: IN_TELANGANA };
        const { _id } = await place([await shop.addProduct()], fields);
        await ok(act(order, 'merge', { orderIds: [_id] }));
      },
    ],
  ])("a stranger's bill that was %s gets none of her bookings", async (_, change) => {
    const { claim, visitor } = await goLive();
    const buyer = withPhone('Lata');
    const typed = await onCod((await ok(visitor(buyer).book(1))).bills[0]);
    await change(typed, buyer);
    const { orderId } = await claim(2, buyer);
    expect(orderId).not.toBe(typed._id);
    expect((await act(typed, 'merge', { orderIds: [orderId] })).body.message).toMatch(/^Anyone/);
  });

  test("her bookings stop joining a stranger's bill once its mistaken payment is removed", async () => {
    const { claim, visitor } = await goLive();
    const buyer = withPhone('Lata');
    const typed = await onCod((await ok(visitor(buyer).book(1))).bills[0]);
    const { payments } = await ok(act(typed, 'payments', { method: 'upi' }));
    expect((await claim(2, buyer)).orderId).toBe(typed._id);
    await ok(shop.owner.delete(`/api/orders/${typed._id}/payments/${payments[0]._id}`));
    expect((await claim(3, buyer)).orderId).not.toBe(typed._id);
  });

  test.each(['his', 'hers'])(
    'nor if the two were merged into %s before the payment was removed',
    async (kept) => {
      const { claim, visitor } = await goLive();
      const buyer = withPhone('Lata');
      const typed = await onCod((await ok(visitor(buyer).book(1))).bills[0]);
      const { orderId } = await claim(2, buyer);
      const { payments } = await ok(act(typed, 'payments', { method: 'upi' }));
      const [_id, other] = kept === 'his' ? [typed._id, orderId] : [orderId, typed._id];
      await ok(act({ _id }, 'merge', { orderIds: [other] }));
      await ok(shop.owner.delete(`/api/orders/${_id}/payments/${payments[0]._id}`));
      expect((await claim(3, buyer)).orderId).not.toBe(_id);
    },
  );

  test('a bill that the seller gives to another customer takes no more of the first one’s pieces', async () => {
    const { claim } = await goLive();
    const [wrong, right] = [withPhone('Lata R'), withPhone('Lata S')];
    const { orderId } = await claim(1, wrong);
    await ok(shop.owner.patch(`/api/orders/${orderId}`, right));
    expect((await claim(2, wrong)).orderId).not.toBe(orderId);
    expect((await claim(3, right)).orderId).toBe(orderId);
  });

  test('a merged order that is given away leaves her no bill, address or GSTIN', async () => {
    const { claim } = await goLive();
    const buyer = withPhone('Lata');
    const correct = (id, changes) => ok(shop.owner.patch(`/api/orders/${id}`, changes));
    const details = { address: IN_TELANGANA, gstin: '36AABCU9603R1ZO', businessName: 'Boutique' };
    const { orderId } = await claim(1, buyer);
    const { customerId } = await correct(orderId, details);
    const kept = await place([await shop.addProduct()], { userPhone: buyer.phone, ...details });
    await ok(act(kept, 'payments', { method: 'upi' }));
    await ok(act(kept, 'merge', { orderIds: [orderId] }));
    await correct(kept._id, withPhone('Meena'));

    const { provenAddress, gstin } = await get(`customers/${customerId}`);
    expect([provenAddress, gstin]).toEqual([undefined, '']);
    expect((await claim(2, buyer)).orderId).not.toBe(kept._id);
  });

  test('she keeps one bill though she gives another phone for its delivery', async () => {
    const { claim, end } = await goLive();
    const { orderId, buyerId } = await claim(1, withPhone('Lata'));
    await end();
    const { token } = await get(`orders/${orderId}`);
    const given = { address: IN_TELANGANA, phone: withPhone('').phone };
    await ok(shop.guest.put(`/api/orders/by-token/${token}/address`, given));
    expect((await claim(2, undefined, { buyerId })).orderId).toBe(orderId);
  });

  test("her record takes no address or GSTIN from a shopper's order until it is paid", async () => {
    const business = { gstin: '36AABCU9603R1ZO', businessName: 'Lata Boutique' };
    const fields = { userPhone: withPhone('').phone, address: IN_TELANGANA, ...business };
    const order = await place([await shop.addProduct()], fields);
    const record = async () => get(`customers/${(await get(`orders/${order._id}`)).customerId}`);
    const { provenAddress, gstin } = await record();
    expect([provenAddress, gstin]).toEqual([undefined, '']);
    await ok(act(order, 'payments', { method: 'upi' }));
    expect(await record()).toMatchObject({ provenAddress: IN_TELANGANA, ...business });
  });

  test('nor does store credit that pays only a part prove an address', async () => {
    const userPhone = withPhone('').phone;
    const order = await place([await shop.addProduct()], { userPhone, address: IN_TELANGANA });
    const path = `customers/${(await get(`orders/${order._id}`)).customerId}`;
    await ok(shop.owner.post(`/api/${path}/credit`, { kind: 'goodwill', amount: 500 }));
    const { url } = await ok(shop.owner.post(`/api/${path}/credit-link`));
    const credit = { amount: 500, token: new URL(url).searchParams.get('token') };
    await ok(shop.guest.post(`/api/orders/by-token/${order.token}/credit`, credit));
    expect((await get(`orders/${order._id}`)).paid).toBe(500);
    expect((await get(path)).provenAddress).toBeUndefined();
  });

  test("her pieces stay on the live's bill though she pays for a site order meanwhile", async () => {
    const { claim } = await goLive();
    const buyer = withPhone('Lata');
    const { orderId } = await claim(1, buyer);
    const onSite = await place([await shop.addProduct()], { userPhone: buyer.phone });
    await ok(act(onSite, 'payments', { method: 'upi' }));
    expect((await claim(2, buyer)).orderId).toBe(orderId);
  });

  test('an order that cost nothing proves no phone, even once it is packed', async () => {
    await configure({ shipping: { collectAt: 'The studio' } });
    await ok(shop.owner.post('/api/coupons', { code: 'GIFT', kind: 'percent', value: 100 }));
    const buyer = withPhone('Lata');
    const fields = { userPhone: buyer.phone, coupon: 'GIFT', collect: true, address: undefined };
    const free = await steps(await place([await shop.addProduct()], fields), 'pack');
    const { orderId } = await (await goLive(1)).claim(1, buyer);
    expect((await act(free, 'merge', { orderIds: [orderId] })).body.message).toMatch(/^Anyone/);
  });

  test("the desk's own COD bill is joined in the next live, and merges with a booking", async () => {
    const buyer = withPhone('Lata');
    const { orderId } = await (await goLive(1)).claim(1, buyer);
    const hers = await onCod(await get(`orders/${orderId}`));
    await ok(shop.owner.put(`/api/orders/${orderId}/wait`, { waits: true }));
    expect((await (await goLive(1)).claim(1, buyer)).orderId).toBe(orderId);

    await steps(hers, 'pack');
    const next = await (await goLive(1)).claim(1, buyer);
    expect((await ok(act(hers, 'merge', { orderIds: [next.orderId] }))).total).toBe(6000);
  });

  test("a buyer who gives another's phone on her bill does not get that customer's bookings", async () => {
    const { claim } = await goLive();
    const [{ orderId }, other] = [await claim(1, { name: '@stranger' }), withPhone('Lata')];
    const { token } = await get(`orders/${orderId}`);
    await ok(
      shop.guest.put(`/api/orders/by-token/${token}/address`, { ...other, address: IN_TELANGANA }),
    );
    expect((await claim(2, other)).orderId).not.toBe(orderId);
    expect((await claim(3, { name: '@stranger' })).orderId).toBe(orderId);
  });

  test('nor does her next bill, which is made out to that phone', async () => {
    const { claim, cancel } = await goLive();
    const [first, other] = [await claim(1, { name: '@stranger' }), withPhone('Lata')];
    const { token } = await get(`orders/${first.orderId}`);
    await ok(
      shop.guest.put(`/api/orders/by-token/${token}/address`, { ...other, address: IN_TELANGANA }),
    );
    await cancel(first);
    const { orderId } = await claim(2, { name: '@stranger' });
    expect((await claim(3, other)).orderId).not.toBe(orderId);
  });

  test('a blocked customer can neither book nor queue', async () => {
    const { claim, visitor } = await goLive();
    const buyer = withPhone('Lata');
    const { customerId } = await get(`orders/${(await claim(1, buyer)).orderId}`);
    await ok(shop.owner.patch(`/api/customers/${customerId}`, { blocked: true }));
    for (const number of [1, 2])
      expect((await visitor(buyer).book(number)).body.code).toBe('order_declined');
  });

  test('one visitor cannot book the whole live, even under new names, and paying frees her', async () => {
    const { visitor, desk } = await goLive(18);
    const greedy = visitor(undefined, '198.18.9.9');
    const answers = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((number) => greedy.book(number)));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
    const renamed = visitor(undefined, '198.18.9.9');
    expect([(await renamed.book(8)).status, (await renamed.book(9)).status]).toEqual([200, 429]);
    await ok(visitor().book(9));

    await ok(act({ _id: (await desk()).bills[0].orderId }, 'payments', { method: 'upi' }));
    expect((await ok(greedy.book(10))).bills).toMatchObject([{ payNow: 2000 }]);
  });

  test('a watcher gets the whole live, and then only what changes, whatever changed it', async () => {
    const { live, path, products, claim } = await goLive();
    const socket = io(shop.config.apiUrl, { transports: ['websocket'], forceNew: true });
    onTestFinished(() => void socket.close());
    socket.emit('watchLive', live.slug);
    expect((await once(socket, 'liveChanged'))[1]).toHaveLength(4);
    const heard = [];
    socket.on('liveChanged', (_slug, parts) => heard.push(...parts));
    await claim(2, { name: 'Secret Name' });
    await place([products[2]]);
    await ok(shop.owner.patch(path, { showing: 3 }));
    await vi.waitFor(() => expect(heard).toHaveLength(3), { timeout: 10_000 });
    expect(
      heard
        .map(({ showing, number, variants }) => showing ?? `${number} ${variants[0].state}`)
        .sort(),
    ).toEqual(['2 booked', 3, '3 sold']);
  });
});

test('store credit that is put to a live’s bill comes back when the bill expires', async () => {
  const { claim, end } = await goLive(2);
  const buyer = withPhone('Asha');
  const { orderId } = await claim(1, buyer);
  const bill = () => get(`orders/${orderId}`);
  const { customerId, token: orderToken } = await bill();
  const path = `/api/customers/${customerId}`;
  await ok(shop.owner.post(`${path}/credit`, { kind: 'goodwill', amount: 500 }));
  const { url } = await ok(shop.owner.post(`${path}/credit-link`));
  const token = new URL(url).searchParams.get('token');
  await ok(shop.guest.post(`/api/orders/by-token/${orderToken}/credit`, { amount: 500, token }));
  await claim(2, buyer);
  expect(await bill()).toMatchObject({ status: 'pending', total: 4100, paid: 500 });
  await end();
  await shop.wait(2 * DAY);
  expect([(await bill()).status, (await ok(shop.owner.get(path))).credit]).toEqual([
    'expired',
    500,
  ]);
});
