import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startInbox } from '@pallu/sandbox';
import { createAdminClient } from '@pallu/sdk/admin';
import { connectSocket, disconnectSocket } from '@pallu/sdk/realtime';
import {
  findBrowser,
  findPostgres,
  freePorts,
  launchPallu,
  scratchFolder,
  startCluster,
} from '@pallu/tooling/testing';
import { chromium, expect, test } from '@playwright/test';
import { orderOf, OWNER } from '../../faults/orders';
import { BUILD_COPY } from '../../harness/build-copy';
import { addToCart, button, BUYER, fill } from '../storefront/shopper';
import { NGINX, startNginx } from './nginx';

const POSTGRES = findPostgres();
const [SHOP_URL, ADMIN_URL, API_URL] = ['shop', 'admin', 'api'].map(
  (name) => `https://${name}.pallu.test`,
);

const cleanUps = [];
const afterwards = (cleanUp) => cleanUps.unshift(cleanUp);
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

test.skip(!NGINX, 'nginx is not installed');

async function host({ appsFile, processes, env = {}, parts = [] }) {
  const folder = scratchFolder(afterwards);
  const [port, shopPort, adminPort, ...apiPorts] = await freePorts(3 + processes);
  const shared = {
    SHOP_URL,
    ADMIN_URL,
    API_URL,
    HOST: '127.0.0.1',
    TRUST_PROXY: 'loopback',
    DATA_DIR: folder,
    PUBLIC_DIR: join(folder, 'public'),
    SHOP_PORT: `${shopPort}`,
    ADMIN_PORT: `${adminPort}`,
  };
  const running = apiPorts.map((apiPort) =>
    launchPallu(['serve', ...parts], {
      root: BUILD_COPY,
      cwd: folder,
      env: {
        ...shared,
        ...env,
        API_PORT: `${apiPort}`,
        OWNER_EMAIL: OWNER.email,
        OWNER_PASSWORD: OWNER.password,
      },
    }),
  );
  for (const pallu of running) afterwards(() => pallu.stop());
  await Promise.all(running.map((pallu) => pallu.printed()));

  const edits = {
    'example.com': 'pallu.test',
    '/opt/pallu/shops/pallu-example': BUILD_COPY,
    '/var/cache/pallu-example': shared.PUBLIC_DIR,
    'server 127.0.0.1:4000;': apiPorts.map((apiPort) => `server 127.0.0.1:${apiPort};`).join(' '),
    '127.0.0.1:3000;': `127.0.0.1:${shopPort};`,
    '127.0.0.1:3001;': `127.0.0.1:${adminPort};`,
  };
  afterwards(await startNginx({ folder, port, files: ['nginx-api.conf', appsFile], edits }));

  const browser = await chromium.launch({
    executablePath: findBrowser(process.env),
    args: [
      '--disable-quic',
      '--no-proxy-server',
      // The test's certificate is its own, and a service worker is not covered by `ignoreHTTPSErrors`.
      '--ignore-certificate-errors',
      `--host-resolver-rules=MAP *.pallu.test 127.0.0.1:${port}, MAP * ~NOTFOUND`,
    ],
  });
  afterwards(() => browser.close());
  const apiUrls = apiPorts.map((apiPort) => `http://127.0.0.1:${apiPort}`);
  const owner = createAdminClient({ apiUrl: apiUrls[0] });
  await owner.auth.login(OWNER);
  return {
    folder,
    running,
    apiUrls,
    owner,
    newPage: (baseURL) => browser.newPage({ baseURL, ignoreHTTPSErrors: true }),
  };
}

async function buyWhileTheSellerWatches({ owner, newPage, folder }) {
  const saree = await owner.products.create({
    name: 'Hosted Saree',
    category: 'Silk',
    price: 2000,
    stock: 1,
  });
  const [seller, shopper] = [await newPage(ADMIN_URL), await newPage(SHOP_URL)];
  const errors = [];
  for (const page of [seller, shopper])
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  await seller.goto('/admin/orders');
  await seller.getByLabel('Email or phone').fill(OWNER.email);
  await seller.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await Promise.all([
    seller.waitForEvent('websocket'),
    seller.getByRole('button', { name: /^sign in$/i }).click(),
  ]);
  await expect(seller.getByText(/no orders/i)).toBeVisible();
  expect(await seller.context().cookies()).toMatchObject([
    { name: '__Host-pallu_session', domain: 'api.pallu.test', secure: true, httpOnly: true },
    { name: '__Host-pallu_device', domain: 'api.pallu.test', secure: true, httpOnly: true },
  ]);

  await addToCart(shopper, saree);
  await shopper.goto('/checkout');
  await fill(shopper, BUYER);
  await button(shopper, 'Place Order').click();
  await shopper.waitForURL(/order-confirmation\?token=/);
  await expect(seller.getByText(BUYER.Email)).toBeVisible();
  expect(errors).toEqual([]);

  await shopper.reload();
  await expect(shopper.getByText('Hosted Saree').first()).toBeVisible();
  expect(readFileSync(join(folder, 'pallu.log'), 'utf8')).not.toContain(
    new URL(shopper.url()).searchParams.get('token'),
  );
}

