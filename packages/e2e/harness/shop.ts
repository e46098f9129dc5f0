import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import {
  startPushService,
  startWhatsApp,
  startInbox,
  startOidcProvider,
  startRates,
  startRazorpay,
  startShiprocket,
} from '@pallu/sandbox';
import type {
  PushService,
  WhatsApp,
  Inbox,
  OidcProvider,
  Rates,
  Razorpay,
  Shiprocket,
} from '@pallu/sandbox';
import { freeOrigins, launchPallu } from '@pallu/tooling/testing';
import { BUILD_COPY, onlyBuiltParts } from './build-copy';
import { copyDemoData, type Credentials } from './demo-data';

const OWNER = { email: 'owner@example.com', password: 'a password for tests' };

export interface ShopOptions {
  /** The demo's catalogue; an owner and nothing else; or not even an owner, only a set-up link. */
  data: 'demo' | 'empty' | 'unclaimed';
  /** Gives the shop the keys of the local WhatsApp. */
  whatsApp?: boolean;
  /** More variables for `pallu serve`. An empty value unsets one, as in `SMTP_URL: ''`. */
  env?: Record<string, string>;
  /** Gives the shop the courier stand-in's account. */
  booksCourier?: boolean;
}

export interface Shop {
  shopUrl: string;
  adminUrl: string;
  apiUrl: string;
  owner: Credentials;
  setupLink: string | undefined;
  inbox: Inbox;
  rates: Rates;
  oidc: OidcProvider;
  gateway: Razorpay;
  courier: Shiprocket;
  whatsApp: WhatsApp;
  push: PushService;
  dataDir: string;
  /** All that the server has printed. */
  log(): string;
  close(): Promise<void>;
}

/** Runs the built `pallu serve` on free ports, against sandbox servers that the test controls. */
export async function startShop({
  data,
  whatsApp: hasWhatsApp,
  booksCourier,
  env,
}: ShopOptions): Promise<Shop> {
  const dataDir = await mkdtemp(join(BUILD_COPY, 'data-'));
  const owner = data === 'demo' ? await copyDemoData(dataDir) : OWNER;
  const standIns = await Promise.all([
    startWhatsApp(),
    startPushService(),
    startInbox(),
    startRates(),
    startOidcProvider(),
    startRazorpay(),
    startShiprocket(),
  ]);
  const [whatsApp, push, inbox, rates, oidc, gateway, courier] = standIns;
  const { env: ports, ...origins } = await freeOrigins();
  gateway.webhooks.setUrl(`${origins.apiUrl}/api/webhooks/razorpay`);
  whatsApp.webhooks.setUrl(`${origins.apiUrl}/api/webhooks/whatsapp`);
  courier.setWebhookUrl(`${origins.apiUrl}/api/webhooks/courier`);

  const pallu = launchPallu(['serve', ...onlyBuiltParts()], {
    root: BUILD_COPY,
    cwd: dataDir,
    env: {
      ...ports,
      ...inbox.env,
      ...rates.env,
      ...oidc.env,
      ...gateway.env,
      ...(booksCourier && courier.env),
      ...push.env,
      ...(hasWhatsApp && whatsApp.env),
      ...(data === 'empty' && { OWNER_EMAIL: owner.email, OWNER_PASSWORD: owner.password }),
      DATA_DIR: dataDir,
      LOG_LEVEL: 'warn',
      RATE_LIMITS: 'off',
      PICTURES_AHEAD: 'off',
      ...env,
    },
  });
  await pallu.printed();

  return {
    ...origins,
    owner,
    setupLink: pallu.announced('Set-up link'),
    inbox,
    rates,
    oidc,
    gateway,
    courier,
    whatsApp,
    push,
    dataDir,
    log: pallu.output,
    async close() {
      await pallu.stop();
      await Promise.all(standIns.map((server) => server.close()));
    },
  };
}
