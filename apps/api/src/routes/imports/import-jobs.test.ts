import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startApi } from '../../start';
import { ok, startTestShop, useShop } from '../../testing';
import { buy, catalogueOf, formOf, importAny, warned } from '../../testing/imports';
import { advanceImportJob } from '../../workflows/imports/run-import-job';

const shop = useShop();

const VARIANT =
  'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Option3 Name,Option3 Value,SKU,HS Code,COO';
const ORDERS =
  'Name,Email,Financial Status,Fulfillment Status,Currency,Total,Refunded Amount,Created at,Cancelled at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name,Shipping Phone,Phone';
const FILES = {
  'redirects.csv':
    'Redirect from,Redirect to\npages/weavers,/about\n/a,/b\n/b,/a\n/evil,javascript:alert(1)',
  'orders.csv': `${ORDERS}
#1001,asha@example.com,partially_refunded,fulfilled,INR,5000.00,500.00,2026-03-01 23:59:00 +0530,,1,Ikat,4200.00,Asha Rao,,
#1001,asha@example.com,,,,,,2026-03-01 23:59:00 +0530,,2,"Stole,
long",400.00,,,
#1002,ASHA@example.com,paid,fulfilled,EUR,80.00,0.00,2026-03-02 10:00:00 -0400,,1,Ikat,80.00,Asha Rao,,
#1003,,voided,unfulfilled,INR,900.00,0.00,2026-03-03 10:00:00 +0530,2026-03-04 10:00:00 +0530,1,Kurta,900.00,Devi,98450 22222,
#1004,,paid,fulfilled,INR,100.00,0.00,2026-03-03 11:00:00 +0530,,1,Kurta,100.00,,,
#1005,,paid,fulfilled,INR,100.00,0.00,03/04/26 11:00,,1,Kurta,100.00,,,`,
  'customers.csv': `Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Default Address Province Code,Default Address Country Code,Default Address Zip,Default Address Phone,Phone,Accepts SMS Marketing,Accepts WhatsApp Marketing,Note,Tax Exempt,Tags
'1,Asha,Rao,asha@example.com,yes,1 Loom Lane,Hyderabad,TS,IN,'500001,,'+919845011111,no,yes,Likes ikat,no,vip
'2,Bina,,bina@example.com,no,,,,,,,,yes,no,,no,
'3,Ruined,,ruined@example.com,yes,,,,,,,9.19877E+11,no,no,,no,`,
  'inventory.csv': `${VARIANT},Studio,Godown
kurta,Kurta,Size,S,,,,,,,,2,3
kurta,Kurta,Size,M,,,,,,,,-1,not stocked
ikat,Ikat,Title,Default Title,,,,,,,,1,Not stocked
gone,Gone,Title,Default Title,,,,,,,,1,1`,
  'products.csv': `Handle,Title,Type,Tags,Status,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Price
kurta,Block Kurta,Kurtas,Festive Wear,active,Size,S,shopify,900
kurta,,,,,,M,shopify,900
ikat,Ikat Saree,Ikats,,active,Title,Default Title,shopify,4200
search,Search Saree,Ikats,,active,Title,Default Title,shopify,100
stole,Stole,Stoles,,active,Title,Default Title,shopify,400`,
};
const ZIP = zipSync(
  Object.fromEntries(
    Object.entries({ ...FILES, '__MACOSX/._orders.csv': 'x', 'logo.png': 'x' }).map(
      ([name, text]) => [name, Buffer.from(text)],
    ),
  ),
);

const follow = async (path) => (await ok(shop.guest.post('/api/old-links', { path }))).to;
const customers = () => ok(shop.owner.get('/api/customers?sort=orders'));
const rowsIn = (table) => shop.db.selectFrom(table).selectAll().execute();

async function finish(id, step = 'start') {
  await ok(shop.owner.post(`/api/moves/${id}/${step}`, {}));
  await shop.runJobs();
  return ok(shop.owner.get(`/api/moves/${id}`));
}

let importJob;

