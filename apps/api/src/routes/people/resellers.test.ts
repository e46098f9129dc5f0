import { beforeAll, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { PHOTO } from '../../testing/fuzz/files';
import { cartOf, IN_KARNATAKA, IN_NEW_JERSEY, netOf, orderActions } from '../../testing/orders';
import { pdfPages } from '../../testing/readable';

const shop = useShop();
const { place, act, steps, reread, configure, csv } = orderActions(shop);

const SHOP = 'Kaveri Weaves';
const HER_BUYER = { userName: 'Lakshmi Rao', userPhone: '9000011111', address: IN_KARNATAKA };
let count = 0;

beforeAll(() =>
  configure({
    shop: { name: SHOP },
    contact: { phone: '9123456780', address: '7 Loom Street, Hyderabad' },
    payments: { upi: true, upiAddress: 'shop@examplebank' },
  }),
);

/** She gets 10% off, so a saree of ₹2,000 costs her ₹1,800. */
async function newReseller() {
  const phone = `98450000${String(++count).padStart(2, '0')}`;
  const contact = { userName: 'Meena', userPhone: phone, userEmail: `meena${count}@example.com` };
  const own = await place([await shop.addProduct()], contact);
  const path = `/api/customers/${own.customerId}`;
  await ok(shop.owner.patch(path, { reseller: { name: 'Meena Silks', percentOff: 10 } }));
  const { url } = await ok(shop.owner.post(`${path}/reseller/link`));
  const trySale = async (fields, products?) =>
    shop.owner.post('/api/orders', {
      ...HER_BUYER,
      resellerId: own.customerId,
      cartItems: cartOf(products ?? [await shop.addProduct()]),
      ...fields,
    });
  return {
    own,
    phone,
    path,
    link: `/api/resellers/by-token/${new URL(url).searchParams.get('token')}`,
    trySale,
    sell: (collectAmount, products?) => ok(trySale({ collectAmount }, products)),
    due: async () => (await ok(shop.owner.get(path))).marginDue,
    pay: (amount, caller = shop.owner) => caller.post(`${path}/reseller/payouts`, { amount }),
  };
}

async function remitted(order) {
  await steps(order, 'dispatch');
  return ok(act(order, 'payments', { method: 'cod' }));
}

const part = ({ products }, at = 0) => ({ lineId: products[at].lineId, quantity: 1 });
const piece = (order, at) => ({ ...part(order, at), restock: true });

test('the parcel is in her name, the invoice is hers, and her buyer hears nothing', async () => {
  const { own, phone, path, sell } = await newReseller();
  const order = await sell(2500);
  expect(order).toMatchObject({ total: 1800, customerId: own.customerId, phone, payNow: 0 });
  expect(order.standing.text).toContain('Your buyer pays ₹2,500.00 on delivery.');
  expect(order.standing.payment).toBe('₹2,500.00, cash on delivery');

  const { bytes } = await shop.owner.post('/api/orders/papers', { parcels: [{ id: order._id }] });
  const [, ...parcel] = await pdfPages(bytes);
  expect(parcel).toHaveLength(1);
  expect(parcel[0]).toMatch(/collect ₹2,500.00.*Lakshmi Rao.*9000011111.*Meena Silks, 7 Loom/);
  expect(parcel[0]).not.toMatch(new RegExp(`${SHOP}|9123456780|1,800|2,000`));

  const { documents, token } = await steps(order, 'dispatch', 'deliver');
  const invoice = await shop.guest.get(
    `/api/orders/by-token/${token}/documents/${documents[0]._id}`,
  );
  const [words] = await pdfPages(invoice.bytes);
  expect(words).toMatch(/Meena.*Lakshmi Rao.*1,800/);
  expect(words).not.toMatch(/2,000|2,500/);

  await shop.runJobs();
  const messages = await shop.db.selectFrom('messages').select('recipient').execute();
  expect(messages.length).toBeGreaterThan(0);
  expect(JSON.stringify(messages)).not.toContain('9000011111');
  expect(await ok(shop.owner.get('/api/customers?q=9000011111'))).toEqual([]);
  expect((await ok(shop.owner.get(path))).addresses).toHaveLength(1);
  expect(await ok(shop.owner.get('/api/orders?q=lakshmi'))).toMatchObject([{ _id: order._id }]);
});

test('her margin is owed once it is remitted, and is paid once', async () => {
  const { own, path, sell, due, pay } = await newReseller();
  const order = await steps(await sell(2300), 'dispatch', 'deliver');
  expect(order).toMatchObject({ paid: 1800, refundDue: 0, courierOwes: 2300, attention: [] });
  expect([await due(), (await pay(500)).status]).toEqual([0, 409]);
  await ok(act(order, 'payments', { method: 'cod', amount: 2200 }));
  expect(await due()).toBe(400);
  await ok(act(order, 'payments', { method: 'cod' }));
  expect((await ok(shop.owner.get('/api/money'))).resellers).toEqual([
    { customerId: own.customerId, name: 'Meena Silks', amount: 500 },
  ]);

  const keyed = shop.owner.with({ 'idempotency-key': 'margin' });
  await ok(pay(100, keyed));
  const { payouts, marginDue } = await ok(pay(100, keyed));
  expect([payouts.length, marginDue]).toEqual([1, 400]);
  for (let tap = 0; tap < 2; tap++)
    await ok(shop.owner.delete(`${path}/reseller/payouts/${payouts[0]._id}`));
  expect(await due()).toBe(500);
  const both = await Promise.all([pay(500), pay(500)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await ok(shop.owner.get('/api/money'))).total).toMatchObject({
    received: 2300,
    margins: -500,
    net: 1800,
  });
  expect(await ledgerFaults(shop.db)).toEqual([]);
});

test('a return takes back a margin that was paid, and an exchange does not', async () => {
  const { own, path, sell, due, pay } = await newReseller();
  const order = await remitted(await sell(2300));
  await ok(pay(500));
  const swap = { returns: [piece(order)], add: cartOf([await shop.addProduct()]) };
  const swapped = await ok(act(order, 'amendments', swap));
  expect([swapped.balance, swapped.resale.collectAmount, await due()]).toEqual([0, 0, 0]);
  expect((await ok(shop.owner.get(`${path}/reseller`))).orders[0].text).toBe('Margin earned');

  await steps(order, 'deliver');
  const back = await ok(act(order, 'returns', { lines: [piece(swapped, 1)] }));
  expect([back.refundDue, netOf(back.documents), await due()]).toEqual([2300, 0, -500]);
  await ok(act(order, 'refunds', { amount: 2300 }));
  await steps(own, 'cancel');
  expect((await shop.owner.delete(path)).body.code).toBe('margin_due');

  await remitted(await sell(2100));
  expect(await due()).toBe(-200);
  await ok(pay(-200));
  await ok(shop.owner.delete(path));
  expect(JSON.stringify(await reread(order))).not.toMatch(/Lakshmi|9000011111|Meena/);
  expect(await ledgerFaults(shop.db)).toEqual([]);
});

test('a refused parcel earns nothing, and each parcel collects its own share', async () => {
  const { sell, due } = await newReseller();
  const order = await sell(4600, [await shop.addProduct(), await shop.addProduct()]);
  for (const at of [0, 1])
    await ok(act(order, 'steps', { step: 'dispatch', lines: [part(order, at)] }));
  const { shipments } = await reread(order);
  expect(shipments.map(({ collect }) => collect)).toEqual([2300, 2300]);
  await ok(act(order, 'steps', { step: 'refuse', shipmentId: shipments[0]._id }));
  const paid = await ok(act(order, 'payments', { method: 'cod' }));
  expect([paid.balance, await due()]).toEqual([0, 500]);
});

test('an edit keeps her prices and her margin, and the order stays hers and by itself', async () => {
  const { own, phone, sell } = await newReseller();
  const order = await sell(2500);
  const more = cartOf([await shop.addProduct()]);
  expect((await ok(act(order, 'amendments', { add: more }))).resale).toMatchObject({
    collectAmount: 4300,
    margin: 700,
  });
  const correct = (changes) => shop.owner.patch(`/api/orders/${order._id}`, changes);
  expect(await ok(correct({ collectAmount: 5000, phone: '9000022222' }))).toMatchObject({
    phone,
    customerId: own.customerId,
    resale: { phone: '9000022222', margin: 1400 },
  });
  for (const changes of [{ collectAmount: 3599 }, { address: IN_NEW_JERSEY, shipping: 0 }])
    expect((await correct(changes)).status).toBe(400);

  for (const answer of [
    await act(order, 'join', { cartItems: more }),
    await act(order, 'merge', { orderIds: [own._id] }),
    await act(own, 'merge', { orderIds: [order._id] }),
  ])
    expect(answer.body.code).toBe('cannot_merge');
  expect((await ok(correct({ collectAmount: 0 }))).parcels[0].slip).toContain('Do not send');
});

test('a payout stays with the record that was paid, when a merge is undone', async () => {
  const [kept, other] = [await newReseller(), await newReseller()];
  await remitted(await kept.sell(2300));
  await remitted(await other.sell(2100));
  const { customerId } = other.own;
  await ok(shop.owner.post(`${kept.path}/merged`, { customerId }));
  await ok(kept.pay(500));
  await ok(shop.owner.delete(`${kept.path}/merged/${customerId}`));
  expect([await kept.due(), await other.due()]).toEqual([0, 300]);
});

test('unblocking her does not bring back the link that blocking ended', async () => {
  const { path, link } = await newReseller();
  for (const blocked of [true, false]) await ok(shop.owner.patch(path, { blocked }));
  expect((await shop.guest.get(link)).status).toBe(404);
});

test('a sale that cannot be hers is refused, and takes no stock', async () => {
  const { own, path, trySale } = await newReseller();
  const only = [await shop.addProduct({ stock: 1 })];
  for (const [fields, field] of [
    [{ collectAmount: 1799 }, 'collectAmount'],
    [{ collectAmount: 2500, resellerId: undefined }, 'collectAmount'],
    [{ address: undefined }, 'address'],
    [{ userPhone: '' }, 'userPhone'],
    [{ advance: 100 }, 'advance'],
  ])
    expect(Object.keys((await trySale(fields, only)).body.fields)).toEqual([field]);
  await ok(shop.owner.patch(path, { reseller: null }));
  expect((await trySale({}, only)).body.code).toBe('not_a_reseller');
  await place(only, { userPhone: own.phone });
});

test('her link shows her prices and takes her orders, until it is ended', async () => {
  const { path, link } = await newReseller();
  const image = (await ok(shop.owner.upload('/api/uploads', 'photo.jpg', PHOTO))).secure_url;
  const saree = await shop.addProduct({ name: 'Peacock Ikat', price: 3330, stock: 2, image });
  const pieces = await ok(shop.guest.get(`${link}/pieces?q=peacock`));
  expect(pieces).toMatchObject([{ _id: saree._id, variants: [{ price: 2997 }] }]);
  expect(JSON.stringify(pieces)).not.toContain('3330');
  const { pathname, search } = new URL(pieces[0].photos[0]);
  expect((await shop.guest.get(pathname + search)).headers.get('content-disposition')).toBe(
    'attachment',
  );

  const order = (fields, caller = shop.guest) =>
    caller.post(`${link}/orders`, { ...HER_BUYER, cartItems: cartOf([saree]), ...fields });
  await ok(shop.owner.patch(path, { prepaidOnly: true }));
  expect((await order({ collectAmount: 3500 })).body.code).toBe('cod_declined');
  const keyed = shop.guest.with({ 'idempotency-key': 'her-order' });
  const held = await ok(order({ discount: 1000, paidBy: 'cash' }, keyed));
  expect(held).toMatchObject({ status: 'pending', total: 2997, paymentMethods: ['upi'] });
  await shop.wait(60_000);
  expect((await ok(order({}, keyed)))._id).toBe(held._id);
  await ok(shop.owner.patch(path, { prepaidOnly: false }));
  expect((await ok(order({ collectAmount: 3500 }))).status).toBe('processing');
  expect(await ok(shop.guest.get(`${link}/pieces?q=peacock`))).toEqual([]);
  expect((await ok(shop.guest.get(link))).orders.map(({ text }) => text)).toEqual([
    'Margin of ₹503.00, after delivery',
    'No margin',
  ]);

  await ok(shop.owner.delete(`${path}/reseller/link`));
  await ok(shop.owner.post(`${path}/reseller/link`));
  for (const answer of [await shop.guest.get(link), await order({})])
    expect(answer.status).toBe(404);
});

test.each([500, 3600])('her store credit of %i never pays for her buyer', async (credit) => {
  const { path, link, trySale, sell } = await newReseller();
  const creditLeft = async () => (await ok(shop.owner.get(path))).credit;
  const refused = async (call) => expect((await call).body.message).toMatch(/^Store credit cannot/);
  await ok(shop.owner.post(`${path}/credit`, { kind: 'goodwill', amount: credit }));
  const cartItems = cartOf([await shop.addProduct()]);
  expect(await ok(shop.guest.post(`${link}/quote`, { cartItems }))).not.toHaveProperty('credit');
  await refused(trySale({ collectAmount: 2500, credit }));

  const order = await sell(5000, [await shop.addProduct(), await shop.addProduct()]);
  expect(order).not.toHaveProperty('credit');
  await refused(act(order, 'payments', { method: 'credit' }));
  await ok(act(order, 'steps', { step: 'dispatch', lines: [part(order)] }));
  await refused(act(order, 'payments', { method: 'credit', amount: credit }));
  const { shipments } = await steps(order, 'dispatch');
  expect([...shipments.map(({ collect }) => collect), await creditLeft()]).toEqual([
    2500,
    2500,
    credit,
  ]);

  const prepaid = await sell(undefined, [await shop.addProduct(), await shop.addProduct()]);
  const paid = await ok(act(prepaid, 'payments', { method: 'credit' }));
  expect([paid.resale.collectAmount, paid.payNow, await creditLeft()]).toEqual([
    0,
    3600 - credit,
    0,
  ]);
  await refused(shop.owner.patch(`/api/orders/${prepaid._id}`, { collectAmount: 5000 }));
});

test('on her link, the limit for cash on delivery is on what her buyer pays', async () => {
  const { link } = await newReseller();
  const cartItems = cartOf([await shop.addProduct()]);
  const order = (collectAmount) =>
    shop.guest.post(`${link}/orders`, { ...HER_BUYER, cartItems, collectAmount });
  await configure({ payments: { codLimit: 3000 } });
  const [over, within] = [await order(3001), await order(3000)];
  await configure({ payments: { codLimit: null } });
  expect(over.body.message).toContain('up to ₹3,000');
  await ok(within);
});

test('the orders CSV says who gets each parcel, and what is collected', async () => {
  const { own, phone, sell } = await newReseller();
  const rows = [await sell(2500), own, await steps(await sell(2500), 'cancel')];
  const sheet = await csv('/api/orders/export');
  expect(rows.map(({ number }) => sheet.find((row) => Number(row.Order) === number))).toMatchObject(
    [
      {
        Name: 'Meena',
        Recipient: 'Lakshmi Rao',
        'Recipient phone': 9000011111,
        'Amount to collect': 2500,
      },
      { Recipient: 'Meena', 'Recipient phone': Number(phone), 'Amount to collect': 2000 },
      { 'Amount to collect': 0 },
    ],
  );
});

test.each(['upi', 'cash', 'credit'])(
  'once she has chosen to pay, and paid by %s, a piece that is added is not asked of her buyer',
  async (method) => {
    const { path, sell } = await newReseller();
    await ok(shop.owner.post(`${path}/credit`, { kind: 'goodwill', amount: 1800 }));
    const order = await sell(2500);
    await ok(shop.owner.patch(`/api/orders/${order._id}`, { collectAmount: 0 }));
    await ok(act(order, 'payments', { method }));
    const more = await ok(act(order, 'amendments', { add: cartOf([await shop.addProduct()]) }));
    expect([more.resale.collectAmount, more.payNow]).toEqual([0, 1800]);
  },
);

test.each([
  ['stopping the link', 404, (path) => shop.owner.delete(`${path}/reseller/link`)],
  ['a block', 404, (path) => shop.owner.patch(path, { blocked: true })],
  ['a note', 200, (path) => shop.owner.patch(path, { note: 'Two phones' })],
])(
  'after %s on a merged record, the link of one that is separated answers %i',
  async (_, status, run) => {
    const [kept, other] = [await newReseller(), await newReseller()];
    const { customerId } = other.own;
    await ok(shop.owner.patch(kept.path, { reseller: null }));
    await ok(shop.owner.post(`${kept.path}/merged`, { customerId }));
    await ok(run(kept.path));
    await ok(shop.owner.delete(`${kept.path}/merged/${customerId}`));
    expect((await shop.guest.get(other.link)).status).toBe(status);
  },
);

test('credit that helped her to pay first is no part of her margin', async () => {
  const { path, sell } = await newReseller();
  await ok(shop.owner.post(`${path}/credit`, { kind: 'goodwill', amount: 500 }));
  const order = await sell(5000, [await shop.addProduct(), await shop.addProduct()]);
  await ok(shop.owner.patch(`/api/orders/${order._id}`, { restOnDelivery: false }));
  for (const method of ['credit', 'upi']) await ok(act(order, 'payments', { method }));
  const remove = [{ lineId: order.products[0].lineId, quantity: 1 }];
  expect((await ok(act(order, 'amendments', { remove }))).resale.collectAmount).toBe(700);
});

test('what her credit left unpaid cannot be put on COD', async () => {
  const { path, sell } = await newReseller();
  await ok(shop.owner.post(`${path}/credit`, { kind: 'goodwill', amount: 1000 }));
  const [booked, order] = [await sell(), await sell(2500)];
  const setRest = (restOnDelivery) =>
    shop.owner.patch(`/api/orders/${order._id}`, { restOnDelivery });
  const credit = { method: 'credit', amount: 500 };
  await ok(setRest(false));
  await ok(act(order, 'payments', credit));
  const answers = [
    await setRest(true),
    await act(order, 'payments', { method: 'upi', amount: 100, restOnDelivery: true }),
    await act(booked, 'payments', { ...credit, restOnDelivery: true }),
  ];
  for (const { body } of answers) expect(body.message).toMatch(/^Store credit cannot/);
  expect((await ok(shop.owner.get(path))).credit).toBe(500);
});
