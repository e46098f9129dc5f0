import { once } from 'node:events';
import { MINUTE } from '@pallu/rules';
import { startOidcProvider, startPushService } from '@pallu/sandbox';
import { io } from 'socket.io-client';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { backUpShop, resetPassword } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { Caller, ok, OWNER, useShop } from '../../testing';
import { newAuthenticator } from '../../testing/authenticator';
import { orderActions } from '../../testing/orders';

const [push, provider] = await Promise.all([startPushService(), startOidcProvider()]);
afterAll(() => Promise.all([push.close(), provider.close()]));
const shop = useShop({ env: { ...push.env, ...provider.env, RATE_LIMITS: 'on' } });
const { place } = orderActions(shop);

const browser = () => new Caller(shop.config.apiUrl);
const codeOf = async (answer) => (await answer).body.code;
/** Whether a sign-in has staff powers, or why not. */
const door = async (caller) => (await codeOf(caller.get('/api/orders'))) ?? 'open';
const setRole = ({ email }, role) =>
  ok(shop.owner.patch('/api/users/update-role', { email, role }));
const challenge = () => ok(shop.guest.post('/api/auth/passkey/options'));
const useCode = (caller, code) => caller.post('/api/auth/recovery-code', { code });
const own = (caller) => ok(caller.get('/api/passkeys'));
const requireThem = (required) => shop.owner.put('/api/team/passkeys', { required });

async function byPassword({ email, password }, caller = browser()) {
  await ok(caller.post('/api/auth/login', { email, password }));
  return caller;
}

async function byPasskey(phone, caller = browser()) {
  await ok(caller.post('/api/auth/passkey', { answer: phone.get(await challenge()) }));
  return caller;
}

async function add(caller) {
  const phone = newAuthenticator(shop.config.adminUrl);
  const answer = phone.create(await ok(caller.post('/api/passkeys/options')));
  const made = await ok(caller.post('/api/passkeys', { name: 'Android', answer }));
  return { phone, codes: made.recoveryCodes };
}

async function newAdmin() {
  const admin = await shop.newUser();
  await setRole(admin, 'admin');
  return admin;
}

async function toldTo({ email }) {
  await shop.runJobs();
  return shop.inbox.messages({ to: email, subject: /passkey|recovery/ }).map((m) => m.subject);
}

test('once she has a passkey, no other way of signing in gives her role', async () => {
  const admin = await newAdmin();
  const { email } = admin;
  const [earlier, copy] = [await byPassword(admin), admin.with({})];
  expect((await ok(earlier.get('/api/auth/session'))).user).not.toHaveProperty('passkeyNeeded');
  expect(await ok(shop.guest.get('/api/auth/passkey'))).toEqual({ inUse: false });
  const { phone } = await add(admin);
  expect([await door(admin), await door(earlier), await door(copy)]).toEqual([
    'open',
    'passkey_needed',
    'unauthenticated',
  ]);

  const script = browser();
  const login = await ok(script.post('/api/auth/login', { email, password: admin.password }));
  expect(login.user.passkeyNeeded).toBe('use');
  expect((await script.get('/api/orders')).body.message).toContain('must use an API key');
  await ok(script.with({ origin: shop.config.shopUrl }).get('/api/users/orders'));
  expect(await codeOf(script.delete('/api/users/delete'))).toBe('passkey_needed');

  const google = browser();
  const { headers } = await google.get('/api/auth/sso');
  await google.get(await provider.signIn(headers.get('location'), { email }));
  expect(await door(google)).toBe('passkey_needed');

  await ok(shop.guest.post('/api/auth/request-otp', { email }));
  await shop.runJobs();
  const [otp] = /\d{6}/.exec(shop.inbox.messages({ to: email, subject: /OTP/ })[0].text);
  const reset = { email, password: 'a new password' };
  await ok(shop.guest.post('/api/auth/verify-otp', { ...reset, otp }));
  const afterReset = await byPassword(reset);
  await setRole(admin, 'user');
  expect(
    await codeOf(browser().post('/api/auth/passkey', { answer: phone.get(await challenge()) })),
  ).toBe('forbidden');
  await setRole(admin, 'admin');
  expect(await door(afterReset)).toBe('passkey_needed');
  expect(await door(await byPasskey(phone))).toBe('open');
});