test('a zip is previewed whole and in order, and nothing is written', async () => {
  importJob = await ok(
    shop.owner.post('/api/moves', formOf({ 'export.zip': ZIP, 'notes.csv': 'Maal,Daam\nA,1' })),
  );
  expect(importJob.files).toMatchObject([
    { name: 'notes.csv', report: null, unmatched: { examples: ['A', '1'] } },
    { report: { kind: 'products', created: 4, priceColumn: 'Variant Price' } },
    {
      report: {
        kind: 'inventory',
        locations: ['Studio', 'Godown'],
        products: [{ stock: 5 }, { stock: 1 }],
        failed: [{ row: 5 }],
      },
    },
    {
      report: {
        kind: 'customers',
        created: 2,
        failed: [{ message: expect.stringContaining('9.19877E+11') }],
      },
    },
    {
      report: {
        kind: 'orders',
        created: 4,
        failed: [{ message: expect.stringContaining('03/04/26') }],
        totals: [
          { currency: 'INR', amount: 6000 },
          { currency: 'EUR', amount: 80 },
        ],
      },
    },
    {
      report: {
        kind: 'redirects',
        created: 2,
        failed: [{ message: expect.stringContaining('loop') }, { row: 5 }],
      },
    },
  ]);
  expect(warned(importJob.files[1].report, 'inventory file')).toBeUndefined();
  const alone = await importAny(shop, FILES['products.csv'], '?dryRun=true');
  expect([warned(alone, 'inventory file').length, alone.products[0].stock]).toEqual([5, 0]);
  expect([await catalogueOf(shop), await customers()]).toEqual([[], []]);
});

test('it runs as it was previewed, with the chosen locations, and tells nobody', async () => {
  const path = `/api/moves/${importJob._id}`;
  const chosen = await ok(
    shop.owner.patch(path, { file: { _id: importJob.files[2]._id, locations: ['Studio'] } }),
  );
  expect((await shop.owner.post(`${path}/start`, { revision: importJob.revision })).body.code).toBe(
    'move_changed',
  );
  await ok(shop.owner.post(`${path}/start`, { revision: chosen.revision }));
  expect(await finish(importJob._id)).toMatchObject({
    state: 'done',
    files: chosen.files,
    rowsDone: chosen.rows,
  });

  expect((await catalogueOf(shop)).map(({ stock }) => stock)).toEqual([2, 1, 0, 0]);
  const [asha] = await customers();
  expect(await ok(shop.owner.get(`/api/customers/${asha._id}`))).toMatchObject({
    name: 'Asha Rao',
    phone: '9845011111',
    orderCount: 2,
    spent: 4500,
    addresses: [{ state: 'Telangana', pincode: '500001' }],
    consent: { orders: 'unasked', marketing: 'granted' },
    imported: { note: 'Likes ikat', tags: ['vip'] },
  });
  expect(await ok(shop.owner.get(`/api/past-orders?customerId=${asha._id}`))).toMatchObject([
    { number: '#1002', currency: 'EUR', total: 80, placedAt: '2026-03-02T14:00:00.000Z' },
    { number: '#1001', lines: [{ name: 'Ikat' }, { quantity: 2 }] },
  ]);
  expect(await rowsIn('subscribers')).toMatchObject([{ email: 'asha@example.com' }]);
  for (const table of ['messages', 'orders', 'documents', 'moveChunks'])
    expect(await rowsIn(table), table).toEqual([]);
});

