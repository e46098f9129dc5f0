import { DAY, dayOf, FOREIGN_COUNTRIES } from '@pallu/rules';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { addressFormatOf } from '../../modules/site/places';
import { ok, useShop } from '../../testing';
import {
  BUYER,
  cartOf,
  GST_SELLER,
  IN_KARNATAKA,
  IN_NEW_JERSEY,
  IN_TELANGANA,
  orderActions,
} from '../../testing/orders';

const shop = useShop({ gateway: true });
const { tryOrder, place, checkOut, buyOnline, reread, act, steps, quote, configure, mailAbout } =
  orderActions(shop);

const ABROAD = { address: IN_NEW_JERSEY, userPhone: '732 555 0123', paymentMethod: 'razorpay' };
const IN_SYDNEY = {
  line1: '6 Test Street',
  city: 'Sydney',
  state: 'NSW',
  pincode: '2000',
  country: 'AU',
};
const IN_TOKYO = { line1: '7 Test Street', state: 'Tokyo', pincode: '154-0023', country: 'JP' };
const ZONES = [
  { name: 'South', states: ['karnataka'], fee: 150, freeAbove: 5000, days: 3 },
  { name: 'Bengaluru', pincodes: ['560001-560099', '562'], fee: 40 },
  {
    name: 'America',
    countries: ['us'],
    fee: 1500,
    byWeight: { grams: 500, fee: 600 },
    note: 'Duty is extra.',
  },
  { name: 'Near', countries: ['AE', 'GB'], fee: 900 },
  { name: 'Far', countries: ['AU'], byQuote: true },
];

let saree;
const correct = (order, changes, query = '') =>
  shop.owner.patch(`/api/orders/${order._id}${query}`, changes);
const asShopper = (order, path, body) =>
  shop.guest.send(
    path === 'address' ? 'PUT' : 'POST',
    `/api/orders/by-token/${order.token}/${path}`,
    body,
  );
const sell = (fields) =>
  shop.owner.post('/api/orders', { ...BUYER, cartItems: cartOf([saree]), ...fields });
const tomorrow = () => new Date(shop.clock.now() + DAY).toISOString();
const queueOf = async (name) =>
  (await ok(shop.owner.get('/api/today'))).queues[name].rows.map(({ id }) => id);

beforeAll(async () => {
  saree = await shop.addProduct({ stock: 500, weight: 450 });
  await configure({
    ...GST_SELLER,
    contact: { whatsapp: '9876500000' },
    payments: { codFee: 30, upi: true, upiAddress: 'test-shop@examplebank' },
    shipping: { zones: ZONES, collectAt: 'At the studio, 10 to 6.' },
  });
  await ok(
    shop.owner.post('/api/coupons', {
      code: 'POST',
      kind: 'percent',
      value: 1,
      freeShipping: true,
    }),
  );
});

test('the narrowest zone that fits prices the shipping', async () => {
  const priced = async (address, quantity = 1, fields = {}) => {
    const { shipping, delivery } = await ok(
      quote([{ id: saree._id, quantity }], { address, ...fields }),
    );
    return [delivery.zone, shipping];
  };
  expect(await priced(IN_TELANGANA)).toEqual(['India', 0]);
  expect(await priced(IN_KARNATAKA)).toEqual(['South', 150]);
  expect(await priced(IN_KARNATAKA, 3)).toEqual(['South', 0]);
  for (const [pincode, zone] of Object.entries({
    560001: 'Bengaluru',
    560099: 'Bengaluru',
    560100: 'South',
    562157: 'Bengaluru',
  }))
    expect((await priced({ ...IN_KARNATAKA, pincode }))[0]).toBe(zone);
  // With its packaging one saree is exactly a step, and three begin the third.
  expect(await priced({ country: 'US' })).toEqual(['America', 1500]);
  expect(await priced({ country: 'US' }, 3)).toEqual(['America', 2700]);
  expect(await priced(IN_KARNATAKA, 1, { coupon: 'POST' })).toEqual(['South', 0]);
  expect(await priced({ country: 'US' }, 1, { coupon: 'POST' })).toEqual(['America', 1500]);
  expect(await ok(shop.guest.get('/api/pincodes/570001'))).toMatchObject({
    expectedOn: '2026-11-05',
  });
  expect((await ok(shop.guest.get('/api/shop'))).shipping).toMatchObject({
    countries: ['US', 'AE', 'GB', 'AU'],
    variesInIndia: true,
  });
  for (const zone of [
    {},
    { countries: ['XX'] },
    { pincodes: ['5609-56'] },
    { pincodes: ['570-560'] },
  ])
    expect(
      (await shop.owner.patch('/api/settings', { shipping: { zones: [{ name: 'Bad', ...zone }] } }))
        .status,
    ).toBe(400);
});

