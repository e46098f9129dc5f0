import { DAY, HOUR } from '@pallu/rules';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ok, ON_POSTGRES, OWNER, useShop } from './testing';
import { orderActions, orderBody } from './testing/orders';

const shop = useShop({
  gateway: true,
  whatsApp: true,
  env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' },
});
const { configure, steps, act } = orderActions(shop);

const from = (address) => shop.guest.with({ 'x-forwarded-for': address });

/** How many calls go through before the first 429. */
async function allowance(call) {
  for (let count = 0; count < 400; count++) {
    const { status, headers, body } = await call(count);
    if (status !== 429) continue;
    if (body.code === 'rate_limited') expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    return count;
  }
  return Infinity;
}

describe('rates', () => {
  beforeEach(() => shop.wait(HOUR));

  test('guessing a password stops one address, and does not lock the owner out', async () => {
    expect(
      await allowance(() =>
        from('192.0.2.1').post('/api/auth/login', { ...OWNER, password: 'guess' }),
      ),
    ).toBe(10);
    await ok(from('192.0.2.2').post('/api/auth/login', OWNER));
    // A caller cannot choose its own IP by adding to the header.
    expect((await from('192.0.2.3, 192.0.2.1').post('/api/auth/login', OWNER)).status).toBe(429);
    await shop.wait(HOUR);
    await ok(from('192.0.2.1').post('/api/auth/login', OWNER));
  });

  test.each([
    [
      'OTP mail to one account',
      5,
      '/api/auth/request-otp',
      () => ({ email: 'nobody@example.com' }),
    ],
    [
      'OTP guesses',
      200,
      '/api/auth/verify-otp',
      (count) => ({ email: `${count}@example.com`, otp: '1', password: 'a new password' }),
    ],
    [
      'messages from one email',
      5,
      '/api/contact',
      () => ({ name: 'A', email: 'asks@example.com', message: 'Hello' }),
    ],
    [
      'messages from one address',
      30,
      '/api/contact',
      (count) => ({ name: 'A', email: `${count}@example.com`, message: 'Hello' }),
    ],
    ['registrations', 200, '/api/auth/register', () => ({ ...OWNER, name: 'Again' })],
    ['newsletter sign-ups', 60, '/api/newsletter', () => ({ email: 'reader@example.com' })],
    [
      'coupon tries',
      300,
      '/api/checkout/quote',
      (count) => ({ cartItems: [], coupon: `TRY${count}` }),
    ],
    [
      'checkouts by one buyer',
      30,
      '/api/checkout/orders',
      () => orderBody([{ id: 'none', quantity: 1 }]),
    ],
    [
      'checkouts behind one address',
      300,
      '/api/checkout/orders',
      (count) => orderBody([{ id: 'none', quantity: 1 }], { userPhone: String(9e9 + count) }),
    ],
  ])('%s stop after %i', async (_name, most, path, bodyOf) => {
    expect(await allowance((count) => shop.guest.post(path, bodyOf(count)))).toBe(most);
  });

  test('guesses at one account stop after 100, from however many addresses', async () => {
    expect(
      await allowance((count) =>
        from(`198.51.100.${count}`).post('/api/auth/login', { ...OWNER, password: 'guess' }),
      ),
    ).toBe(100);
  });

  test('sign-ins behind one address stop after 300, for whichever accounts', async () => {
    const guess = (email) => shop.guest.post('/api/auth/login', { email, password: 'guess' });
    // All at one account, whose own limit spares the hashing.
    for (let count = 0; count < 298; count++) await guess('one@example.com');
    expect(await allowance((count) => guess(`${count}@example.com`))).toBe(2);
  });

  test('one IPv6 /64 is one IP', async () => {
    const guess = (ip) => from(ip).post('/api/auth/login', { ...OWNER, password: 'guess' });
    expect(await allowance((count) => guess(`2001:db8:1:1:${count}::1`))).toBe(10);
    expect((await guess('2001:db8:1:2::1')).status).toBe(401);
  });

  test("signing in by a shared phone does not renew the guesses at another's password", async () => {
    const [victim, guesser] = [await shop.newUser(), await shop.newUser()];
    await ok(
      guesser.patch('/api/users/change-password', {
        currentPassword: guesser.password,
        newPassword: 'my own password',
      }),
    );
    for (const user of [victim, guesser])
      await ok(user.patch('/api/users/profile', { name: 'A', phone: '9123456780' }));
    const signIn = (password, email = '9123456780') =>
      from('192.0.2.50').post('/api/auth/login', { email, password });
    for (let guess = 0; guess < 9; guess++) expect((await signIn('guess')).status).toBe(401);
    await ok(signIn('my own password'));
    expect(await allowance(() => signIn('guess'))).toBe(0);
    expect((await signIn(victim.password, victim.email)).status).toBe(429);
  });

  // Sixty take a while to draw, so only in the longer pass.
  test.runIf(ON_POSTGRES)('invoice downloads stop after 60', async () => {
    const { place, steps } = orderActions(shop);
    const { token, documents } = await steps(await place([await shop.addProduct()]), 'dispatch');
    expect(
      await allowance(() =>
        shop.guest.get(`/api/orders/by-token/${token}/documents/${documents[0]._id}`),
      ),
    ).toBe(60);
  });

  test('guesses at her current password stop after 10', async () => {
    const user = await shop.newUser();
    const guess = { currentPassword: 'guess', newPassword: 'a new password' };
    expect(await allowance(() => user.patch('/api/users/change-password', guess))).toBe(10);
  });

  test('guessing order numbers stops for a phone, wherever it is tried from', async () => {
    const guess = (count) =>
      from(`198.51.100.${count}`).post('/api/orders/track', {
        number: 5000 + count,
        phone: '9000000077',
      });
    expect(await allowance(guess)).toBe(10);
  });
});

