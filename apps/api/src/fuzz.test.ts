import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, OWNER, useShop } from './testing';
import { junk, valueFor } from './testing/arbitrary';
import { OPERATIONS } from './testing/operations';
import { expectStockToEqualItsLedger, GST_SELLER, orderActions } from './testing/orders';

const shop = useShop({ gateway: true, env: { LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent' } });
const { place, checkOut, buyOnline, steps, configure } = orderActions(shop);

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 16);

async function stockShop() {
  await configure({ ...GST_SELLER, payments: { upi: true, upiAddress: 'test-shop@examplebank' } });
  const products = [
    await shop.addProduct({ stock: 9999 }),
    await shop.addProduct({ stock: 9999, unit: 'metre' }),
  ];
  const orders = [
    await place(products),
    await place(products, { paymentMethod: 'upi' }),
    (await checkOut(products)).order,
    await steps(await buyOnline(products), 'deliver'),
  ];
  const ids = (items) => items.map(({ _id }) => _id);
  const created = async (path, body) => ids([await ok(shop.owner.post(path, body))]);
  const [productIds, categoryIds] = [
    ids(products),
    ids(await ok(shop.guest.get('/api/categories'))),
  ];
  return {
    byPath: {
      orders: ids(orders),
      documents: ids(orders[3].documents),
      categories: categoryIds.slice(2),
      coupons: await created('/api/coupons', { code: 'TEN', kind: 'percent', value: 10 }),
      'add-ons': await created('/api/add-ons', { name: 'Pico', price: 100, productIds }),
      promotions: await created('/api/sales', {
        name: 'Sale',
        percent: 5,
        startsOn: '2026-11-01',
        endsOn: '2026-11-30',
        productIds,
      }),
      lots: await created('/api/lots', {}),
    },
    byName: [
      [/^(id|ids|productIds?)$/, productIds],
      [/^(variantId|_id)$/, products.flatMap(({ variants }) => ids(variants))],
      [/^categoryIds$/, categoryIds],
      [/^(token|pendingOrder)$/, orders.map(({ token }) => token)],
      [/^lineId$/, orders[3].products.map(({ lineId }) => lineId)],
      [/^slug$/, products.map(({ slug }) => slug)],
      [/email$/i, ['fuzz@example.com']],
      [/(phone|whatsapp)$/i, ['9876543210']],
      [/(category|collections?)$/i, ['Silk', 'Cotton']],
      [/(images?|link|logo|video|instagram|facebook|youtube|pinterest)$/i, ['/media/none.webp']],
      [/^state$/, ['Telangana', 'Goa']],
      [/^pincode$/, ['500001']],
      [/^(coupon|code)$/, ['TEN', 'NEW']],
      [/^reference$/, ['000011112222']],
      [/^hsn$/, ['5007']],
      [/^month$/, ['2026-11']],
      [/^holdUntil$/, ['2026-11-03T00:00:00Z']],
    ],
  };
}

const inUrl = (value) =>
  encodeURIComponent(
    String(typeof value === 'object' ? JSON.stringify(value) : value).toWellFormed(),
  );

function callsTo({ path, parameters, requestBody }, { byPath, byName }) {
  const samples = (name) => byName.find(([pattern]) => pattern.test(name))?.[1];
  const owner = /([\w-]+)\/\{id\}/.exec(path)?.[1];
  const parameter = ({ name, schema }) =>
    valueFor(schema, name, (field) => (field === 'id' && byPath[owner]) || samples(field), 12);
  const group = (place, options?) =>
    fc.record(
      Object.fromEntries(
        parameters.filter((each) => each.in === place).map((each) => [each.name, parameter(each)]),
      ),
      options,
    );
  const [[type, { schema }] = [undefined, {}]] = Object.entries(requestBody?.content ?? {});
  const body = type ? valueFor(schema, '', samples, 25) : fc.constant(undefined);

  return fc
    .tuple(group('path'), group('query', { requiredKeys: [] }), body, junk)
    .map(([inPath, query, fields, file]) => {
      const search = Object.entries(query).map(([name, value]) => `${name}=${inUrl(value)}`);
      const url = `${path.replace(/\{(\w+)\}/g, (_, name) => inUrl(inPath[name]))}?${search.join('&')}`;
      if (type !== 'multipart/form-data') return { url, body: JSON.stringify(fields) };
      const form = new FormData();
      for (const [name, value] of Object.entries(fields ?? {})) {
        form.set(
          name,
          /file|image/i.test(name)
            ? new Blob([`name,price\n${String(file)},${String(value)}`])
            : String(value),
        );
      }
      return { url, body: form };
    });
}

test(
  'no input made from the schemas, with junk mixed in, brings a server error',
  { timeout: 600_000 },
  async () => {
    const known = await stockShop();
    const failures = [];
    const succeeded = new Set();
    // Whatever removes things, or changes the terms of sale, goes last.
    const isLate = ({ method, operationId }) =>
      method === 'DELETE' || /^(updateSettings|.*Products?|cancelMyOrder)$/.test(operationId);
    for (const operation of OPERATIONS.toSorted((left, right) => isLate(left) - isLate(right))) {
      for (const { url, body } of fc.sample(callsTo(operation, known), {
        seed: SEED,
        numRuns: operation.requestBody || operation.parameters.length ? RUNS : 1,
      })) {
        const answer = await shop.owner.send(operation.method, url, body);
        if (answer.status < 300) succeeded.add(operation.operationId);
        if (answer.status >= 500 && answer.body.code !== 'gateway_failed')
          failures.push([operation.method, url, String(body).slice(0, 500)]);
      }
      if (!shop.owner.cookie) await ok(shop.owner.post('/api/auth/login', OWNER));
    }
    expect(failures).toEqual([]);
    expect(succeeded.size / OPERATIONS.length).toBeGreaterThan(0.6);
    await expectStockToEqualItsLedger(shop.db);
  },
);
