import { createClient } from '@pallu/sdk';
import { createAdminClient } from '@pallu/sdk/admin';
import { freeOrigins, launchPallu, scratchFolder } from '@pallu/tooling/testing';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { itemOf } from '../src/data/cart-items';
import { addItem, clearCart, setQuantity, syncCart } from '../src/data/cart-store';
import { api, connect } from '../src/data/client';
import { lastOrder, storedCart } from '../src/data/personal';
import { checkSession, forgetUser, signIn } from '../src/data/session';

// Without storage the cart lives in memory, and says so.
vi.hoisted(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
});

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const folder = scratchFolder(afterAll);
const realFetch = fetch;
let origins, pallu, owner;
let accounts = 0;

beforeAll(async () => {
  origins = await freeOrigins();
  const env = { ...origins.env, OWNER_EMAIL: OWNER.email, OWNER_PASSWORD: OWNER.password };
  pallu = launchPallu(['serve', '--only=api'], { cwd: folder, env });
  await pallu.printed();
  owner = createAdminClient(origins);
  await owner.auth.login(OWNER);
});

afterAll(() => pallu.stop());

beforeEach(() => {
  vi.stubGlobal('fetch', realFetch);
  connect(origins);
  forgetUser();
});

async function newItem(stock = 5) {
  const product = await owner.products.create({
    name: 'Saree',
    category: 'Silk',
    price: 900,
    stock,
  });
  return itemOf(product, product.variants[0], 1, []);
}

/** An account, signed in on another device. */
async function newAccount() {
  const account = { name: 'Shopper', email: `${accounts++}@example.com`, password: 'long enough' };
  const { auth, cart } = createClient(origins);
  await auth.register(account);
  await auth.login(account);
  return { account, cart, onServer: async () => quantities((await cart.get()).cart) };
}

async function signedIn() {
  const elsewhere = await newAccount();
  await signIn(elsewhere.account);
  return elsewhere;
}

const quantities = (lines) => lines.map(({ quantity }) => quantity);
const onDevice = () => quantities(storedCart.get());
const noNetwork = () => Promise.reject(new TypeError('No network'));

test("a guest's cart joins the account's once, by the larger quantity", async () => {
  const [saree, other, elsewhere] = [await newItem(), await newItem(), await newAccount()];
  await elsewhere.cart.add({ productId: saree.id, quantity: 3 });
  for (const item of [saree, saree, other]) await addItem(item);
  expect(onDevice()).toEqual([2, 1]);

  await signIn(elsewhere.account);
  await Promise.all([syncCart(), syncCart()]);
  expect([onDevice(), await elsewhere.onServer()]).toEqual([
    [3, 1],
    [3, 1],
  ]);
});

test('quick taps show at once, and reach the server in order', async () => {
  const [saree, { onServer }] = [await newItem(), await signedIn()];
  const taps = [addItem(saree), addItem(saree), setQuantity(saree, 4), addItem(saree)];
  expect(onDevice()).toEqual([5]);
  expect(await Promise.all(taps)).toEqual([true, true, true, true]);
  expect([onDevice(), await onServer()]).toEqual([[5], [5]]);
  await clearCart();
  expect([onDevice(), await onServer()]).toEqual([[], []]);
});

test('a refused change is rolled back', async () => {
  const [saree, { onServer }] = [await newItem(2), await signedIn()];
  await addItem(saree);
  expect(await setQuantity(storedCart.get()[0], 3)).toBe(false);
  expect([onDevice(), await onServer()]).toEqual([[1], [1]]);
});

test('changes made without a network stand, and are sent later', async () => {
  const [removed, added, { onServer }] = [await newItem(), await newItem(), await signedIn()];
  await addItem(removed);
  vi.stubGlobal('fetch', noNetwork);
  await Promise.all([setQuantity(removed, 0), addItem({ ...added, quantity: 2 })]);
  vi.stubGlobal('fetch', realFetch);
  expect([onDevice(), await onServer()]).toEqual([[0, 2], [1]]);
  await syncCart();
  expect([onDevice(), await onServer()]).toEqual([[2], [2]]);
});

test('a piece whose answer was lost is added once', async () => {
  const [saree, { onServer }] = [await newItem(), await signedIn()];
  vi.stubGlobal('fetch', (...call) => realFetch(...call).then(noNetwork));
  await addItem(saree);
  vi.stubGlobal('fetch', realFetch);
  await syncCart();
  expect([onDevice(), await onServer()]).toEqual([[1], [1]]);
});

test('an answer that comes after signing out leaves nothing on the device', async () => {
  const [saree] = [await newItem(), await signedIn()];
  vi.stubGlobal('fetch', (...call) => realFetch(...call).finally(forgetUser));
  await addItem(saree);
  expect([onDevice(), quantities((await api().cart.get()).cart)]).toEqual([[], [1]]);
});

test.each([
  ['she', { number: 1, token: 'hers' }, async (own) => own],
  ['another', null, newAccount],
])(
  'her last order outlasts a sign-in that ended. If %s signs in, it is %j',
  async (_, left, next) => {
    const own = await signedIn();
    lastOrder.set({ number: 1, token: 'hers' });
    await api().auth.logout();
    await checkSession();
    expect(lastOrder.get()).toEqual({ number: 1, token: 'hers' });
    await signIn((await next(own)).account);
    expect(lastOrder.get()).toEqual(left);
  },
);
