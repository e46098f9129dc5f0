import { DAY, MINUTE } from '@pallu/rules';
import { startOidcProvider } from '@pallu/sandbox';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Caller, ok, OWNER, startTestShop, useShop } from '../../../testing';
import { IN_KARNATAKA, IN_TELANGANA, orderActions, orderBody } from '../../../testing/orders';

const shop = useShop();
const { place } = orderActions(shop);

const visitor = () => new Caller(shop.config.apiUrl);
const signIn = (email, password) => visitor().post('/api/auth/login', { email, password });

async function mailed(to, subject, pattern) {
  await shop.runJobs();
  return pattern.exec(shop.inbox.messages({ to, subject }).at(-1).text)[1];
}

async function ownShop(options) {
  const own = await startTestShop(options);
  onTestFinished(() => own.close());
  return own;
}

test('someone registers, signs in, is known, and signs out', async () => {
  const caller = visitor();
  const account = {
    name: 'New Shopper',
    email: ' New@Example.com ',
    password: 'long enough',
    role: 'superadmin',
  };
  expect((await caller.post('/api/auth/register', account)).status).toBe(201);
  expect((await caller.post('/api/auth/register', account)).body.code).toBe('email_taken');
  expect((await caller.get('/api/auth/me')).status).toBe(401);

  const { body, headers } = await caller.post('/api/auth/login', account);
  expect(body.user).toMatchObject({
    name: 'New Shopper',
    email: 'new@example.com',
    role: 'user',
    avatar: '',
  });
  expect(headers.get('set-cookie')).toMatch(
    /^pallu_session=[\w-]{32}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect(JSON.stringify(await shop.db.selectFrom('sessions').selectAll().execute())).not.toContain(
    caller.cookie.split('=')[1],
  );
  expect(await ok(caller.get('/api/auth/me'))).toEqual(body);

  const copy = caller.with({});
  await ok(caller.post('/api/auth/logout'));
  expect((await copy.get('/api/auth/me')).status).toBe(401);
});

test('a wrong password and an unknown email get the same answer, and a saved phone signs in', async () => {
  const user = await shop.newUser();
  expect((await signIn(user.email, 'wrong')).body).toEqual(
    (await signIn('nobody@example.com', 'wrong')).body,
  );
  await ok(user.patch('/api/users/profile', { name: 'Renamed', phone: '9123456780' }));
  expect((await signIn('+91 91234 56780', user.password)).body.user.name).toBe('Renamed');
});

test('each account keeps its own language, apart from its name and phone', async () => {
  const [user, other] = [await shop.newUser(), await shop.newUser()];
  const change = (body) => user.patch('/api/users/profile', body);
  await ok(change({ name: 'Asha', phone: '9123456781' }));
  expect((await ok(change({ locale: 'hi' }))).user).toMatchObject({
    name: 'Asha',
    phone: '9123456781',
    locale: 'hi',
  });
  expect((await change({ locale: 'xx' })).status).toBe(400);
  await ok(change({ name: 'Asha K', phone: '' }));
  expect((await signIn(user.email, user.password)).body.user).toMatchObject({
    phone: '',
    locale: 'hi',
  });
  expect((await signIn(other.email, other.password)).body.user.locale).toBe('en');
});

test('changing a password needs the old one, and ends other sign-ins', async () => {
  const user = await shop.newUser();
  const other = visitor();
  await ok(other.post('/api/auth/login', { email: user.email, password: user.password }));
  const change = (currentPassword) =>
    user.patch('/api/users/change-password', { currentPassword, newPassword: 'another password' });
  expect((await change('wrong')).status).toBe(400);
  expect((await change(user.password)).body).toEqual({ message: 'Password updated' });
  expect([
    (await user.get('/api/auth/me')).status,
    (await other.get('/api/auth/me')).status,
  ]).toEqual([200, 401]);
});

describe('a reset by OTP', () => {
  async function begin(prefix = '/api') {
    const user = await shop.newUser();
    const answer = await ok(shop.guest.post(`${prefix}/auth/request-otp`, { email: user.email }));
    const otp = await mailed(user.email, 'OTP', /(\d{6})/);
    const verify = (fields = {}) =>
      shop.guest.post(`${prefix}/auth/verify-otp`, {
        email: user.email,
        otp,
        password: 'a new password',
        ...fields,
      });
    return { user, answer, verify };
  }

  test.each(['/api', ''])('works once at "%s/auth", and ends every sign-in', async (prefix) => {
    const { user, answer, verify } = await begin(prefix);
    expect(
      await ok(shop.guest.post(`${prefix}/auth/request-otp`, { email: 'nobody@example.com' })),
    ).toEqual(answer);
    expect((await verify({ password: user.password })).body.message).toBe(
      "Set a new password. Don't reuse the old one.",
    );
    await ok(verify());
    expect((await verify({ password: 'a third password' })).status).toBe(400);
    expect((await user.get('/api/auth/me')).status).toBe(401);
    await ok(signIn(user.email, 'a new password'));
  });

  test('is void after five wrong guesses, and after ten minutes', async () => {
    const [guessed, late] = [await begin(), await begin()];
    await Promise.all(Array.from({ length: 5 }, () => guessed.verify({ otp: '000000' })));
    expect((await guessed.verify()).status).toBe(400);
    await shop.wait(10 * MINUTE);
    expect((await late.verify()).status).toBe(400);
  });

  test('is refused, not pretended, by a shop that cannot send mail', async () => {
    const own = await ownShop({ env: { SMTP_URL: '', LOG_LEVEL: 'silent' } });
    expect((await own.guest.post('/auth/request-otp', { email: OWNER.email })).body.code).toBe(
      'mail_not_configured',
    );
  });
});

test('guest orders join an account only once its email is confirmed', async () => {
  const order = await place([await shop.addProduct()], { userEmail: 'joins@example.com' });
  const user = await shop.newUser('joins@example.com');
  expect(await ok(user.get('/api/users/orders'))).toEqual([]);
  await ok(
    user.post('/api/auth/verify-email', {
      token: await mailed(user.email, 'Confirm', /token=([\w-]+)/),
    }),
  );
  expect(await ok(user.get('/api/users/orders'))).toMatchObject([{ _id: order._id }]);
});

test('a role holds at once, and the last superadmin stays', async () => {
  const user = await shop.newUser();
  const setRole = (email, role) => shop.owner.patch('/api/users/update-role', { email, role });
  await ok(setRole(user.email, 'admin'));
  expect((await user.get('/api/orders')).status).toBe(200);
  expect(await ok(shop.owner.get('/api/users/admins'))).toMatchObject([
    { email: OWNER.email },
    { name: user.name, email: user.email },
  ]);
  await ok(setRole(user.email, 'user'));
  expect((await user.get('/api/orders')).status).toBe(403);
  expect((await setRole(OWNER.email, 'admin')).body.code).toBe('last_superadmin');
  expect((await shop.owner.delete('/api/users/delete')).body.code).toBe('last_superadmin');
});

test('deleting an account keeps its orders and documents', async () => {
  const user = await shop.newUser();
  const { order } = await ok(
    user.post('/api/checkout/orders', orderBody([await shop.addProduct()])),
  );
  await ok(shop.owner.post(`/api/orders/${order._id}/steps`, { step: 'dispatch' }));
  expect((await user.delete('/api/users/delete')).body).toEqual({ message: 'Account deleted' });
  expect((await signIn(user.email, user.password)).status).toBe(401);
  expect((await ok(shop.owner.get(`/api/orders/${order._id}`))).documents).toHaveLength(1);
});

test("an address book keeps its default first, and is nobody else's", async () => {
  const [user, other] = [await shop.newUser(), await shop.newUser()];
  const recipient = { name: 'Test Buyer', phone: '9876543210' };
  await ok(user.post('/api/users/addresses', { ...recipient, ...IN_TELANGANA }));
  const book = await ok(
    user.post('/api/users/addresses', { ...recipient, ...IN_KARNATAKA, isDefault: true }),
  );
  expect(book.map(({ city, isDefault }) => [city, isDefault])).toEqual([
    ['Mysuru', true],
    ['Hyderabad', false],
  ]);
  const path = `/api/users/addresses/${book[0]._id}`;
  expect([(await other.put(path, book[1])).status, (await other.delete(path)).status]).toEqual([
    404, 404,
  ]);
  expect(await ok(other.get('/api/users/addresses'))).toEqual([]);
  expect(await ok(user.delete(path))).toMatchObject([{ city: 'Hyderabad', isDefault: true }]);
});

test("a new shop's link makes one owner, even of an address that a stranger registered first", async () => {
  const own = await ownShop({ env: { OWNER_EMAIL: '', OWNER_PASSWORD: '' } });
  const stranger = await own.newUser(OWNER.email);
  const setUp = (token) => own.owner.post('/api/auth/setup', { ...OWNER, name: 'Owner', token });
  const token = new URL(own.api.setupLink).searchParams.get('token');
  expect((await setUp('guess')).status).toBe(403);
  expect((await setUp(token)).body.user.role).toBe('superadmin');
  expect((await setUp(token)).body.message).toContain('already has an owner');
  expect((await stranger.get('/api/orders')).status).toBe(401);
});

test('a provider signs in a known, verified address, in the browser that asked', async () => {
  const provider = await startOidcProvider();
  onTestFinished(() => provider.close());
  const own = await ownShop({ env: provider.env });
  const { email } = await own.newUser();

  async function attempt(person, sameBrowser = true) {
    const browser = new Caller(own.config.apiUrl);
    const callback = await provider.signIn(
      (await browser.get('/api/auth/sso')).headers.get('location'),
      person,
    );
    const returning = sameBrowser ? browser : new Caller(own.config.apiUrl);
    const landing = new URL((await returning.get(callback)).headers.get('location'));
    return [landing.pathname + landing.search, (await returning.get('/api/auth/me')).status];
  }

  expect(await attempt({ email })).toEqual(['/login/sso-callback', 200]);
  expect(await attempt({ email: 'unknown@example.com' })).toEqual([
    '/login/sso-callback?error=no_account',
    401,
  ]);
  for (const failed of [
    attempt({ email, verified: false }),
    attempt({ email, cancel: true }),
    attempt({ email }, false),
  ]) {
    expect(await failed).toEqual(['/login/sso-callback?error=failed', 401]);
  }
});

test("a provider shuts out whoever registered another's address, once, and never staff", async () => {
  const provider = await startOidcProvider();
  onTestFinished(() => provider.close());
  const own = await ownShop({ env: provider.env });
  const newBrowser = () => new Caller(own.config.apiUrl);
  async function throughProvider(email) {
    const browser = newBrowser();
    const { headers } = await browser.get('/api/auth/sso');
    await browser.get(await provider.signIn(headers.get('location'), { email }));
    return browser;
  }
  const claim = { name: 'Not Her', email: 'hers@example.com', password: 'long enough' };
  const stranger = newBrowser();
  await ok(stranger.post('/api/auth/register', claim));
  await ok(stranger.post('/api/auth/login', claim));

  const hers = await throughProvider(claim.email);
  expect((await stranger.get('/api/auth/me')).status).toBe(401);
  expect((await stranger.post('/api/auth/login', claim)).status).toBe(401);

  await throughProvider(claim.email);
  expect((await ok(hers.get('/api/auth/me'))).user.emailVerified).toBe(true);
  await own.runJobs();
  expect(own.inbox.messages({ to: claim.email, subject: /is confirmed/ })).toHaveLength(1);

  await throughProvider(OWNER.email);
  await ok(newBrowser().post('/api/auth/login', OWNER));
});

test('in a shop without mail, a provider leaves her password as it is', async () => {
  const provider = await startOidcProvider();
  onTestFinished(() => provider.close());
  const own = await ownShop({ env: { ...provider.env, SMTP_URL: '' } });
  const account = { name: 'Shopper', email: 'hers@example.com', password: 'long enough' };
  const browser = new Caller(own.config.apiUrl);
  await ok(browser.post('/api/auth/register', account));
  const { headers } = await browser.get('/api/auth/sso');
  await browser.get(await provider.signIn(headers.get('location'), { email: account.email }));
  await ok(browser.get('/api/auth/me'));
  await ok(browser.post('/api/auth/login', account));
});

test('a sign-in ends after 30 days', async () => {
  const user = await shop.newUser();
  await shop.wait(30 * DAY);
  expect((await user.get('/api/auth/me')).status).toBe(401);
});

describe('a confirmation link', () => {
  async function registered() {
    const registrant = await shop.newUser();
    const token = await mailed(registrant.email, 'Confirm', /token=([\w-]+)/);
    const open = (caller, fields) =>
      ok(caller.post('/api/auth/verify-email', { token, ...fields }));
    const waysIn = async () => [
      (await registrant.get('/api/auth/me')).status,
      (await signIn(registrant.email, registrant.password)).status,
    ];
    return { registrant, open, waysIn };
  }

  test('opened elsewhere asks for a password, and a new one shuts out whoever registered the email', async () => {
    const { registrant, open, waysIn } = await registered();
    await expect(open(visitor())).rejects.toThrow('password_needed');
    expect(await waysIn()).toEqual([200, 200]);
    await open(visitor(), { password: 'one of her own' });
    expect(await waysIn()).toEqual([401, 401]);
    await ok(signIn(registrant.email, 'one of her own'));
  });

  test('changes nothing for whoever shows the password, nor when it is opened again', async () => {
    const { registrant, open, waysIn } = await registered();
    await open(visitor(), { password: registrant.password });
    await open(visitor());
    await open(visitor(), { password: 'somebody else’s' });
    expect(await waysIn()).toEqual([200, 200]);
  });

  test('changes nothing in the browser that registered', async () => {
    const { registrant, open } = await registered();
    await ok(registrant.post('/api/auth/logout'));
    expect(await open(registrant)).toEqual({ message: 'Your email is confirmed.' });
    await ok(signIn(registrant.email, registrant.password));
  });
});

describe('a first sign-in through a provider', () => {
  async function shopWithProvider(env = {}) {
    const provider = await startOidcProvider();
    onTestFinished(() => provider.close());
    const own = await ownShop({ env: { ...provider.env, ...env } });
    /** The account's email, or why there is none. */
    async function attempt(person) {
      const browser = new Caller(own.config.apiUrl);
      const begun = await browser.get('/api/auth/sso');
      const { headers } = await browser.get(
        await provider.signIn(begun.headers.get('location'), person),
      );
      const { user } = await ok(browser.get('/api/auth/session'));
      return user?.email ?? new URL(headers.get('location')).searchParams.get('error');
    }
    return { own, attempt };
  }

  test('needs an email that Google runs, and later ones go by the person', async () => {
    const { own, attempt } = await shopWithProvider();
    for (const email of ['test@gmail.com', 'test@example.com']) await own.newUser(email);
    expect(await attempt({ email: OWNER.email, managed: false })).toBe('unproven');
    expect(await attempt({ email: 'test@gmail.com', managed: false })).toBe('test@gmail.com');
    expect(await attempt({ email: 'test@example.com', subject: 'first' })).toBe('test@example.com');
    expect(await attempt({ email: OWNER.email, subject: 'first', managed: false })).toBe(
      'test@example.com',
    );
    expect(await attempt({ email: 'test@example.com', subject: 'successor' })).toBe('unproven');
  });

  test("takes another provider's word for a verified email", async () => {
    const { attempt } = await shopWithProvider({ OIDC_NAME: 'Office ID' });
    expect(await attempt({ email: OWNER.email, managed: false })).toBe(OWNER.email);
  });
});
