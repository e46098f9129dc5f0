import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createAdminClient, paginate, PalluError } from './admin';

/** A local server that gives these answers in turn, and the last for ever. */
async function serve(...answers) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    (answers[requests.length - 1] ?? answers.at(-1))(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    requests,
    client: createAdminClient({ apiUrl: `http://127.0.0.1:${server.address().port}/` }),
  };
}

const json =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));
const html = (status) => (response) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end('<h1>Proxy</h1>');
const hangUp = (response) => response.destroy();
const silence = () => undefined;

function methodsOf(resource) {
  const names = [];
  for (
    let level = Object.getPrototypeOf(resource);
    level !== Object.prototype;
    level = Object.getPrototypeOf(level)
  ) {
    names.push(...Object.getOwnPropertyNames(level).filter((name) => name !== 'constructor'));
  }
  return names;
}

test('every operation in openapi.json has a wrapper, and every wrapper an operation', async () => {
  const reached = new Set();
  const reach = (method, url) =>
    reached.add(`${method} ${new URL(url).pathname.replaceAll('ARGUMENT', '{}')}`);
  const client = createAdminClient({
    apiUrl: 'http://localhost',
    fetch: async ({ method, url }) => reach(method, url) && Response.json([]),
  });
  const argument = { toString: () => 'ARGUMENT' };
  for (const [, resource] of Object.entries(client).filter(([name]) => name !== 'http')) {
    for (const name of methodsOf(resource)) {
      const result = await resource[name](
        Object.create(argument),
        Object.create(argument),
        Object.create(argument),
      );
      if (typeof result === 'string') reach(name.endsWith('Webhook') ? 'POST' : 'GET', result);
      if (name === 'whatsAppWebhook') reach('GET', result);
    }
  }

  const { paths } = JSON.parse(
    readFileSync(new URL('../../../apps/api/openapi.json', import.meta.url), 'utf8'),
  );
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`,
    ),
  );
  expect([...reached].sort()).toEqual(described.sort());
});

test('following the feed waits out an outage, and stops at a cursor that is too old', async () => {
  const { client, requests } = await serve(
    json(200, [{ id: 'a' }]),
    json(500, { code: 'internal', message: 'Down' }),
    json(200, []),
    json(200, [{ id: 'b' }]),
    json(410, { code: 'cursor_expired', message: 'Too old' }),
  );
  const seen = [];
  await expect(async () => {
    for await (const { id } of client.events.follow({ interval: 0 })) seen.push(id);
  }).rejects.toMatchObject({ code: 'cursor_expired' });
  expect(seen).toEqual(['a', 'b']);
  expect(requests.map(({ url }) => url.split('=')[1])).toEqual([undefined, 'a', 'a', 'a', 'b']);
});

test("a refusal carries the server's words, code, fields and request id, and is not retried", async () => {
  const body = { message: 'Wrong PIN', code: 'invalid', fields: { pincode: 'Wrong PIN' } };
  const { client, requests } = await serve(json(400, body, { 'x-request-id': 'abc' }));
  const error = await client.shop.get().catch((failure) => failure);
  expect(error).toBeInstanceOf(PalluError);
  expect(error).toMatchObject({ ...body, status: 400, requestId: 'abc' });
  expect(requests).toHaveLength(1);
});

test.each([
  [html(500), 'Error 500: Internal Server Error'],
  [html(200), 'Invalid content type from server'],
])('an answer that is not JSON is named', async (answer, message) => {
  await expect((await serve(answer)).client.products.list()).rejects.toThrow(message);
});

test('an order is retried under one key', async () => {
  const { client, requests } = await serve(hangUp, html(502), json(201, { order: 'placed' }));
  expect(await client.checkout.placeOrder({})).toEqual({ order: 'placed' });
  const keys = requests.map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), keys[0], keys[0]]);
});

test('an answer that stops halfway times out, and one that is cut off is asked for again', async () => {
  const half = (then?) => (response) =>
    response
      .writeHead(201, { 'content-type': 'application/json' })
      .write('{"or', () => then?.(response));
  const { client } = await serve(
    half((response) => response.socket.end()),
    json(201, { order: 'placed' }),
    half(),
  );
  expect(await client.checkout.placeOrder({})).toEqual({ order: 'placed' });
  await expect(client.auth.logout({ timeout: 200 })).rejects.toMatchObject({ code: 'timeout' });
});

test('adding to the cart and toggling the wishlist are never retried', async () => {
  const { client, requests } = await serve(hangUp);
  await expect(client.cart.add({ productId: 'a' })).rejects.toMatchObject({
    status: 0,
    code: 'network',
  });
  await expect(client.wishlist.toggle('a')).rejects.toThrow('could not be reached');
  expect(requests).toHaveLength(2);
});

test('a call times out, and can be aborted', async () => {
  const { client } = await serve(silence);
  await expect(client.auth.logout({ timeout: 20 })).rejects.toMatchObject({ code: 'timeout' });
  await expect(client.shop.get({ signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: 'aborted',
  });
});

test('in Node it keeps its cookie until it is cleared, and encodes what it is given', async () => {
  const cookie = (value) => json(200, {}, { 'set-cookie': `pallu_session=${value}; Path=/` });
  const { client, requests } = await serve(cookie('abc'), json(200, {}), cookie(''), json(200, {}));
  await client.auth.login({});
  await client.products.get('50/50 #2?');
  await client.auth.logout();
  await client.auth.session();
  expect(requests.map(({ headers }) => headers.cookie)).toEqual([
    undefined,
    'pallu_session=abc',
    'pallu_session=abc',
    undefined,
  ]);
  expect(requests[1].url).toBe('/api/products/50%2F50%20%232%3F');
});

test('pages are fetched as they are needed, and no further', async () => {
  const page = (items) => json(200, items, { 'x-total-count': 4 });
  const { client, requests } = await serve(page([1, 2]), page([3, 4]));
  const seen = [];
  for await (const item of paginate((paging) => client.orders.list(paging), 2))
    seen.push([item, requests.length]);
  expect(seen).toEqual([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
  ]);
  expect(requests.map(({ url }) => url)).toEqual([
    '/api/orders?page=1&limit=2',
    '/api/orders?page=2&limit=2',
  ]);
});