describe('unpaid pieces', () => {
  beforeAll(() =>
    configure({
      payments: { upi: true, upiAddress: 'test-shop@examplebank' },
      contact: { whatsapp: '9000000001' },
    }),
  );

  const buyer = (count) => ({
    userEmail: `${count}@example.com`,
    userPhone: String(9.3e9 + count),
  });
  const order = (ip, items, fields) =>
    from(ip).post('/api/checkout/orders', orderBody(items, fields));

  test('one person holds three unpaid orders', async () => {
    const saree = await shop.addProduct({ stock: 99 });
    expect(await allowance(() => order('192.0.2.98', [saree], { paymentMethod: 'upi' }))).toBe(3);
  });

  test('one visitor holds 100, and the seller cancels and blocks them in one action', async () => {
    const [prankster, saree] = ['192.0.2.100', await shop.addProduct({ stock: 500 })];
    const many = [{ id: saree._id, quantity: 25 }];
    const one = [await shop.addProduct({ stock: 9 })];
    const regular = (await ok(order('192.0.2.101', one, buyer(200)))).order;
    await steps(regular, 'deliver');
    await ok(order(prankster, many, buyer(200)));
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, count) => order(prankster, many, buyer(201 + count))),
    );
    expect(await shop.stockOf(saree)).toBe(400);
    expect(answers.find(({ status }) => status === 429).body).toMatchObject({
      message:
        'We cannot hold more unpaid pieces just now. Please pay online, or message us on WhatsApp.',
      paymentMethods: ['razorpay'],
      whatsappUrl: expect.stringContaining('wa.me/919000000001'),
    });
    expect((await order(prankster, one, { ...buyer(300), paymentMethod: 'upi' })).status).toBe(429);
    const online = (await ok(order(prankster, one, { ...buyer(300), paymentMethod: 'razorpay' })))
      .order;
    const switched = await shop.guest.post(`/api/orders/by-token/${online.token}/pay`, {
      paymentMethod: 'cod',
    });
    expect(switched.status).toBe(429);
    await ok(order('192.0.2.101', one, buyer(301)));
    await shop.runJobs();
    expect(shop.inbox.messages({ subject: /taking your pieces off sale/ })).toHaveLength(1);

    const [flood] = await ok(shop.owner.get('/api/floods'));
    const orderIds = flood.orders.map(({ _id }) => _id).filter((id) => id !== online._id);
    expect(await ok(shop.owner.post(`/api/floods/${flood._id}/clear`, { orderIds }))).toEqual({
      cancelled: 4,
      blocked: 3,
    });
    expect(await shop.stockOf(saree)).toBe(500);
    expect((await ok(shop.owner.get(`/api/customers/${regular.customerId}`))).blocked).toBe(false);
    expect((await order(prankster, one, buyer(302))).status).toBe(429);
    await shop.wait(DAY);
    await ok(order(prankster, one, buyer(302)));
  });

  test('an account that has paid before is not held to the limit', async () => {
    await configure({ cod: { unpaidPieces: 1 } });
    const saree = await shop.addProduct({ stock: 9 });
    const user = (await shop.newUser()).with({ 'x-forwarded-for': '192.0.2.102' });
    const buy = () => user.post('/api/checkout/orders', orderBody([saree], buyer(400)));
    const first = (await ok(buy())).order;
    await ok(act(first, 'payments', { method: 'cash' }));
    await ok(order('192.0.2.102', [saree], buyer(401)));
    expect((await order('192.0.2.102', [saree], buyer(402))).status).toBe(429);
    await ok(buy());
    await configure({ cod: { unpaidPieces: 100 } });
  });

  const oneOffs = (length) => Promise.all(Array.from({ length }, () => shop.addProduct()));

  test('a new buyer holds ten one-off pieces, in however many orders, until she pays', async () => {
    const [ip, pieces] = ['192.0.2.110', await oneOffs(24)];
    for (const paymentMethod of ['cod', 'upi', 'razorpay'])
      expect(await order(ip, pieces.slice(0, 11), { ...buyer(500), paymentMethod })).toMatchObject({
        status: 429,
        body: { message: expect.stringContaining('only 10'), whatsappUrl: expect.any(String) },
      });
    const first = (await ok(order(ip, pieces.slice(0, 6), buyer(500)))).order;
    await ok(order(ip, pieces.slice(6, 10), buyer(500)));
    for (const same of [{ userPhone: buyer(500).userPhone }, { userEmail: '500+b@example.com' }])
      expect((await order(ip, [pieces[10]], { ...buyer(501), ...same })).status).toBe(429);
    const repeat = await shop.addProduct({ stock: 12 });
    await ok(order(ip, [{ id: repeat._id, quantity: 12 }], buyer(500)));
    // Those orders may have been a stranger's, in her name.
    await ok(order('192.0.2.111', [pieces[10]], buyer(500)));
    await ok(act(first, 'payments', { method: 'cash' }));
    await ok(order(ip, [pieces[11]], buyer(500)));
  });

  test('the seller is told at a quarter of the limit, before anyone is refused', async () => {
    const saree = await shop.addProduct({ stock: 99 });
    const alertsAfter = async (quantity) => {
      await ok(order('192.0.2.112', [{ id: saree._id, quantity }], buyer(510 + quantity)));
      await shop.runJobs();
      return shop.inbox.messages({ subject: /taking your pieces off sale/ }).length;
    };
    const before = await alertsAfter(24);
    expect([await alertsAfter(1), await alertsAfter(60)]).toEqual([before + 1, before + 1]);
  });

  const toldOf = async (orders, channel) => {
    await shop.runJobs();
    const lists = orders.map(({ _id }) => ok(shop.owner.get(`/api/orders/${_id}/messages`)));
    const messages = (await Promise.all(lists)).flatMap((each) => each.messages);
    return messages.filter((each) => each.channel === channel && each.status !== 'dropped').length;
  };

  test('ordering and cancelling soon writes to nobody, though what is paid is still told', async () => {
    const saree = await shop.addProduct();
    const place = async (count) =>
      (await ok(order('192.0.2.113', [saree], { ...buyer(count), whatsappUpdates: true }))).order;
    const orders = [];
    for (let count = 600; count < 625; count++) {
      orders.push(await place(count));
      await shop.runJobs();
      await ok(shop.guest.post(`/api/orders/by-token/${orders.at(-1).token}/cancel`));
    }
    expect([await toldOf(orders, 'whatsapp'), await toldOf(orders, 'mail')]).toEqual([10, 20]);
    const real = await place(625);
    await steps(real, 'dispatch');
    expect(await toldOf([real], 'whatsapp')).toBe(1);
  });

  test("one network's waiting list leaves the day's messages for others, and the rest wait for a tap", async () => {
    await shop.wait(DAY);
    const { _id } = await shop.addProduct({ stock: 0 });
    const phones = Array.from({ length: 66 }, (_, count) => String(9_300_000_000 + count));
    for (const phone of phones) {
      const ip = phone === phones.at(-1) ? '192.0.2.116' : '192.0.2.115';
      await ok(from(ip).post(`/api/products/${_id}/waiters`, { phone }));
    }
    await ok(shop.owner.put(`/api/products/${_id}`, { stock: 1 }));
    await shop.runJobs();
    const told = phones.filter((phone) => shop.whatsApp.messages(`+91${phone}`).length > 0);
    expect(told).toEqual([...phones.slice(0, 60), phones.at(-1)]);
    const waiting = await shop.db
      .selectFrom('messages')
      .select('recipient')
      .where('event', '=', 'piece-back')
      .where('status', '=', 'waiting')
      .execute();
    expect(waiting).toHaveLength(5);
    const { order: placed } = await ok(
      order('192.0.2.115', [{ _id }], { ...buyer(699), whatsappUpdates: true }),
    );
    expect(await toldOf([placed], 'whatsapp')).toBe(1);
  });

  test('100 buyers on one network get all 60 one-off pieces, and each is told', async () => {
    const pieces = await oneOffs(60);
    const answers = await Promise.all(
      Array.from({ length: 100 }, (_, count) =>
        order('192.0.2.114', [pieces[count % 60]], {
          ...buyer(700 + count),
          whatsappUpdates: true,
        }),
      ),
    );
    const orders = answers.flatMap(({ body }) => body.order ?? []);
    expect(orders).toHaveLength(60);
    expect([await toldOf(orders, 'whatsapp'), await toldOf(orders, 'mail')]).toEqual([60, 60]);
  });

  test('100 UPI buyers on one network get all 60 pieces of a drop', async () => {
    const saree = await shop.addProduct({ stock: 60 });
    const answers = await Promise.all(
      Array.from({ length: 100 }, (_, count) =>
        order('192.0.2.99', [saree], { ...buyer(count), paymentMethod: 'upi' }),
      ),
    );
    const outcomes = answers.map(({ body }) => body.code ?? 'sold').sort();
    expect(outcomes).toEqual([...Array(40).fill('out_of_stock'), ...Array(60).fill('sold')]);
  });
});

