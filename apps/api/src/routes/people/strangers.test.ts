import { MINUTE } from '@pallu/rules';
import { expect, test } from 'vitest';
import { Caller, ok, OWNER, useShop } from '../../testing';
import { orderActions, orderBody } from '../../testing/orders';

const shop = useShop({ env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' } });
const { configure } = orderActions(shop);

const HOME = '192.0.2.1';
const from = (ip, headers = {}) =>
  new Caller(shop.config.apiUrl, { 'x-forwarded-for': ip, ...headers });
const stranger = (number = 0) => from(`198.51.100.${number}`);

/** The last answer's status. */
async function repeat(times, call) {
  let status;
  for (let count = 0; count < times; count++) ({ status } = await call(count));
  return status;
}

async function newestOtpMail(to) {
  await shop.runJobs();
  const { text } = shop.inbox.messages({ to, subject: 'OTP' }).at(-1);
  return { code: /\d{6}/.exec(text)[0], token: /token=([\w-]+)/.exec(text)[1] };
}

const askForOtp = (caller, email) => caller.post('/api/auth/request-otp', { email });
const reset = (caller, email, otp) =>
  caller.post('/api/auth/verify-otp', { email, otp, password: 'a new password' });

test("orders and refused checkouts in another's name do not block her checkout", async () => {
  await configure({ payments: { upi: true, upiAddress: 'test-shop@examplebank' } });
  const body = orderBody([await shop.addProduct({ stock: 9 })], { paymentMethod: 'upi' });
  expect(await repeat(31, () => stranger().post('/api/checkout/orders', body))).toBe(429);
  await ok(from(HOME).post('/api/checkout/orders', body));
});

test('wrong passwords from everywhere block neither her browser, nor her network, nor a reset', async () => {
  const browser = from('192.0.2.2', { origin: shop.config.adminUrl });
  const signIn = (caller, password = OWNER.password) =>
    caller.post('/api/auth/login', { ...OWNER, password });
  for (const caller of [browser, from(HOME)]) await ok(signIn(caller));
  const flood = () => repeat(101, (count) => signIn(stranger(count % 10), 'guess'));
  expect(await flood()).toBe(429);

  expect((await signIn(from('192.0.2.3'))).status).toBe(429);
  await ok(signIn(from(HOME)));
  // Even behind the stranger's own IP.
  await ok(signIn(browser.with({ 'x-forwarded-for': '198.51.100.0' })));

  await ok(askForOtp(from('192.0.2.3'), OWNER.email));
  await ok(reset(from('192.0.2.3'), OWNER.email, (await newestOtpMail(OWNER.email)).code));
  await ok(signIn(from('192.0.2.4'), 'a new password'));
});

test("a stranger's mails and guesses neither hold back nor void her OTP", async () => {
  const registrant = await shop.newUser();
  const { email } = registrant;
  expect(await repeat(6, () => registrant.post('/api/auth/send-verification'))).toBe(429);
  await repeat(4, () => askForOtp(stranger(), email));

  await ok(askForOtp(from(HOME), email));
  const { code } = await newestOtpMail(email);
  expect(await repeat(2, () => askForOtp(stranger(), email))).toBe(429);
  await repeat(10, (count) => reset(stranger(count), email, '000000'));
  await ok(reset(from(HOME), email, code));
  expect((await registrant.get('/api/auth/me')).status).toBe(401);
});

test('while strangers hold further OTPs back, the link in the last one works, once', async () => {
  const { email } = await shop.newUser();
  await repeat(15, (count) => askForOtp(stranger(count), email));
  await shop.wait(59 * MINUTE);
  expect((await ok(askForOtp(from(HOME), email))).message).toContain('Use the link');
  const { token } = await newestOtpMail(email);
  expect(shop.inbox.messages({ to: email, subject: 'OTP' })).toHaveLength(10);
  expect((await reset(from(HOME), OWNER.email, token)).status).toBe(400);
  await ok(reset(from(HOME), email, token));
  expect((await reset(from(HOME), email, token)).body.message).toContain('wrong or has expired');
});

test('accounts that have saved her phone do not break her sign-in by it', async () => {
  const phone = '9123456781';
  const claim = async (user) => ok(user.patch('/api/users/profile', { name: 'A', phone }));
  const account = { name: 'Shopper', email: 'hers@example.com', password: 'her own password' };
  const signIn = (ip) => from(ip).post('/api/auth/login', { ...account, email: phone });
  for (let count = 0; count < 25; count++) await claim(await shop.newUser());
  const hers = from(HOME);
  await ok(hers.post('/api/auth/register', account));
  await ok(hers.post('/api/auth/login', account));
  await claim(hers);

  expect((await ok(signIn(HOME))).user.email).toBe(account.email);
  expect((await signIn('192.0.2.9')).body.message).toContain('sign in with your email');
});

test('messages in her name do not keep her from writing to the shop', async () => {
  const message = { name: 'A', email: 'writes@example.com', message: 'Hello' };
  expect(await repeat(6, () => stranger().post('/api/contact', message))).toBe(429);
  expect((await ok(from(HOME).post('/api/contact', message))).ticketNumber).toMatch(/^T-/);
});
