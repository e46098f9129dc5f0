import { createAdminClient } from '@pallu/sdk/admin';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type { Credentials } from './demo-data';
import { startShop, type Shop, type ShopOptions } from './shop';
import { watch } from './watch';

// The first shop of a new build has to be stocked.
const SHOP_TIMEOUT = 600_000;

interface TestFixtures {
  /** Set with `test.use` to give each test a shop of its own instead of the worker's demo shop. */
  ownShop: ShopOptions | undefined;
  shop: Shop;
  /** The SDK, signed in as the owner. */
  owner: ReturnType<typeof createAdminClient>;
  /** The back office as the owner, in a browser apart from `page`. Not yet at any URL. */
  adminPage: Page;
  /** Signs the browser of `page` in, without going through the form. */
  signIn: (credentials: Credentials) => Promise<void>;
  /** Excuses console errors that the test provokes. The text ends with the URL at fault. */
  allowConsoleError: (pattern: RegExp) => void;
  pageProblems: { seen: string[]; allowed: RegExp[] };
}

interface WorkerFixtures {
  sharedShop: () => Promise<Shop>;
}

async function signIn(
  context: BrowserContext,
  shop: Shop,
  credentials: Credentials,
): Promise<void> {
  await expect(
    await context.request.post(`${shop.apiUrl}/api/auth/login`, { data: credentials }),
  ).toBeOK();
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  ownShop: [undefined, { option: true }],

  sharedShop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      let starting: Promise<Shop> | undefined;
      await use(() => (starting ??= startShop({ data: 'demo' })));
      await (await starting)?.close();
    },
    { scope: 'worker' },
  ],

  shop: [
    async ({ ownShop, sharedShop }, use, testInfo) => {
      const shop = await (ownShop ? startShop(ownShop) : sharedShop());
      await use(shop);
      if (testInfo.status !== testInfo.expectedStatus) {
        await testInfo.attach('server log', { body: shop.log().split('Ctrl+C to stop.').at(-1) });
      }
      if (ownShop) await shop.close();
    },
    { timeout: SHOP_TIMEOUT },
  ],

  baseURL: ({ shop }, use) => use(shop.shopUrl),

  // eslint-disable-next-line no-empty-pattern -- As above.
  async pageProblems({}, use) {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({ seen, allowed });
    const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    expect(unexpected, 'Errors in the browser').toEqual([]);
  },

  allowConsoleError: ({ pageProblems }, use) =>
    use((pattern) => pageProblems.allowed.push(pattern)),

  async context({ context, pageProblems }, use) {
    watch(context, pageProblems.seen);
    await use(context);
  },

  signIn: ({ context, shop }, use) => use((credentials) => signIn(context, shop, credentials)),

  async adminPage({ browser, shop, pageProblems }, use) {
    const context = await browser.newContext({ baseURL: shop.adminUrl });
    watch(context, pageProblems.seen);
    // A journey's route would miss the requests of a page that the service worker already controls.
    await context.route('https://nowhere.test/', (route) => route.abort());
    await signIn(context, shop, shop.owner);
    await use(await context.newPage());
    await context.close();
  },

  async owner({ shop }, use) {
    const client = createAdminClient({ apiUrl: shop.apiUrl });
    await client.auth.login(shop.owner);
    await use(client);
  },
});