test.each(['widest', 'narrowest'])('zones inside zones hold, with the %s first', async (first) => {
  const nested = [
    { countries: ['*'], fee: 2000 },
    { countries: ['AE', 'OM', 'QA'], fee: 900 },
    { countries: ['AE'], fee: 700 },
    { countries: ['IN'], fee: 150 },
    { states: ['Tamil Nadu', 'Kerala'], fee: 100 },
    { states: ['Tamil Nadu'], fee: 80 },
    { pincodes: ['600000-629999'], fee: 70 },
    { pincodes: ['60', '600028'], fee: 60, days: 4 },
    { pincodes: ['600'], fee: 30, days: 2 },
    { pincodes: ['600010-600030'], fee: 20 },
    { pincodes: ['600017'], fee: 0, days: 1 },
  ].map((zone) => ({ name: `At ${zone.fee}`, ...zone }));
  onTestFinished(() => configure({ shipping: { zones: ZONES } }));
  await configure({ shipping: { zones: first === 'widest' ? nested : nested.toReversed() } });
  const inChennai = (pincode) => ({ ...IN_KARNATAKA, state: 'Tamil Nadu', pincode });
  for (const [address, fee] of [
    [inChennai('600017'), 0],
    [inChennai('600018'), 20],
    [inChennai('600028'), 60],
    [inChennai('600040'), 30],
    [inChennai('603001'), 60],
    [inChennai('620001'), 70],
    [inChennai('641001'), 80],
    [{ ...IN_KARNATAKA, state: 'Kerala', pincode: '682001' }, 100],
    [IN_KARNATAKA, 150],
    [{ country: 'AE' }, 700],
    [{ country: 'OM' }, 900],
    [{ country: 'US' }, 2000],
  ]) {
    const { shipping } = await ok(quote([{ id: saree._id, quantity: 1 }], { address }));
    expect(shipping, JSON.stringify(address)).toBe(fee);
  }
  for (const [pincode, days] of Object.entries({ 600017: 1, 600040: 2, 603001: 4 }))
    expect((await ok(shop.guest.get(`/api/pincodes/${pincode}`))).expectedOn).toBe(
      dayOf(shop.clock.now() + days * DAY),
    );
  expect((await place([saree], { address: inChennai('600040') })).total).toBe(2000 + 30 + 30);
});

test("an editor who names the zones as seen cannot overwrite another's", async () => {
  const read = async () => (await ok(shop.owner.get('/api/settings'))).shipping;
  const { zones, fee } = await read();
  const save = (shipping) =>
    shop.owner.patch('/api/settings', { shipping, seen: { shipping: { zones } } });
  const edits = [1, 2].map((days) => zones.with(0, { ...zones[0], days: 80 + days }));
  const answers = await Promise.all(edits.map((edited) => save({ zones: edited })));
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['edit_conflict', undefined]);
  const kept = edits[answers.findIndex(({ status }) => status === 200)];

  await ok(save({ zones: kept }));
  await ok(save({ zones, fee: fee + 1 }));
  expect(await read()).toMatchObject({ zones: kept, fee: fee + 1 });
  await configure({ shipping: { zones, fee } });
  expect(await read()).toMatchObject({ zones, fee });
});

test("an address and a phone are held to their own country's rules", async () => {
  const faults = async (fields) =>
    Object.keys((await tryOrder([saree], { ...ABROAD, ...fields })).body.fields ?? {});
  expect(
    await faults({
      address: { ...IN_NEW_JERSEY, state: 'Kerala', pincode: '560001' },
      userPhone: '555 0123',
    }),
  ).toEqual(['address.state', 'address.pincode', 'userPhone']);
  expect(
    await faults({
      address: { line1: 'Villa 8', state: 'Dubai', country: 'AE' },
      userPhone: '050 123 4567',
    }),
  ).toEqual([]);
  expect(await faults({ address: IN_TELANGANA, userPhone: '+17325550123' })).toEqual(['userPhone']);
  expect(await faults({ paymentMethod: 'cod' })).toEqual(['paymentMethod']);
  const london = { line1: '9 Test Row', city: 'London', pincode: 'ec1y  8sy', country: 'gb' };
  expect(
    await place([saree], { ...ABROAD, address: london, userPhone: '+91 98765 43210' }),
  ).toMatchObject({
    address: { pincode: 'EC1Y 8SY', state: '', country: 'GB' },
    phone: '9876543210',
  });
  expect(
    (await tryOrder([saree], { ...ABROAD, address: IN_TOKYO, userPhone: '03-1234-5678' })).body,
  ).toMatchObject({
    code: 'country_not_served',
    whatsappUrl: expect.stringContaining(
      '919876500000?text=Hello%2C%20can%20you%20send%20an%20order%20to%20Japan',
    ),
  });

  const user = await shop.newUser();
  const [saved] = await ok(
    user.post('/api/users/addresses', { ...IN_NEW_JERSEY, name: 'Gift', phone: '+91 73255 50123' }),
  );
  expect(await ok(user.put(`/api/users/addresses/${saved._id}`, saved))).toMatchObject([
    { country: 'US', phone: '+917325550123' },
  ]);

  expect(await ok(shop.guest.get('/api/countries/AE'))).toMatchObject({
    city: null,
    pincode: null,
    state: { label: 'Emirate' },
  });
  for (const { pincode } of FOREIGN_COUNTRIES.map(addressFormatOf))
    if (pincode?.pattern) expect(pincode.example).toMatch(new RegExp(`^(?:${pincode.pattern})$`));
});

