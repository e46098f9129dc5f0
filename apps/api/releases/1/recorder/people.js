/** Accounts of each kind, with what they keep, and the people who only wrote in. */
export async function welcomePeople(shop, { saree, kurta, cloth, stitching }) {
  const { ok, owner, guest, inbox } = shop;

  async function register(name) {
    const account = { name, email: `${name}@example.com`, password: 'shopper-password' };
    const caller = shop.newCaller();
    await ok(caller.post('/api/auth/register', account));
    await ok(caller.post('/api/auth/login', account));
    return Object.assign(caller, account);
  }

  const shopper = await register('shopper');
  await shop.wait(0);
  const [, token] = /token=([\w-]+)/.exec(inbox.messages({ to: shopper.email }).at(-1).text);
  await ok(shopper.post('/api/auth/verify-email', { token }));
  await ok(shopper.patch('/api/users/profile', { name: 'Test Shopper', phone: '9123456780' }));
  await ok(
    shopper.post('/api/users/addresses', {
      name: 'Test Shopper',
      phone: '9123456780',
      line1: '2 Test Road',
      city: 'Mysuru',
      state: 'Karnataka',
      pincode: '570001',
    }),
  );
  for (const line of [
    {
      productId: saree._id,
      quantity: 1,
      addOns: [{ id: stitching._id, measurements: { Bust: '36' } }],
    },
    { productId: cloth._id, quantity: 2.5 },
  ])
    await ok(shopper.post('/api/users/cart', line));
  await ok(shopper.post('/api/users/wishlist', { productId: kurta._id }));

  const helper = await register('helper');
  await ok(owner.patch('/api/users/update-role', { email: helper.email, role: 'admin' }));

  await ok(guest.post('/api/newsletter', { email: 'reader@example.com' }));
  await ok(
    guest.post('/api/contact', { name: 'Asker', email: 'asks@example.com', message: 'Hello' }),
  );
  return { shopper, helper, forgetful: await register('forgetful') };
}