test('old links lead to their new places, and those that lead nowhere are counted', async () => {
  const links = {
    '/products/kurta?variant=123': '/product/kurta',
    '/en-us/collections/sale/products/IKAT/': '/product/ikat',
    '/products/search': '/product/search-2',
    '/shop/ikats/ikat/': '/product/ikat',
    '/?product=stole': '/product/stole',
    '/collections/all': '/shop',
    '/collections/kurtas/red': '/fabrics/kurtas',
    '/collections/festive-wear': '/shop?tag=festive%20wear',
    '/product-category/women/stoles/page/2/': '/fabrics/stoles',
    '/policies/refund-policy': '/returns-policy',
    '/pages/about-us': '/about',
    '/Pages/Weavers/?page=2': '/about',
    '/products/none': null,
    '/products/none?token=secret': null,
    '/blogs/news/%E0%A4': null,
    '/wp-login.php': null,
  };
  for (const [path, to] of Object.entries(links)) expect(await follow(path), path).toBe(to);
  const missed = () => ok(shop.owner.get('/api/missed-links'));
  expect(await missed()).toMatchObject([{ path: '/products/none', times: 2 }, { times: 1 }]);

  const save = (from, to, seen) => shop.owner.put('/api/redirects', { from, to, seen });
  await ok(save('https://old.example/products/none', `${shop.config.shopUrl}/shop`));
  expect([await follow('/products/none'), (await missed()).length]).toEqual(['/shop', 1]);
  for (const [from, to] of [
    ['/b', '/A/?x=1'],
    ['/c', `${shop.config.shopUrl}/c`],
    ['/', '/shop'],
    ['/d', '//other.example'],
  ])
    expect((await save(from, to)).status, from).toBe(400);
  expect((await save('/a', '/c', { to: '/stale' })).status).toBe(409);
  await ok(save('/a', '/contact', { to: '/b' }));
  await ok(save('https://old.example/?p=123', '/shop'));
  expect([await follow('/?p=123'), await follow('/?p=124')]).toEqual(['/shop', null]);
});

test('the same files again change nothing, though the shop has moved on', async () => {
  const [, ikat] = await catalogueOf(shop);
  expect((await buy(shop, ikat._id)).order.number).toBe(1001);
  await shop.db.transact((tx) =>
    tx.updateTable('subscribers').set({ unsubscribedAt: 1 }).execute(),
  );
  const state = () =>
    Promise.all([
      catalogueOf(shop),
      customers(),
      ...['pastOrders', 'redirects', 'subscribers'].map(rowsIn),
    ]);
  const before = await state();
  const again = await importAny(shop, ZIP, '', { locations: '["Studio"]' });
  expect(
    again.files.map(({ report }) => [report.created, report.updated - report.unchanged]),
  ).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
    [0, 0],
    // With /a edited, the row for /b no longer makes a loop.
    [1, 0],
  ]);
  await finish(again.moveId, 'undo');
  expect(await state()).toEqual(before);
});

test('past orders follow a merge, and leave with an erased customer', async () => {
  const find = async (name) => (await customers()).find((each) => each.name === name);
  const [bina, devi] = [await find('Bina'), await find('Devi')];
  const ordersOf = async ({ _id }) =>
    (await ok(shop.owner.get(`/api/past-orders?customerId=${_id}`))).length;
  await ok(shop.owner.post(`/api/customers/${bina._id}/merged`, { customerId: devi._id }));
  expect(await ordersOf(bina)).toBe(1);
  await ok(shop.owner.delete(`/api/customers/${bina._id}/merged/${devi._id}`));
  expect([await ordersOf(bina), await ordersOf(devi)]).toEqual([0, 1]);
  expect(await ok(shop.owner.get(`/api/customers/${devi._id}/data`))).toContain('#1003');
  await ok(shop.owner.delete(`/api/customers/${devi._id}`));
  expect(await rowsIn('pastOrders')).toHaveLength(3);
});

test('undoing takes back all but what has sold or been edited, and the files can then come in afresh', async () => {
  const [kurta, , search] = await catalogueOf(shop);
  const { moveId } = await importAny(shop, `SKU,Price\n${search.code},1`);
  expect(await finish(moveId, 'undo')).toMatchObject({ state: 'undone', undone: 1, kept: 0 });
  expect((await catalogueOf(shop))[2].price).toBe(100);

  await ok(shop.owner.put(`/api/products/${kurta._id}`, { description: 'Mine' }));
  await finish(importJob._id, 'undo');
  expect((await catalogueOf(shop)).map(({ slug }) => slug)).toEqual(['kurta', 'ikat']);
  expect((await ok(shop.guest.get('/api/categories'))).map(({ name }) => name)).not.toContain(
    'Stoles',
  );
  expect([
    await rowsIn('pastOrders'),
    await rowsIn('pastProfiles'),
    await rowsIn('consents'),
  ]).toEqual([[], [], []]);
  expect([await follow('/pages/weavers'), await follow('/a')]).toEqual([null, '/contact']);
  expect((await customers()).map(({ name }) => name)).not.toContain('Asha Rao');

  await importAny(shop, FILES['products.csv']);
  expect(await ok(shop.guest.get('/api/products/stole'))).toMatchObject({
    status: 'live',
    category: 'Stoles',
  });
});