test('a socket and a device from before the passkey hear no more', async () => {
  const admin = await newAdmin();
  const earlier = await byPassword(admin);
  const device = push.subscribe((await ok(earlier.get('/api/devices'))).publicKey);
  await ok(earlier.put('/api/devices', { ...device.subscription, alerts: ['orders'] }));
  async function listen({ cookie }) {
    const socket = io(shop.config.apiUrl, {
      transports: ['websocket'],
      forceNew: true,
      extraHeaders: { origin: shop.config.adminUrl, cookie },
    });
    onTestFinished(() => void socket.disconnect());
    await once(socket, 'connect');
    return socket;
  }
  const [old, heard] = [await listen(earlier), []];
  old.onAny((event) => heard.push(event));
  const closed = once(old, 'disconnect');
  await add(admin);
  await Promise.all([once(await listen(admin), 'newOrder'), place([await shop.addProduct()])]);
  await closed;
  await shop.runJobs();
  expect([heard, device.received]).toEqual([[], []]);
});

test('an answer works once, for five minutes, from the back office and an unlocked phone', async () => {
  const { phone } = await add(await newAdmin());
  const send = async (answer) => (await browser().post('/api/auth/passkey', { answer })).status;
  const answer = phone.get(await challenge());
  expect((await Promise.all([send(answer), send(answer)])).sort()).toEqual([200, 400]);

  const late = phone.get(await challenge());
  await shop.wait(6 * MINUTE);
  const stranger = newAuthenticator(shop.config.adminUrl);
  for (const wrong of [
    late,
    phone.get({ challenge: 'never-given' }),
    phone.get(await challenge(), { origin: shop.config.shopUrl }),
    phone.get(await challenge(), { unlocked: false }),
    stranger.get(await challenge()),
    { ...answer, response: stranger.get(await challenge()).response },
    { id: answer.id },
  ])
    expect(await send(wrong)).toBe(400);
});

test('neither a password, an old cookie nor the storefront can change her passkeys', async () => {
  const admin = await newAdmin();
  const onStorefront = admin.with({ origin: shop.config.shopUrl });
  expect(await codeOf(onStorefront.post('/api/passkeys/options'))).toBe('forbidden');
  await shop.wait(6 * MINUTE);
  expect(await codeOf(admin.post('/api/passkeys/options'))).toBe('sign_in_again');

  const other = await byPassword(admin);
  const begun = await ok(other.post('/api/passkeys/options'));
  const { phone } = await add(await byPassword(admin, admin));
  const answer = newAuthenticator(shop.config.adminUrl).create(begun);
  expect(await codeOf(other.post('/api/passkeys', { name: 'Mac', answer }))).toBe('sign_in_again');

  const thief = await byPassword(admin);
  const passwords = { currentPassword: admin.password, newPassword: 'the thief chose this' };
  expect(await codeOf(thief.patch('/api/users/change-password', passwords))).toBe('passkey_needed');
  expect(await codeOf(thief.patch('/api/users/profile', { phone: '9000000009' }))).toBe(
    'passkey_needed',
  );
  const proof = { challenge: 'a'.repeat(32), code: '123456' };
  expect(await codeOf(thief.post('/api/users/prove-phone', proof))).toBe('passkey_needed');

  const [{ _id }] = (await own(admin)).passkeys;
  await shop.wait(6 * MINUTE);
  for (const caller of [await byPassword(admin), admin])
    for (const refused of [
      caller.post('/api/passkeys/options'),
      caller.delete(`/api/passkeys/${_id}`),
      caller.post('/api/passkeys/recovery-codes'),
    ])
      expect(await codeOf(refused)).toBe('sign_in_again');

  const lostPhone = await byPasskey(phone);
  expect((await add(await byPasskey(phone, admin))).codes).toEqual([]);
  await ok(admin.delete(`/api/passkeys/${_id}`));
  await ok(admin.delete(`/api/passkeys/${_id}`));
  expect(await door(lostPhone)).toBe('unauthenticated');
  await expect(byPasskey(phone)).rejects.toThrow('does not know this passkey');

  // Without her last one, it is as if she had never had any.
  await ok(admin.delete(`/api/passkeys/${(await own(admin)).passkeys[0]._id}`));
  expect(await own(admin)).toEqual({ passkeys: [], codesLeft: 0 });
  await add(await byPassword(admin));
  expect(await door(admin)).toBe('passkey_needed');
  expect((await toldTo(admin)).filter((each) => each.includes('removed'))).toHaveLength(2);
});

