import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startInbox, startRates, startRazorpay, startWhatsApp } from '@pallu/sandbox';
import { freeOrigins } from '@pallu/tooling/testing';
import { afterAll, beforeAll } from 'vitest';
import { loadConfig } from '../config';
import { newId } from '../platform/ids';
import { startApi } from '../start';
import { Caller, ok } from './caller';
import { scratchDatabase } from './database';

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

export interface TestShopOptions {
  /** Variables on top of the test's own. An empty string unsets one. */
  env?: Record<string, string>;
  /** The clock's first reading. It stands still until a test moves it. */
  now?: string;
  /** Starts the local payment gateway and gives the shop its keys. */
  gateway?: boolean | { recordsFile: string };
  /** Starts the local WhatsApp and gives the shop its keys. */
  whatsApp?: boolean;
  /** Handed to `startApi`. */
  overrides?: Parameters<typeof startApi>[1];
}

/** Boots a real server on an empty database, with local mail and rates. */
export async function startTestShop(options: TestShopOptions = {}) {
  let time = Date.parse(options.now ?? '2026-11-02T10:00:00+05:30');
  const clock = { now: () => time };
  const dataDir = await mkdtemp(join(tmpdir(), 'pallu-test-'));
  const [database, inbox, rates, gateway] = await Promise.all([
    scratchDatabase(),
    startInbox(),
    startRates(),
    options.gateway ? startRazorpay({ now: clock.now, ...Object(options.gateway) }) : undefined,
  ]);
  const whatsApp = options.whatsApp ? await startWhatsApp(clock) : undefined;
  const env = {
    ...(await freeOrigins()).env,
    ...inbox.env,
    ...rates.env,
    ...gateway?.env,
    ...whatsApp?.env,
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD: OWNER.password,
    RATE_LIMITS: 'off',
    DAILY_BACKUP: 'off',
    PICTURES_AHEAD: 'off',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    ...options.env,
  };
  const config = loadConfig(env);
  const api = await startApi(config, {
    clock,
    checkResponses: true,
    // No test can send a webhook to any server but its own, in WEBHOOK_ORIGINS, or reach a typed address.
    resolveWebhookHost: () => Promise.resolve([]),
    addressPolicy: { allows: () => false, needsTls: true, resolve: () => Promise.resolve([]) },
    ...options.overrides,
  });
  const url = `http://localhost:${config.apiPort}`;
  gateway?.webhooks.setUrl(`${url}/api/webhooks/razorpay`);
  whatsApp?.webhooks.setUrl(`${url}/api/webhooks/whatsapp`);

  const owner = new Caller(url);
  if (config.owner) await ok(owner.post('/api/auth/login', OWNER));

  /** Sets the clock, then waits for the jobs that have fallen due. */
  async function travelTo(when: string | number) {
    time = new Date(when).getTime();
    await api.jobs.runDue();
  }

  return {
    api,
    config,
    env,
    clock,
    inbox,
    rates,
    gateway: gateway as NonNullable<typeof gateway>,
    whatsApp: whatsApp as NonNullable<typeof whatsApp>,
    db: api.shop.db,
    /** Signed in as the superadmin, as a script. */
    owner,
    guest: new Caller(url),
    travelTo,
    wait: (milliseconds: number) => travelTo(time + milliseconds),
    runJobs: () => api.jobs.runDue(),

    /** Registers and signs in someone new. */
    async newUser(email = `${newId()}@example.com`) {
      const account = { name: 'Test Shopper', email, password: 'shopper-password' };
      const caller = new Caller(url);
      await ok(caller.post('/api/auth/register', account));
      await ok(caller.post('/api/auth/login', account));
      return Object.assign(caller, account);
    },

    /** A program with a new API key. */
    async newKey(...permissions: string[]) {
      const made = await ok(owner.post('/api/keys', { name: 'Test sync', permissions }));
      const caller = new Caller(url, { authorization: `Bearer ${made.key}` });
      return Object.assign(caller, { _id: made._id as string, key: made.key as string });
    },

    /** A live one-off silk saree at ₹2,000, unless told otherwise. */
    addProduct: (fields: object = {}) =>
      ok(
        owner.post('/api/products', {
          name: 'Silk Saree',
          category: 'Silk',
          price: 2000,
          stock: 1,
          ...fields,
        }),
      ),

    stockOf: async ({ _id }: { _id: string }) =>
      (await ok(owner.get(`/api/products/${_id}`))).stock,

    async close() {
      await api.close();
      await Promise.all([
        inbox.close(),
        rates.close(),
        gateway?.close(),
        whatsApp?.close(),
        database.drop(),
      ]);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestShop = Awaited<ReturnType<typeof startTestShop>>;

/** One shop for the tests of the enclosing file or `describe`. It is filled in before they run. */
export function useShop(options: TestShopOptions = {}): TestShop {
  const shop = {} as TestShop;
  beforeAll(async () => void Object.assign(shop, await startTestShop(options)));
  afterAll(() => shop.close());
  return shop;
}
