import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { freeOrigins, scratchFolder } from '@pallu/tooling/testing';
import { expect, it, onTestFinished } from 'vitest';
import { startStorefront } from './index';

async function start() {
  const distDir = scratchFolder(onTestFinished, {
    '.vite/manifest.json': '{}',
    'assets/app.js': '',
    '.public/closed.html': 'Back soon',
    '.server/render.mjs': `export default {
      routeOf: (path) => ({ exists: path !== '/nothing', personal: false }),
      async render({ read }) {
        globalThis.renderings++;
        const { name } = await read({ key: ['shop'], load: (api, signal) => api.shop.get({ signal }) });
        return { markup: '<h1>' + name + '</h1>', facts: {} };
      },
    }`,
    'index.html': '<head><title>Shop</title></head><div id="root"></div>',
  });
  const { env, ...origins } = await freeOrigins();
  const storefront = await startStorefront({
    host: 'localhost',
    port: Number(env.SHOP_PORT),
    distDir,
    publicDir: `${distDir}/.public`,
    addLimits: () => undefined,
    ...origins,
  });
  onTestFinished(() => storefront.close());
  return { ...origins, apiPort: Number(env.API_PORT) };
}

it('sends the plain shell, and no false 404, while the API does not answer', async () => {
  const { shopUrl, apiUrl, apiPort } = await start();
  const silent = createServer(() => undefined).listen(apiPort, 'localhost');
  await once(silent, 'listening');
  onTestFinished(() => silent.close().closeAllConnections());

  const [page, missing, sitemap] = await Promise.all(
    ['/product/red-ikat', '/nothing', '/sitemap.xml'].map((path) => fetch(shopUrl + path)),
  );
  expect([page.status, missing.status, sitemap.status]).toEqual([200, 404, 503]);
  const html = await page.text();
  expect(html).toContain(`"apiUrl":"${apiUrl}"`);
  expect(html).not.toContain('noindex');
});

it('renders a page again only when the API answers otherwise, and a crowd asks it few times', async () => {
  const { shopUrl, apiPort } = await start();
  const api = { name: 'Before', edition: '1', asked: [], held: undefined };
  const server = createServer(async (request, response) => {
    const answer = JSON.stringify(
      request.url === '/api/edition'
        ? { edition: api.edition }
        : { name: api.name, languages: ['en'] },
    );
    api.asked.push(request.url);
    await api.held;
    response.setHeader('content-type', 'application/json').end(answer);
  }).listen(apiPort, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const visit = async (query = '') => (await fetch(`${shopUrl}/shop${query}`)).text();
  globalThis.renderings = 0;

  const pages = [await visit(), await visit('?fbclid=1&gbraid=2&never_heard_of=3')];
  const crowd = await Promise.all(Array.from({ length: 50 }, () => visit()));
  expect(globalThis.renderings).toBe(1);
  expect(api.asked.length).toBeLessThan(crowd.length);
  expect(pages[1]).toBe(pages[0]);

  // A new edition has the data read once more, and what has not changed is not rendered.
  api.edition = '2';
  expect([await visit(), await visit()]).toEqual(pages);
  expect(api.asked.filter((path) => path === '/api/shop')).toHaveLength(2);

  // One who asks after a change must not be given a look that was taken before it.
  let release;
  api.held = new Promise((resolve) => (release = resolve));
  const first = visit();
  await once(server, 'request');
  Object.assign(api, { name: 'After', edition: '3' });
  const second = visit();
  await fetch(`${shopUrl}/robots.txt`);
  release();
  expect(await first).toContain('<h1>Before</h1>');
  expect(await second).toContain('<h1>After</h1>');
});

it('renders a page for each value of a parameter that pages read', async () => {
  const { shopUrl, apiPort } = await start();
  const server = createServer((_request, response) =>
    response
      .setHeader('content-type', 'application/json')
      .end('{"edition":"1","languages":["en"]}'),
  ).listen(apiPort, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  globalThis.renderings = 0;
  for (const query of ['q=a', 'q=b', 'variant=a', 'colour=red', 'page=2', 'page=2&other=1'])
    await (await fetch(`${shopUrl}/shop?${query}`)).text();
  expect(globalThis.renderings).toBe(5);
});

it('shows the closed page while the API is stopped, with a proxy before it or none', async () => {
  const { shopUrl, apiPort } = await start();
  const visit = async () => {
    const page = await fetch(`${shopUrl}/product/red-ikat`);
    return [page.status, await page.text()];
  };
  expect(await visit()).toEqual([503, 'Back soon']);
  const proxy = createServer((_request, response) => response.writeHead(502).end());
  await once(proxy.listen(apiPort, 'localhost'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  expect(await visit()).toEqual([503, 'Back soon']);
});

it('says so when there is no API to forward to', async () => {
  const { shopUrl } = await start();
  const answer = await fetch(`${shopUrl}/api/newsletter`, { method: 'POST', body: '{}' });
  expect([answer.status, await answer.json()]).toEqual([
    502,
    expect.objectContaining({ code: 'unavailable' }),
  ]);
});

it('follows a redirect from the home page with a query, and asks nothing for a plain visit', async () => {
  const { shopUrl, apiPort } = await start();
  const asked = [];
  const server = createServer(async (request, response) => {
    if (request.url === '/api/old-links') asked.push((await json(request)).path);
    const to = asked.at(-1) === '/?p=123' ? '/shop' : null;
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ edition: '1', name: 'Shop', to }));
  }).listen(apiPort, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const places = [];
  for (const query of ['', '?fbclid=1', '?p=9', '?p=123'])
    places.push(
      (await fetch(`${shopUrl}/${query}`, { redirect: 'manual' })).headers.get('location'),
    );
  expect([places, asked]).toEqual([
    [null, null, null, '/shop'],
    ['/?p=9', '/?p=123'],
  ]);
});
