import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { IN_TELANGANA, orderActions } from '../../testing/orders';

const shop = useShop();
const { place } = orderActions(shop);

test('marks that come unseen with a paste are dropped from every field, and seen ones stay', async () => {
  const order = await place([await shop.addProduct()], {
    userName: '\u200eश्रद्\u200dधा 👩\u200d👧 ❤\ufe0f',
    userPhone: '\u202a+91\u00a098450 12345\ufe0d\u202c',
    userEmail: '\u200bpasted@example.com\u200e',
    address: { ...IN_TELANGANA, pincode: '500\u200c001\ufe0f' },
  });
  expect(order).toMatchObject({
    name: 'श्रद्\u200dधा 👩\u200d👧 ❤\ufe0f',
    phone: '9845012345',
    email: 'pasted@example.com',
    address: { pincode: '500001' },
  });
});

test('a password keeps them', async () => {
  const login = { email: 'marks@example.com', password: 'a long\u200e password' };
  await ok(shop.guest.post('/api/auth/register', { ...login, name: 'A' }));
  const tryWith = async (password) =>
    (await shop.guest.post('/api/auth/login', { ...login, password })).status;
  expect([await tryWith(login.password), await tryWith('a long password')]).toEqual([200, 401]);
});

test('staff have a pasted address split', async () => {
  const text = 'Demo Shopper\n1 Test Road\n500001';
  expect(await ok(shop.owner.post('/api/addresses/parse', { text }))).toEqual({
    ...IN_TELANGANA,
    name: 'Demo Shopper',
    phone: '',
    line2: '',
  });
});
