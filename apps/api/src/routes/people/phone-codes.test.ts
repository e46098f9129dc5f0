import { MINUTE } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { IN_KARNATAKA, IN_TELANGANA, orderActions } from '../../testing/orders';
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
  const { user } = await ok(caller.post('/api/auth/verify-code', await answerFor(shopper)));
  return Object.assign(caller, { user });
}

const numbers = async (caller) =>
  (await ok(caller.get('/api/users/orders'))).map(({ number }) => number);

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

test('an account made by a code adds an email once, and sees nothing by it until it is confirmed', async () => {
  const shopper = newShopper();
  const own = await orderAs(shopper);
  const login = { email: 'added@example.com', password: 'a long password' };
  await orderAs(newShopper(), { userEmail: login.email });
  const caller = await signIn(shopper);
  const add = (email) => caller.post('/api/users/add-email', { ...login, email });

  expect((await add('owner@example.com')).body.fields.email).toContain('Another account');
  const { user } = await ok(add(login.email));
  expect(user).toMatchObject({ email: login.email, emailVerified: false, phoneVerified: true });
  expect((await add('second@example.com')).body.code).toBe('has_email');
  expect(await numbers(caller)).toEqual([own.number]);
  expect((await ok(browser().post('/api/auth/login', login))).user._id).toBe(user._id);
  expect((await signIn(shopper)).user._id).toBe(user._id);
  expect(shop.inbox.messages({ to: login.email, subject: /Confirm your email/ })).toHaveLength(1);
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

  await signIn(shopper);
  expect((await first.post('/api/users/prove-phone', await answerFor(shopper))).body.code).toBe(
    'phone_taken',
  );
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
  expect(await chat(shopper.phone)).toMatchObject([{ template: 'pallu_confirmation' }]);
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
