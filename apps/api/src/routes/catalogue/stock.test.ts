import { afterEach, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { expectStockToEqualItsLedger, orderActions } from '../../testing/orders';

const shop = useShop();
const { place, steps, reread } = orderActions(shop);

const send = (items, caller = shop.owner) => caller.post('/api/stock', { items });
const set = async (item) => (await ok(send([item]))).items[0];
const buy = ({ _id }, quantity) => place([{ id: _id, quantity }]);

afterEach(() => expectStockToEqualItsLedger(shop.db));

test('a count allows for what is ordered and not yet sent', async () => {
  const product = await shop.addProduct({ sku: 'A', stock: 9 });
  await steps(await buy(product, 1), 'dispatch');
  await steps(await buy(product, 1), 'pack');
  await buy(product, 2);
  expect(await set({ sku: 'A', onHand: 5 })).toMatchObject({ onHand: 5, committed: 3, stock: 2 });
  expect(await shop.stockOf(product)).toBe(2);
});

test('what orders lack is made up before any goes on sale', async () => {
  const product = await shop.addProduct({ sku: 'B', stock: 3 });
  const order = await buy(product, 3);
  expect(await set({ sku: 'B', onHand: 0 })).toMatchObject({ onHand: 0, stock: 0 });
  expect(await set({ sku: 'B', adjust: 1 })).toMatchObject({ onHand: 1, stock: 0 });
  await steps(order, 'cancel');
  expect(await shop.stockOf(product)).toBe(1);
});

test('a first count takes in the orders that came before it, in metres too', async () => {
  const cloth = await shop.addProduct({ sku: 'C', unit: 'metre', stock: null });
  const order = await buy(cloth, 2.5);
  expect((await send([{ sku: 'C', adjust: 1 }])).status).toBe(400);
  expect(await set({ sku: 'C', onHand: 10.25 })).toMatchObject({ committed: 2.5, stock: 7.75 });
  await steps(order, 'cancel');
  expect(await shop.stockOf(cloth)).toBe(10.25);
});

test('a batch that is sent twice with one key counts once', async () => {
  const product = await shop.addProduct({ sku: 'D' });
  const program = (await shop.newKey('catalogue')).with({ 'idempotency-key': 'delivery-1' });
  const items = [
    { sku: 'D', adjust: 4 },
    { sku: 'D', adjust: -1 },
  ];
  const [first, second] = await Promise.all([ok(send(items, program)), ok(send(items, program))]);
  expect([first, await shop.stockOf(product)]).toEqual([second, 4]);
  expect((await send(items.slice(1), program)).body.code).toBe('key_reused');
});

test('one wrong item stops the batch, and each is named', async () => {
  const product = await shop.addProduct({ sku: 'E' });
  const wrong = [
    { sku: 'none', onHand: 1 },
    { sku: 'E' },
    { sku: 'E', onHand: 1.5 },
    { sku: 'E', adjust: -8 },
  ];
  const { body } = await send([{ sku: 'E', onHand: 7 }, ...wrong]);
  expect(Object.keys(body.fields)).toEqual(['items.1', 'items.2', 'items.3', 'items.4']);
  expect(await shop.stockOf(product)).toBe(1);
});

test('an order line keeps the SKU of its day', async () => {
  const product = await shop.addProduct({ sku: 'F' });
  const order = await buy(product, 1);
  await ok(shop.owner.put(`/api/products/${product._id}`, { sku: 'G' }));
  expect((await reread(order)).products[0].sku).toBe('F');
});

test.each([
  [
    'is made again',
    async ({ _id }, sku) => {
      await ok(shop.owner.delete(`/api/products/${_id}`));
      await shop.addProduct({ sku, stock: 0 });
    },
  ],
  [
    'gets options',
    ({ _id }, sku) =>
      ok(
        shop.owner.put(`/api/products/${_id}`, {
          variants: [{ title: 'With blouse', sku, price: 2000, stock: 0 }],
        }),
      ),
  ],
])('an ordered piece stays ordered when its product %s', async (sku, change) => {
  const product = await shop.addProduct({ sku, stock: 1 });
  await buy(product, 1);
  await change(product, sku);
  expect(await set({ sku, onHand: 1 })).toMatchObject({ committed: 1, stock: 0 });
});

test('a count does not bring back what has left since it was made', async () => {
  const product = await shop.addProduct({ sku: 'LEFT', stock: 1 });
  const countedAt = new Date(shop.clock.now()).toISOString();
  await shop.wait(1000);
  await steps(await buy(product, 1), 'dispatch');
  await ok(shop.owner.post('/api/stock', { items: [{ sku: 'LEFT', onHand: 1 }], countedAt }));
  expect(await shop.stockOf(product)).toBe(0);
});

test('nor does it undo a later figure, or come from the future', async () => {
  const product = await shop.addProduct({ sku: 'TORN', stock: 1 });
  const count = (time) =>
    shop.owner.post('/api/stock', {
      items: [{ sku: 'TORN', onHand: 1 }],
      countedAt: new Date(time).toISOString(),
    });
  const before = shop.clock.now();
  await shop.wait(1000);
  await ok(shop.owner.put(`/api/products/${product._id}`, { stock: 0 }));
  await ok(count(before));
  expect((await count(before + 19_800_000)).body.fields).toHaveProperty('countedAt');
  expect(await shop.stockOf(product)).toBe(0);
});

test('a colour does not answer for the orders of another that shared its SKU', async () => {
  const variants = ['Red', 'Green'].map((title) => ({ title, sku: 'SHARED', stock: 1 }));
  const {
    _id,
    variants: [red],
  } = await shop.addProduct({ variants });
  await place([{ id: _id, variantId: red._id, quantity: 1 }]);
  await shop.wait(1000);
  await ok(shop.owner.put(`/api/products/${_id}`, { removeVariants: [red._id] }));
  expect(await set({ sku: 'SHARED', onHand: 1 })).toMatchObject({ committed: 0, stock: 1 });
});

test('an import that makes a deleted product again leaves its ordered piece off sale', async () => {
  const product = await shop.addProduct({ sku: 'H9', stock: 1 });
  await buy(product, 1);
  await ok(shop.owner.delete(`/api/products/${product._id}`));
  const sheet = 'Name,SKU,Price,Stock,Category\nAgain,H9,2000,3,Silk';
  await ok(shop.owner.upload('/api/products/import', 'again.csv', sheet));
  expect(await set({ sku: 'H9', adjust: 0 })).toMatchObject({ onHand: 3, committed: 1, stock: 2 });
});

const now = () => new Date(shop.clock.now()).toISOString();
const put = ({ _id }, body) => ok(shop.owner.put(`/api/products/${_id}`, body));
const post = (path, body) => ok(shop.owner.post(`/api/${path}`, body));
const upload = (sheet) => ok(shop.owner.upload('/api/products/import', 'stock.csv', sheet));
const count = async (sku, onHand, countedAt) =>
  (await post('stock', { items: [{ sku, onHand }], countedAt })).items[0];

const HEIRS = [
  ['new', () => ({ title: 'Maroon', price: 2000 })],
  ['older', ({ variants }) => ({ _id: variants[1]._id })],
];

test.each(HEIRS)(
  'a %s variant that takes the SKU of a removed one answers for its orders',
  async (age, heir) => {
    const sku = `Red-${age}`;
    const variants = ['Red', 'Green'].map((title) => ({ title, sku: `${title}-${age}`, stock: 1 }));
    const saree = await shop.addProduct({ variants });
    const [red] = saree.variants;
    const order = await place([{ id: saree._id, variantId: red._id, quantity: 1 }]);
    await shop.wait(1000);
    await put(saree, { removeVariants: [red._id] });
    await put(saree, { variants: [{ ...heir(saree), sku, stock: 0 }] });
    expect(await set({ sku, onHand: 1 })).toMatchObject({ committed: 1, stock: 0 });
    await steps(order, 'cancel');
    expect(await set({ sku, onHand: 1 })).toMatchObject({ committed: 0, stock: 1 });
  },
);

test.each(HEIRS)(
  'so does a %s one that got the SKU before the other was removed',
  async (age, heir) => {
    const variants = ['Red', 'Green'].map((title) => ({ title, sku: `${age}-${title}`, stock: 1 }));
    const saree = await shop.addProduct({ variants });
    const [red] = saree.variants;
    await place([{ id: saree._id, variantId: red._id, quantity: 1 }]);
    await shop.wait(1000);
    await put(saree, { variants: [{ ...heir(saree), sku: red.sku, stock: 0 }] });
    await shop.wait(1000);
    await put(saree, { removeVariants: [red._id] });
    expect(await set({ sku: red.sku, onHand: 1 })).toMatchObject({ committed: 1, stock: 0 });
  },
);

test('so does one that gets the SKU from the file that counts it', async () => {
  const variants = ['Red', 'Green'].map((title) => ({ title, sku: `${title}-file`, stock: 1 }));
  const saree = await shop.addProduct({ variants });
  const [red] = saree.variants;
  await place([{ id: saree._id, variantId: red._id, quantity: 1 }]);
  await put(saree, { removeVariants: [red._id] });
  await shop.wait(1000);
  await upload(`id,name,variant,sku,price,stock\n${saree._id},Saree,Green,${red.sku},2000,1`);
  expect(await set({ sku: red.sku, adjust: 0 })).toMatchObject({ onHand: 1, stock: 0 });
});

test('two variants that share a removed one’s SKU both answer for it once they have their own', async () => {
  const saree = await shop.addProduct({ sku: 'SPLIT' });
  await place([saree]);
  const { variants } = await put(saree, {
    variants: ['Red', 'Green'].map((title) => ({ title, sku: 'SPLIT', price: 2000, stock: 0 })),
    removeVariants: [saree.variants[0]._id],
  });
  for (const { _id, title } of variants)
    await put(saree, { variants: [{ _id, sku: `SPLIT-${title}` }] });
  for (const sku of ['SPLIT-Red', 'SPLIT-Green'])
    expect(await set({ sku, onHand: 1 })).toMatchObject({ committed: 1, stock: 0 });
});

test('a row that may be an ordered variant renamed comes in with no stock', async () => {
  const variants = ['Red', 'Green'].map((title) => ({ title, sku: `${title}-cut`, stock: 1 }));
  const saree = await shop.addProduct({ variants });
  await place([{ id: saree._id, variantId: saree.variants[0]._id, quantity: 1 }]);
  await upload(`id,name,variant,sku,price,stock\n${saree._id},Saree,Maroon,Red-cut,2000,1`);
  expect((await ok(shop.owner.get(`/api/products/${saree._id}`))).variants).toMatchObject([
    { title: 'Red', stock: 0 },
    { title: 'Green', stock: 1 },
    { title: 'Maroon', stock: 0 },
  ]);
});

describe('a count that comes late', () => {
  test.each([
    ['an import', 1, (sku) => upload(`SKU,Stock\n${sku},0`)],
    ['an adjustment', 1, (sku) => set({ sku, adjust: -1 })],
    ['an import that changed nothing', 0, (sku) => upload(`SKU,Stock\n${sku},0`)],
    ['a count that changed nothing', 0, (sku) => count(sku, 0, now())],
    ['an edit that changed nothing', 0, (_sku, product) => put(product, { stock: 0 })],
  ])('does not undo %s', async (sku, stock, setToNone) => {
    const product = await shop.addProduct({ sku, stock });
    const before = now();
    await shop.wait(1000);
    await setToNone(sku, product);
    expect((await count(sku, 1, before)).stock).toBe(0);
  });

  test('stands if it is the latest, whatever else has come meanwhile', async () => {
    const product = await shop.addProduct({ sku: 'LATE', stock: 1 });
    const first = now();
    await shop.wait(1000);
    const second = now();
    await shop.wait(1000);
    await count('LATE', 2, first);
    await put(product, { name: 'Renamed' });
    await set({ sku: 'LATE', adjust: 0 });
    expect((await count('LATE', 3, second)).stock).toBe(3);
  });
});

describe('a deleted product that is made again', () => {
  async function importAgain({ _id }, sku) {
    await ok(shop.owner.delete(`/api/products/${_id}`));
    await upload(`Name,SKU,Price,Stock,Category\n${sku},${sku},2000,1,Silk`);
  }

  test.each([
    ['an edit', ({ _id }, _old, sku) => put({ _id }, { sku })],
    [
      'a file that also counts it',
      ({ _id }, old, sku) => upload(`id,name,sku,price,stock\n${_id},${old},${sku},2000,1`),
    ],
    [
      'an edit, after which another product takes the old one',
      async ({ _id }, old, sku) => {
        await put({ _id }, { sku });
        await shop.addProduct({ sku: old });
        await set({ sku: old, onHand: 1 });
      },
    ],
    [
      'an edit, after which another product has the old one for a while',
      async ({ _id }, old, sku) => {
        await put({ _id }, { sku });
        await put(await shop.addProduct({ sku: old }), { sku: `${old}-other` });
      },
    ],
    [
      'an edit, after which it too is deleted and made again',
      async ({ _id }, _old, sku) => {
        await put({ _id }, { sku });
        await importAgain({ _id }, sku);
      },
    ],
  ])('still answers for the order once its SKU is changed by %s', async (how, change) => {
    const [old, sku] = [`OLD-${how.length}`, `NEW-${how.length}`];
    const product = await shop.addProduct({ sku: old });
    await place([product]);
    await ok(shop.owner.delete(`/api/products/${product._id}`));
    await change(await shop.addProduct({ name: old, sku: old, stock: 0 }), old, sku);
    expect(await set({ sku, adjust: 0 })).toMatchObject({ committed: 1, stock: 0 });
    expect(await set({ sku, onHand: 1 })).toMatchObject({ committed: 1, stock: 0 });
  });

  test('leaves off sale what is at a stall, until it is back and counted', async () => {
    const product = await shop.addProduct({ sku: 'STALL' });
    const stall = await post('stalls', { cartItems: [{ id: product._id, quantity: 1 }] });
    await importAgain(product, 'STALL');
    expect(await set({ sku: 'STALL', adjust: 0 })).toMatchObject({ committed: 1, stock: 0 });
    await post(`stalls/${stall._id}/close`, {});
    expect(await set({ sku: 'STALL', onHand: 1 })).toMatchObject({ committed: 0, stock: 1 });
    const items = [{ variantId: product.variants[0]._id, quantity: 1 }];
    await post(`stalls/${stall._id}/sales`, { items, cash: 2000, soldAt: now() });
    expect(await set({ sku: 'STALL', adjust: 0 })).toMatchObject({ onHand: 0, stock: 0 });
  });

  test('keeps what its orders lack, and puts none of their pieces on sale', async () => {
    const product = await shop.addProduct({ sku: 'SHORT', stock: 3 });
    const order = await buy(product, 3);
    await importAgain(product, 'SHORT');
    expect(await set({ sku: 'SHORT', adjust: 0 })).toMatchObject({ onHand: 1, committed: 3 });
    expect(await set({ sku: 'SHORT', adjust: 1 })).toMatchObject({ onHand: 2, stock: 0 });
    await steps(order, 'cancel');
    expect(await set({ sku: 'SHORT', adjust: 0 })).toMatchObject({ committed: 0, stock: 0 });
    expect(await set({ sku: 'SHORT', adjust: 1 })).toMatchObject({ onHand: 1, stock: 1 });
  });

  test('by hand gets nothing back, since her figure may have the piece already', async () => {
    const product = await shop.addProduct({ sku: 'HAND' });
    const order = await buy(product, 1);
    await ok(shop.owner.delete(`/api/products/${product._id}`));
    const again = await shop.addProduct({ sku: 'HAND', stock: 1 });
    await upload((await shop.owner.get('/api/products/export')).bytes);
    await steps(order, 'cancel');
    expect(await shop.stockOf(again)).toBe(1);
  });
});