test('a number in New Jersey is not the Indian one with the same digits', async () => {
  const [abroad, atHome] = [
    await buyOnline([saree], ABROAD),
    await place([saree], { userPhone: '7325550123' }),
  ];
  expect(abroad.customerId).not.toBe(atHome.customerId);
  expect(abroad.whatsappUrl).toContain('wa.me/17325550123?');
  expect(shop.gateway.links().at(-1).customer.contact).toBe('+17325550123');
  await ok(
    shop.guest.post('/api/orders/track', { number: abroad.number, phone: '+1 (732) 555-0123' }),
  );
  expect(
    await ok(shop.owner.get(`/api/customers?q=${encodeURIComponent('+1 732 555 0123')}`)),
  ).toMatchObject([{ phone: '+17325550123' }]);
});

test('an address in another zone reprices the order, and nothing leaves India unpaid', async () => {
  const order = await buyOnline([saree]);
  expect(await ok(correct(order, { address: IN_KARNATAKA }, '?dryRun=true'))).toMatchObject({
    shipping: 150,
    balance: 150,
  });
  expect(await reread(order)).toEqual(order);
  expect((await correct(order, { address: IN_KARNATAKA, expectedTotal: 2000 })).body.code).toBe(
    'total_changed',
  );
  expect(Object.keys((await correct(order, { address: IN_TOKYO })).body.fields)).toEqual([
    'shipping',
  ]);

  const moved = await ok(correct(order, { address: IN_NEW_JERSEY }));
  expect(moved).toMatchObject({
    shipping: 1500,
    tax: 0,
    balance: 1500,
    payable: 1500,
    deliveryNote: 'Duty is extra.',
  });
  expect(moved.documents.map(({ number, total }) => [number.slice(0, 3), total])).toEqual([
    ['INV', 2000],
    ['CRN', 2000],
    ['EXP', 3500],
  ]);
  expect(moved.parcels[0].slip).toBe('Not paid in full. Do not send');
  expect(moved.standing.text).toMatch(/remaining ₹1,500.00 on this page\.$/);
  expect((await act(order, 'steps', { step: 'dispatch' })).body.code).toBe('unpaid');
  await ok(correct(order, { shipping: 0 }));
  expect(
    await ok(correct(order, { address: { ...IN_NEW_JERSEY, line2: 'Unit 2' } })),
  ).toMatchObject({ shipping: 0 });
  await steps(order, 'dispatch');
  expect((await correct(order, { address: IN_TELANGANA })).status).toBe(409);

  expect((await correct(await place([saree]), { address: IN_NEW_JERSEY })).body.message).toContain(
    'until it is paid',
  );
  const couponed = await place([saree], { coupon: 'POST' });
  expect(await ok(correct(couponed, { address: IN_KARNATAKA }))).toMatchObject({ shipping: 0 });
});

test("a shopper's new address closes the old link, and an agreed price holds in India alone", async () => {
  const { order, paymentLink } = await checkOut([saree]);
  expect(await ok(asShopper(order, 'address', { address: IN_NEW_JERSEY }))).toMatchObject({
    total: 3500,
    paymentMethods: ['razorpay', 'upi'],
  });
  expect(shop.gateway.links().find(({ id }) => id === paymentLink.id).status).toBe('cancelled');
  expect((await asShopper(order, 'address', { address: IN_TOKYO })).body.code).toBe(
    'country_not_served',
  );
  expect(await ok(asShopper(order, 'address', { address: IN_SYDNEY }))).toMatchObject({
    awaits: 'quote',
    shipping: 0,
  });
  expect(await ok(asShopper(order, 'address', { address: IN_KARNATAKA }))).toMatchObject({
    awaits: null,
    shipping: 150,
  });

  const held = await ok(sell({ holdUntil: tomorrow(), shipping: 20 }));
  expect((await ok(asShopper(held, 'address', { address: IN_KARNATAKA }))).shipping).toBe(20);
  expect((await ok(asShopper(held, 'address', { address: IN_NEW_JERSEY }))).shipping).toBe(1500);

  const far = { address: IN_TOKYO, userPhone: '03-1234-5678', paidBy: 'upi' };
  expect(Object.keys((await sell(far)).body.fields)).toEqual(['shipping']);
  expect(Object.keys((await sell({ ...far, paidBy: 'cod' })).body.fields)).toEqual(['paidBy']);
  expect(await ok(sell({ ...far, shipping: 3000 }))).toMatchObject({
    total: 5000,
    phone: '+81312345678',
  });
});