test('a recovery code needs her password, works once, is told of, and cannot be guessed at', async () => {
  const [admin, another] = [await newAdmin(), await newAdmin()];
  const [{ codes }, others] = [await add(admin), await add(another)];
  const stored = JSON.stringify(await shop.db.selectFrom('recoveryCodes').selectAll().execute());
  expect(stored).not.toContain(codes[0].replaceAll('-', ''));
  expect((await useCode(shop.guest, codes[0])).status).toBe(401);

  const newPhone = await byPassword(admin);
  const onStorefront = newPhone.with({ origin: shop.config.shopUrl });
  expect(await codeOf(useCode(onStorefront, codes[0]))).toBe('forbidden');
  await ok(useCode(newPhone, codes[0].toUpperCase().replaceAll('-', ' ')));
  expect([await door(newPhone), (await own(newPhone)).codesLeft]).toEqual(['open', 7]);
  for (const reader of [admin, OWNER])
    expect(await toldTo(reader)).toEqual(
      expect.arrayContaining([
        'Test Shopper added a passkey on Android',
        'Test Shopper signed in with a recovery code',
      ]),
    );

  const guesser = await byPassword(admin);
  expect((await useCode(guesser, codes[0])).status).toBe(400);
  const { recoveryCodes } = await ok(newPhone.post('/api/passkeys/recovery-codes'));
  for (const wrong of [codes[1], others.codes[0], 'guess'])
    expect((await useCode(guesser, wrong)).status).toBe(400);
  expect((await useCode(guesser, recoveryCodes[0])).status).toBe(429);
  await shop.wait(16 * MINUTE);
  await ok(useCode(guesser, recoveryCodes[0]));
});

test('one that was made for another host name still guards the account, and is marked', async () => {
  const admin = await newAdmin();
  await add(admin);
  const [{ _id }] = (await own(admin)).passkeys;
  await shop.db
    .updateTable('passkeys')
    .set({ host: 'old.example' })
    .where('id', '=', _id)
    .execute();
  expect((await own(admin)).passkeys).toMatchObject([{ isStranded: true }]);
  expect(await door(await byPassword(admin))).toBe('passkey_needed');
});

test('the owner requires them and clears a lost one; a restore keeps that; the host can undo it', async () => {
  const [helper, later] = [await newAdmin(), await shop.newUser()];
  const key = await shop.newKey('orders');
  await byPassword(OWNER, shop.owner);
  expect(await codeOf(requireThem(true))).toBe('wrong_state');
  const { folder } = await backUpShop(shop.config);
  const { phone } = await add(shop.owner);
  await ok(requireThem(true));
  const [{ _id }] = (await own(shop.owner)).passkeys;
  expect(await codeOf(shop.owner.delete(`/api/passkeys/${_id}`))).toBe('wrong_state');

  await setRole(later, 'packer');
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Mala', role: 'packer' }));
  const invited = browser();
  const token = new URL(url).searchParams.get('token');
  const person = { name: 'Mala', phone: '9876500001', password: 'long enough' };
  await ok(invited.post('/api/invitations/join', { token, ...person }));
  for (const caller of [helper, later, invited]) {
    expect(await door(caller)).toBe('passkey_needed');
    expect((await ok(caller.get('/api/auth/session'))).user.passkeyNeeded).toBe('add');
  }
  expect(await door(key)).toBe('open');

  const lost = await add(helper);
  expect(await door(helper)).toBe('open');
  const clear = async (caller) =>
    shop.owner.delete(`/api/team/passkeys/${(await ok(caller.get('/api/auth/me'))).user._id}`);
  expect(await codeOf(clear(shop.owner))).toBe('wrong_state');
  await ok(clear(helper));
  expect(await door(helper)).toBe('unauthenticated');
  expect((await useCode(await byPassword(helper), lost.codes[0])).status).toBe(400);

  await shop.runJobs();
  await restoreShop(shop.config, folder);
  expect(await door(await byPassword(OWNER))).toBe('passkey_needed');
  expect(await door(await byPassword(helper))).toBe('passkey_needed');
  expect(await own(await byPasskey(phone))).toMatchObject({ codesLeft: 8 });

  expect(await door(await byPassword(await resetPassword(shop.config)))).toBe('open');
  await expect(byPasskey(phone)).rejects.toThrow('does not know this passkey');
});
