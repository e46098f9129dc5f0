import { once } from 'node:events';
import { createServer } from 'node:http';
import { freeOrigins, scratchFolder } from '@pallu/tooling/testing';
import { expect, it, onTestFinished } from 'vitest';
import { startStorefront } from './index';

async function start() {
  const distDir = scratchFolder(onTestFinished, {
    '.vite/manifest.json': '{}',
    'index.html': '<head><title>Shop</title></head><div id="root"></div>',
  });
  const { env, ...origins } = await freeOrigins();
  const storefront = await startStorefront({
    host: 'localhost',
    port: Number(env.SHOP_PORT),
    distDir,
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

it('says so when there is no API to forward to', async () => {
  const { shopUrl } = await start();
  const answer = await fetch(`${shopUrl}/api/newsletter`, { method: 'POST', body: '{}' });
  expect([answer.status, await answer.json()]).toEqual([
    502,
    expect.objectContaining({ code: 'unavailable' }),
  ]);
});
