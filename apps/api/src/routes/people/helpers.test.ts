import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';

const shop = useShop();

test('a helper joins and signs in with only a phone, until she is removed', async () => {
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role: 'packer' }));
  const [token, password] = [new URL(url).searchParams.get('token'), 'a long password'];
  const join = (phone) =>
    shop.guest.with({}).post('/api/invitations/join', { token, name: 'Helper', phone, password });
  const [first, second] = await Promise.all([join('+91 98450 00001'), join('98450 00001')]);
  expect([first.status, second.status].sort()).toEqual([201, 404]);

  const helper = shop.guest.with({});
  const { user } = await ok(helper.post('/api/auth/login', { email: '098450 00001', password }));
  expect(user).toMatchObject({
    email: '',
    phone: '9845000001',
    phoneVerified: false,
    role: 'packer',
  });
  await ok(helper.get('/api/today'));
  expect((await helper.patch('/api/users/profile', { name: 'Helper', phone: '' })).status).toBe(
    400,
  );

  await ok(shop.owner.patch('/api/users/update-role', { userId: user._id, role: 'user' }));
  expect((await helper.get('/api/today')).status).toBe(403);
});

test('whoever holds a helper’s sign-in cannot give her account an email without her password', async () => {
  const { url } = await ok(shop.owner.post('/api/invitations', { name: 'Helper', role: 'admin' }));
  const [token, password] = [new URL(url).searchParams.get('token'), 'a long password'];
  const helper = shop.guest.with({});
  await ok(
    helper.post('/api/invitations/join', { token, name: 'Helper', phone: '9845000002', password }),
  );

  const taken = { email: 'helper@example.com', password: 'another long password' };
  expect((await helper.post('/api/users/add-email', taken)).status).toBe(400);
  expect((await shop.guest.with({}).post('/api/auth/login', taken)).status).toBe(401);
  const { user } = await ok(helper.post('/api/users/add-email', { ...taken, password }));
  expect(user).toMatchObject({ email: taken.email, role: 'admin' });
});