async function expectClosed({ running, newPage }) {
  await Promise.all(running.map((pallu) => pallu.stop()));
  const page = await newPage(SHOP_URL);
  for (const path of ['/', '/product/any']) {
    expect((await page.goto(path)).status()).toBe(503);
    await expect(page.getByText('closed for a short while')).toBeVisible();
  }
  expect(await (await page.goto('/reseller')).text()).not.toContain('Pallu');
}

test('one process behind nginx sells over https on three subdomains @desktop', async () => {
  const shop = await host({ appsFile: 'nginx-apps.conf', processes: 1 });
  await buyWhileTheSellerWatches(shop);
  await expectClosed(shop);
});

test('static apps and two API processes on PostgreSQL act as one shop @desktop', async () => {
  test.skip(!POSTGRES, "PostgreSQL's programs are not installed");
  const [cluster, inbox] = await Promise.all([startCluster(POSTGRES), startInbox()]);
  afterwards(() => Promise.all([cluster.close(), inbox.close()]));
  const shop = await host({
    appsFile: 'nginx-static-apps.conf',
    processes: 2,
    parts: ['--only=api'],
    env: { DATABASE_URL: cluster.url, LOG_LEVEL: 'debug', ...inbox.env },
  });

  await test.step('a shopper buys through nginx, which uses both', async () => {
    await buyWhileTheSellerWatches(shop);
    // By reads, since the few writes take turns with their preflights and may all go to one.
    expect(shop.running.map((pallu) => pallu.output().includes('"method":"GET"'))).toEqual([
      true,
      true,
    ]);
  });

  await test.step('search engines get their two files', async () => {
    const page = await shop.newPage(SHOP_URL);
    expect(await (await page.goto('/robots.txt')).text()).toContain(
      `Sitemap: ${SHOP_URL}/sitemap.xml`,
    );
    expect(await page.evaluate(async () => (await fetch('/sitemap.xml')).text())).toContain(
      `<loc>${SHOP_URL}/shop</loc>`,
    );
  });

  const [first, second] = shop.apiUrls.map((apiUrl) =>
    createAdminClient({ apiUrl, cookie: shop.owner.cookie }),
  );
  const found = async (client) => (await client.products.search({ q: 'paithani' })).items;

  await test.step('they share sign-ins, search and events, and sell a last piece once', async () => {
    expect(await found(second)).toEqual([]);
    const { _id } = await first.products.create({
      name: 'Paithani',
      category: 'Silk',
      price: 9000,
      stock: 1,
    });
    expect(await found(second)).toMatchObject([{ stock: 1 }]);

    const socket = connectSocket({ apiUrl: shop.apiUrls[1], cookie: second.cookie });
    afterwards(disconnectSocket);
    await once(socket, 'connect');
    const stole = await second.products.create({
      name: 'Stole',
      category: 'Silk',
      price: 900,
      stock: 1,
    });
    await Promise.all([once(socket, 'newOrder'), first.checkout.placeOrder(orderOf([stole._id]))]);

    const race = Array.from({ length: 40 }, (_, index) =>
      [first, second][index % 2].checkout.placeOrder({
        ...orderOf([_id]),
        userPhone: `${9e9 + index}`,
      }),
    );
    const outcomes = (await Promise.allSettled(race)).map(
      ({ reason }) => reason?.message ?? 'Sold',
    );
    expect(outcomes.sort()).toEqual([...Array(39).fill('Out of Stock!'), 'Sold']);
    for (const client of [first, second]) expect(await found(client)).toMatchObject([{ stock: 0 }]);
  });

  await test.step('they share limits on signing in', async () => {
    const guess = (index) =>
      [first, second][index % 2].auth
        .login({ email: OWNER.email, password: 'guess' })
        .catch(({ status }) => status);
    for (let index = 0; index < 10; index++) expect(await guess(index)).toBe(401);
    expect([await guess(0), await guess(1)]).toEqual([429, 429]);
  });

  await test.step('each job runs once', async () => {
    await expect.poll(() => inbox.messages().length).toBeGreaterThanOrEqual(6);
    await Promise.all(shop.running.map((pallu) => pallu.stop()));
    const subjects = inbox.messages().map(({ subject }) => subject);
    expect([subjects.length, new Set(subjects).size]).toEqual([6, 6]);
  });

  await expectClosed(shop);
});