describe('sizes', () => {
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

  test.each([
    [
      'a large body',
      JSON.stringify({ email: 'a'.repeat(1_100_000) }),
      413,
      'The request is larger than 1 MB.',
    ],
    ['deep nesting', nested(50_000), 400, 'The request nests deeper than 12.'],
    ['broken JSON', '{"email":', 400, 'The request is not valid JSON.'],
    [
      'a NUL',
      '{"email":"a\\u0000@example.com"}',
      400,
      'The email field holds a character that cannot be stored.',
    ],
    [
      'a long field',
      JSON.stringify({ email: `${'a'.repeat(300)}@example.com` }),
      400,
      'The email field takes at most 254 characters.',
    ],
  ])('%s is refused by name', async (_name, body, status, message) => {
    expect(await shop.guest.post('/api/newsletter', body)).toMatchObject({
      status,
      body: { message },
    });
  });

  test.each([
    [`/api/products/search?q=${'a'.repeat(201)}`, 'The q field takes at most 200 characters.'],
    ['/api/products?limit=101', 'The limit field takes at most 100.'],
    ['/api/products?minPrice=cheap', 'The minPrice field must be a number.'],
    ['/api/products/%E0%A4', 'The address is not encoded properly.'],
  ])('a bad address is refused by name', async (path, message) => {
    expect(await shop.guest.get(path)).toMatchObject({ status: 400, body: { message } });
  });
});
