import { MINUTE } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { newAuthenticator } from '../../testing/authenticator';
import { IN_KARNATAKA, IN_TELANGANA, orderActions, orderBody } from '../../testing/orders';
import { chatActions } from '../../testing/whatsapp';

const shop = useShop({ whatsApp: true, env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' } });
const { steps, configure } = orderActions(shop);
const { newShopper, order: orderAs, chat, settle } = chatActions(shop);

beforeAll(settle);

let networks = 0;
const browser = () => shop.guest.with({ 'x-forwarded-for': `192.0.2.${++networks}` });
const newestCode = async (phone) => /\d{6}/.exec((await chat(phone)).at(-1).text)[0];
const ask = ({ digits }) => ok(browser().post('/api/auth/request-code', { phone: digits }));

async function answerFor(shopper) {
  await settle();
  const { challenge } = await ask(shopper);
  return { challenge, code: await newestCode(shopper.phone) };
}

async function signIn(shopper) {
  const caller = browser();
  const answer = { ...(await answerFor(shopper)), newAccount: true };
  const { user } = await ok(caller.post('/api/auth/verify-code', answer));
  return Object.assign(caller, { user });
}

const numbers = async (caller) =>
  (await ok(caller.get('/api/users/orders'))).map(({ number }) => number);

test('a reseller who signs in does not get her buyers’ addresses as her own', async () => {
  const shopper = newShopper();
  const { customerId: resellerId } = await orderAs(shopper);
  const reseller = { name: 'Meena Silks', percentOff: 10 };
  await ok(shop.owner.patch(`/api/customers/${resellerId}`, { reseller }));
  const cartItems = [{ id: (await shop.addProduct())._id, quantity: 1 }];
  const buyer = { userName: 'Lakshmi Rao', userPhone: '9000011111', address: IN_KARNATAKA };
  const sale = { ...buyer, resellerId, cartItems, collectAmount: 2500 };
  await steps(await ok(shop.owner.post('/api/orders', sale)), 'deliver');
  const caller = await signIn(shopper);
  expect(await ok(caller.get('/api/users/addresses'))).toMatchObject([IN_TELANGANA]);
});

test('a code signs a shopper in, once, to the orders and addresses of that phone', async () => {
  const shopper = newShopper();
  const delivered = await steps(await orderAs(shopper, { userName: 'Her Name' }), 'deliver');
  const prank = await orderAs(shopper, { userName: 'A Stranger', address: IN_KARNATAKA });
  await orderAs(newShopper());
  expect((await ok(shop.guest.get('/api/shop'))).sendsCodes).toBe(true);

  const [caller, answer] = [browser(), await answerFor(shopper)];
  const { user } = await ok(caller.post('/api/auth/verify-code', answer));
  expect(user).toMatchObject({
    name: 'Her Name',
    email: '',
    phone: shopper.digits,
    phoneVerified: true,
  });
  expect(await numbers(caller)).toEqual([prank.number, delivered.number]);
  expect(await ok(caller.get('/api/users/addresses'))).toMatchObject([
    { ...IN_TELANGANA, isDefault: true },
    IN_KARNATAKA,
  ]);
  expect((await browser().post('/api/auth/verify-code', answer)).status).toBe(400);
  expect((await signIn(shopper)).user._id).toBe(user._id);
  expect(await numbers(await signIn(newShopper()))).toEqual([]);
  expect(
    JSON.stringify(
      await shop.db
        .selectFrom('messages')
        .where('event', '=', 'sign-in-code')
        .select(['words', 'subject'])
        .execute(),
    ),
  ).not.toContain(answer.code);
});

test('a proven phone opens its store credit, and a phone that is only saved does not', async () => {
  const shopper = newShopper();
  const order = await orderAs(shopper);
  const { customerId } = await ok(shop.owner.get(`/api/orders/${order._id}`));
  const gift = { kind: 'goodwill', amount: 200 };
  await ok(shop.owner.post(`/api/customers/${customerId}/credit`, gift));
  const stranger = await shop.newUser();
  await ok(stranger.patch('/api/users/profile', { phone: shopper.digits }));
  const spend = (caller) =>
    caller.post(`/api/orders/by-token/${order.token}/credit`, { amount: 200 });
  expect((await spend(stranger)).status).toBe(409);
  expect((await ok(spend(await signIn(shopper)))).paid).toBe(200);
});

test('an account made by a code adds an email once, and sees nothing by it until it is confirmed', async () => {
  const shopper = newShopper();
  const own = await orderAs(shopper);
  const login = { email: 'added@example.com', password: 'a long password' };
  await orderAs(newShopper(), { userEmail: login.email });
  const caller = await signIn(shopper);
  const add = (email) => caller.post('/api/users/add-email', { ...login, email });

  expect((await add('owner@example.com')).body.fields.password).toContain('Another account');
  const { user } = await ok(add(login.email));
  expect(user).toMatchObject({ email: login.email, emailVerified: false, phoneVerified: true });
  expect((await add('second@example.com')).body.code).toBe('has_email');
  expect(await numbers(caller)).toEqual([own.number]);
  expect((await ok(browser().post('/api/auth/login', login))).user._id).toBe(user._id);
  expect((await signIn(shopper)).user._id).toBe(user._id);
  expect(shop.inbox.messages({ to: login.email, subject: /Confirm your email/ })).toHaveLength(1);
});

test('a password alone does not join a phone to an account that has a passkey', async () => {
  const shopper = newShopper();
  const admin = await register(`${shopper.digits}@example.com`);
  await ok(shop.owner.patch('/api/users/update-role', { email: admin.login.email, role: 'admin' }));
  const options = await ok(admin.post('/api/passkeys/options'));
  const answer = newAuthenticator(shop.config.adminUrl).create(options);
  await ok(admin.post('/api/passkeys', { name: 'Android', answer }));
  const refusal = await (await signIn(shopper)).post('/api/users/add-email', admin.login);
  expect(refusal.body.code).toBe('passkey_needed');
  expect((await signIn(shopper)).user.role).toBe('user');
});

test('a phone that is only typed into an account shows nothing, and its owner does not get that account', async () => {
  const shopper = newShopper();
  await orderAs(shopper);
  const stranger = await shop.newUser();
  const { user } = await ok(
    stranger.patch('/api/users/profile', { name: 'A', phone: shopper.digits }),
  );
  expect(user.phoneVerified).toBe(false);
  expect((await signIn(shopper)).user._id).not.toBe(user._id);
  expect(await numbers(stranger)).toEqual([]);
  expect(await ok(stranger.get('/api/users/addresses'))).toEqual([]);
});

test('a code is void after five wrong guesses, after ten minutes, and with another challenge', async () => {
  const verify = async (answer) => (await browser().post('/api/auth/verify-code', answer)).status;
  const [guessed, old, other] = [
    await answerFor(newShopper()),
    await answerFor(newShopper()),
    await answerFor(newShopper()),
  ];
  for (let guess = 0; guess < 5; guess++) await verify({ ...guessed, code: '000000' });
  expect(await verify(guessed)).toBe(400);
  expect(await verify({ challenge: old.challenge, code: other.code })).toBe(400);
  await shop.wait(11 * MINUTE);
  expect(await verify(old)).toBe(400);
});

test("a stranger's requests and guesses neither flood a phone, void its code nor keep it out", async () => {
  const shopper = newShopper();
  const hers = await answerFor(shopper);
  for (let round = 0; round < 12; round++) {
    const { challenge } = await ask(shopper);
    await browser().post('/api/auth/verify-code', { challenge, code: '000000' });
  }
  expect(await chat(shopper.phone)).toHaveLength(5);
  await ok(browser().post('/api/auth/verify-code', hers));

  const { challenge, sent, message } = await ask(shopper);
  const [words] = /CODE \w+/.exec(message);
  await shop.whatsApp.say(newShopper().phone, words);
  expect([sent, (await chat(shopper.phone)).length]).toEqual([false, 5]);
  await shop.whatsApp.say(shopper.phone, words);
  await ok(
    browser().post('/api/auth/verify-code', { challenge, code: await newestCode(shopper.phone) }),
  );
});

test('an account proves its phone, and loses the proof with the number or to a later proof', async () => {
  const shopper = newShopper();
  const { number } = await orderAs(shopper);
  const [first, second] = [await shop.newUser(), await shop.newUser()];
  const prove = async (caller) =>
    (await ok(caller.post('/api/users/prove-phone', await answerFor(shopper)))).user;

  const { _id } = await prove(first);
  expect([await numbers(first), (await signIn(shopper)).user._id]).toEqual([[number], _id]);
  await prove(second);
  expect([await numbers(first), await numbers(second)]).toEqual([[], [number]]);
  await ok(second.patch('/api/users/profile', { name: 'A', phone: newShopper().digits }));
  expect(await numbers(second)).toEqual([]);
});

const HOME = { ...IN_TELANGANA, name: 'Her Name', phone: '9845000001' };
const WORK = { ...IN_KARNATAKA, name: 'Her Name', phone: '9845000001' };

async function register(email, phone = '') {
  const [caller, login] = [browser(), { email, password: 'a long password' }];
  await ok(caller.post('/api/auth/register', { ...login, name: 'Her Name' }));
  const { user } = await ok(caller.post('/api/auth/login', login));
  await ok(caller.patch('/api/users/profile', { name: 'Her Name', phone }));
  return Object.assign(caller, { user, login });
}

test('she is asked before a second account is made, and the same code then serves either answer', async () => {
  const [shopper, victim] = [newShopper(), newShopper()];
  const hers = await register('saved-phone@example.com', shopper.digits);
  const answer = await answerFor(shopper);
  const caller = browser();
  for (let tap = 0; tap < 6; tap++)
    expect((await caller.post('/api/auth/verify-code', answer)).body.code).toBe('has_account');
  expect((await ok(caller.get('/api/auth/session'))).user).toBeNull();
  await ok(caller.post('/api/auth/login', { ...hers.login, email: shopper.digits }));
  await ok(caller.post('/api/users/prove-phone', answer));
  expect((await caller.post('/api/users/prove-phone', answer)).status).toBe(400);
  expect((await signIn(shopper)).user._id).toBe(hers.user._id);

  const stranger = await register('typed-hers@example.com', victim.digits);
  const other = await answerFor(victim);
  expect((await caller.post('/api/auth/verify-code', other)).body.code).toBe('has_account');
  const { user } = await ok(caller.post('/api/auth/verify-code', { ...other, newAccount: true }));
  expect(user._id).not.toBe(stranger.user._id);
});

test.each([
  [
    'proves the phone',
    async (byEmail, _, shopper) => (
      await ok(byEmail.post('/api/users/prove-phone', await answerFor(shopper))),
      byEmail
    ),
  ],
  [
    'gives the email and its password',
    async (byEmail, byCode) => (
      await ok(byCode.post('/api/users/add-email', byEmail.login)),
      byCode
    ),
  ],
])('someone with two accounts who %s has one, with everything', async (_, join) => {
  const shopper = newShopper();
  const [byEmail, byCode] = [
    await register(`${shopper.digits}@example.com`),
    await signIn(shopper),
  ];
  const elsewhere = await signIn(shopper);
  const [both, own] = [await shop.addProduct({ stock: 9 }), await shop.addProduct({ stock: 9 })];
  const gifts = [];
  for (const [caller, places, products] of [
    [byEmail, [HOME], [both]],
    [byCode, [{ ...WORK, isDefault: true }, HOME], [both, own]],
  ]) {
    const gift = await shop.addProduct();
    gifts.unshift((await ok(caller.post('/api/checkout/orders', orderBody([gift])))).order.number);
    for (const place of places) await ok(caller.post('/api/users/addresses', place));
    for (const { _id: id } of products) {
      await ok(caller.post('/api/users/cart', { productId: id, quantity: 1 }));
      await ok(caller.post('/api/users/wishlist', { productId: id }));
    }
  }

  const caller = await join(byEmail, byCode, shopper);
  expect((await ok(caller.get('/api/auth/me'))).user).toMatchObject({
    _id: byEmail.user._id,
    phone: shopper.digits,
    phoneVerified: true,
  });
  expect(await numbers(caller)).toEqual(gifts);
  expect(await ok(caller.get('/api/users/addresses'))).toMatchObject([IN_TELANGANA, IN_KARNATAKA]);
  expect((await ok(caller.get('/api/users/cart'))).cart).toHaveLength(2);
  expect((await ok(caller.get('/api/users/wishlist'))).wishlist).toHaveLength(2);
  expect((await ok(elsewhere.get('/api/auth/session'))).user).toBeNull();
  expect((await signIn(shopper)).user._id).toBe(byEmail.user._id);
});

test("a stranger's addresses leave an account that its owner takes over, and her own stay", async () => {
  for (const [email, isHers] of [
    ['taken@example.com', false],
    ['forgetful@example.com', true],
  ]) {
    const registrant = await register(email);
    await ok(registrant.post('/api/users/addresses', WORK));
    const caller = isHers ? registrant : browser();
    await ok(caller.post('/api/auth/request-otp', { email }));
    await settle();
    const [otp] = /\b\d{6}\b/.exec(shop.inbox.messages({ to: email, subject: /OTP/ })[0].text);
    const login = { email, password: 'one of her own' };
    await ok(caller.post('/api/auth/verify-otp', { ...login, otp }));
    await ok(caller.post('/api/auth/login', login));
    expect(await ok(caller.get('/api/users/addresses'))).toHaveLength(isHers ? 1 : 0);
  }
});

test("whoever registered another's email keeps no way in by phone", async () => {
  const [stranger, phone] = [await shop.newUser('victim@example.com'), newShopper()];
  const { user } = await ok(stranger.post('/api/users/prove-phone', await answerFor(phone)));
  const [{ text }] = shop.inbox.messages({ to: 'victim@example.com' });
  await ok(
    browser().post('/api/auth/verify-email', {
      token: /token=([\w-]+)/.exec(text)[1],
      password: 'one of her own',
    }),
  );
  expect((await signIn(phone)).user._id).not.toBe(user._id);
});

test('an account with no password cannot join the staff', async () => {
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role: 'packer' }));
  const token = /token=([\w-]+)/.exec(url)[1];
  const { body } = await (await signIn(newShopper())).post('/api/invitations/accept', { token });
  expect(body.code).toBe('password_needed');
});

test("codes stop at the day's cap, and leave order messages theirs", async () => {
  const { codesToday } = await ok(shop.owner.get('/api/whatsapp'));
  await configure({ messages: { dailyCap: codesToday } });
  const shopper = newShopper();
  const { body } = await browser().post('/api/auth/request-code', { phone: shopper.digits });
  expect(body.code).toBe('codes_used_up');
  await orderAs(shopper);
  expect(await chat(shopper.phone)).toMatchObject([{ template: 'pallu_order_confirmation' }]);
  await configure({ messages: { dailyCap: 200 } });
});

test('staff cannot sign in by code, and nobody can without an approved template', async () => {
  const shopper = newShopper();
  await ok(shop.owner.post('/api/users/prove-phone', await answerFor(shopper)));
  const caller = browser();
  expect((await caller.post('/api/auth/verify-code', await answerFor(shopper))).status).toBe(403);
  expect((await ok(caller.get('/api/auth/session'))).user).toBeNull();

  await shop.whatsApp.review('pallu_sign_in_code', 'REJECTED');
  expect((await ok(shop.guest.get('/api/shop'))).sendsCodes).toBe(false);
  expect((await caller.post('/api/auth/request-code', { phone: shopper.digits })).status).toBe(404);
});