test('an order is collected in person, with no shipping, no fee and no courier', async () => {
  expect((await tryOrder([saree], { collect: true })).status).toBe(400);
  const order = await place([saree], { collect: true, address: undefined });
  expect(order).toMatchObject({
    total: 2000,
    collect: true,
    attention: [],
    can: { setAddress: false },
  });
  expect(await queueOf('toPack')).toContain(order._id);
  await ok(shop.owner.post('/api/orders/papers', { ids: [order._id] }));
  const packed = await steps(order, 'pack');
  expect(packed.standing.text).toBe(
    `Order ${order.number} is ready to collect. At the studio, 10 to 6. Please keep ₹2,000.00 ready to pay on collection.`,
  );
  expect((await mailAbout(order, BUYER.userEmail)).map(({ subject }) => subject).join()).toContain(
    'is ready to collect',
  );
  expect([await queueOf('toCollect'), await queueOf('toHandOver')]).toEqual([[order._id], []]);
  expect(packed.steps).not.toContain('dispatch');
  expect((await act(order, 'steps', { step: 'dispatch' })).status).toBe(409);
  await ok(shop.owner.post('/api/orders/steps', { ids: [order._id], step: 'deliver' }));
  expect(await queueOf('cash')).toEqual([order._id]);
  const parcels = [{ id: order._id, shipmentId: packed.shipments[0]._id, amount: 2000 }];
  expect(await ok(shop.owner.post('/api/remittances', { parcels }))).toMatchObject({ failed: [] });
  expect(await reread(order)).toMatchObject({
    status: 'delivered',
    balance: 0,
    documents: [{ total: 2000 }],
  });

  const sent = await buyOnline([saree], { address: IN_KARNATAKA });
  expect(await ok(correct(sent, { collect: true }))).toMatchObject({
    address: null,
    shipping: 0,
    refundDue: 150,
  });
  expect(await ok(correct(sent, { address: IN_KARNATAKA }))).toMatchObject({
    collect: false,
    balance: 0,
  });
});

test('a quote holds the pieces, cannot be paid until it is priced, and lapses if it never is', async () => {
  const asking = { ...ABROAD, address: IN_SYDNEY, userPhone: '0412 345 678', expectedTotal: 2000 };
  const piece = await shop.addProduct();
  const { order, paymentLink } = await checkOut([piece], asking);
  expect([paymentLink, await shop.stockOf(piece)]).toEqual([undefined, 0]);
  expect(order).toMatchObject({
    awaits: 'quote',
    attention: ['shipping-to-quote'],
    can: { pay: false },
  });
  expect((await reread(order)).steps.sort()).toEqual([
    'cancel',
    'change-address',
    'quote-shipping',
  ]);
  const early = [
    await asShopper(order, 'pay', { paymentMethod: 'razorpay' }),
    await asShopper(order, 'upi-reference', { reference: '123456789012' }),
    await act(order, 'payments', { method: 'upi' }),
    await act(order, 'confirm'),
  ];
  expect(early.map(({ status }) => status)).toEqual([409, 409, 409, 409]);

  expect(await ok(correct(order, { shipping: 3200 }))).toMatchObject({
    awaits: null,
    total: 5200,
    attention: [],
  });
  expect((await mailAbout(order, BUYER.userEmail)).map(({ text }) => text).join()).toContain(
    'Shipping comes to ₹3,200.00.',
  );
  await shop.gateway.pay(
    (await ok(asShopper(order, 'pay', { paymentMethod: 'razorpay', expectedTotal: 5200 })))
      .paymentLink.id,
  );
  expect(await reread(order)).toMatchObject({ status: 'processing', balance: 0 });

  const free = await place([saree], asking);
  expect(await ok(act(free, 'amendments', { shipping: 0 }))).toMatchObject({
    awaits: null,
    can: { pay: true },
  });

  const other = await shop.addProduct();
  const forgotten = await place([other], asking);
  await shop.wait(3 * DAY);
  expect([(await reread(forgotten)).status, await shop.stockOf(other)]).toEqual(['expired', 1]);
});