test.each([
  [
    'Location,Incoming,Unavailable,Committed,Available,On hand',
    'Studio,0,0,1,4,5',
    'Godown,0,0,0,3,3',
    7,
  ],
  [
    'Location,Bin name,Incoming (not editable),Unavailable (not editable),Committed (not editable),Available (not editable),On hand (current),On hand (new)',
    'Studio,,0,0,2,6,8,',
    'Godown,,not stocked,not stocked,not stocked,not stocked,not stocked,',
    6,
  ],
])('inventory with a row for each location: %s', async (headings, studio, godown, stock) => {
  const row = 'stole,Stole,Title,Default Title,,,,,,,';
  await importAny(shop, `${VARIANT},${headings}\n${row},${studio}\n${row},${godown}`);
  expect((await ok(shop.guest.get('/api/products/stole'))).stock).toBe(stock);
});

test.each([
  ['larger than 25 MB', () => zipSync({ 'big.csv': new Uint8Array(26 * 2 ** 20) }, { level: 1 })],
  [
    'At most 50 files',
    () =>
      zipSync(
        Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`${n}.csv`, Buffer.from('a')])),
      ),
  ],
  ['no CSV or Excel file', () => zipSync({ 'photo.jpg': Buffer.from('a') })],
  ['is damaged', () => ZIP.subarray(0, 200)],
  [
    'more than 50,000 rows',
    () => zipSync({ 'long.csv': Buffer.from(`name,price\n${'A,1\n'.repeat(50_001)}`) }),
  ],
])('a zip is refused: %s', async (cause, make) => {
  const { status, body } = await shop.owner.upload('/api/imports', 'export.zip', make());
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('an import job that a restart interrupts goes on, and brings each piece in once', async () => {
  const own = await startTestShop();
  const rows = Array.from({ length: 450 }, (_, n) => `Piece ${n},900,1`);
  const { _id } = await ok(
    own.owner.post('/api/moves', formOf({ 'a.csv': ['name,price,stock', ...rows].join('\n') })),
  );
  await own.api.jobs.stop();
  await ok(own.owner.post(`/api/moves/${_id}/start`, {}));
  await advanceImportJob(own.api.shop, _id);
  await Promise.all([advanceImportJob(own.api.shop, _id), advanceImportJob(own.api.shop, _id)]);
  expect(await ok(own.owner.get(`/api/moves/${_id}`))).toMatchObject({
    state: 'running',
    rowsDone: 120,
  });

  await own.api.close();
  const restarted = await startApi(own.config, { clock: own.clock });
  await restarted.jobs.runDue();
  const [{ state }] = await restarted.shop.db.selectFrom('moves').selectAll().execute();
  const products = await restarted.shop.db.selectFrom('products').select('name').execute();
  Object.assign(own.api, restarted);
  await own.close();
  expect([state, products.length, new Set(products.map(({ name }) => name)).size]).toEqual([
    'done',
    450,
    450,
  ]);
});

test('after an undo, a corrected sheet gets the same links, but never those of a deleted product', async () => {
  const sheet = (price) => `Name,Price,Stock\nTussar,${price},1\nTussar,${price},2`;
  const slugs = async () =>
    (await catalogueOf(shop)).filter(({ name }) => name === 'Tussar').map(({ slug }) => slug);
  await finish((await importAny(shop, sheet(9))).moveId, 'undo');
  await importAny(shop, sheet(900));
  expect(await slugs()).toEqual(['tussar', 'tussar-2']);
  expect(await follow('/products/tussar')).toBe('/product/tussar');
  const { _id, price } = await ok(shop.guest.get('/api/products/tussar'));
  expect(price).toBe(900);

  await ok(shop.owner.delete(`/api/products/${_id}`));
  await importAny(shop, 'Name,Price,Stock\nTussar,500,1');
  expect(await slugs()).toEqual(['tussar-2', 'tussar-3']);
});
