import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '@pallu/api';
import {
  startInbox,
  startOidcProvider,
  startRates,
  startRazorpay,
  startShiprocket,
  startWhatsApp,
} from '@pallu/sandbox';
import type { Environment } from '../config';
import type { Lifetime } from '../lifetime';
import { isPortFree } from './ports';

interface StandIns {
  /** Points the shop at them. */
  env: Environment;
  /** Points it at the exchange rates alone. */
  ratesEnv: Environment;
  inboxUrl: string;
  courierUrl: string;
  chatsUrl: string;
}

/**
 * Starts a server on any free port, and on the same one next time if it can, because the shop
 * keeps its URL: in a payment link, or as the issuer of a sign-in.
 */
async function atUsualPort<Server extends { url: string }>(
  file: string,
  start: (options: { port?: number }) => Promise<Server>,
): Promise<Server> {
  const saved = existsSync(file) ? await readFile(file, 'utf8') : '';
  const usual = URL.canParse(saved) ? new URL(saved) : undefined;
  const free = usual && (await isPortFree(usual.hostname, Number(usual.port)));
  const server = await start(free ? { port: Number(usual.port) } : {});
  await writeFile(file, server.url);
  return server;
}

/** The demo's mail, WhatsApp, exchange rates, sign-in provider and payment gateway. */
export async function startStandIns(config: Config, lifetime: Lifetime): Promise<StandIns> {
  const folder = join(config.dataDir, 'sandbox');
  await mkdir(folder, { recursive: true });

  const inbox = await lifetime.keep(atUsualPort(join(folder, 'inbox-address'), startInbox));
  const oidc = await lifetime.keep(atUsualPort(join(folder, 'oidc-address'), startOidcProvider));
  const gateway = await lifetime.keep(
    atUsualPort(join(folder, 'gateway-address'), ({ port }) =>
      startRazorpay({ port, recordsFile: join(folder, 'gateway.json') }),
    ),
  );
  const whatsApp = await lifetime.keep(
    atUsualPort(join(folder, 'whatsapp-address'), startWhatsApp),
  );
  whatsApp.webhooks.setUrl(`${config.apiUrl}/api/webhooks/whatsapp`);
  const courier = await lifetime.keep(
    atUsualPort(join(folder, 'courier-address'), ({ port }) =>
      startShiprocket({ port, recordsFile: join(folder, 'courier.json') }),
    ),
  );
  courier.setWebhookUrl(`${config.apiUrl}/api/webhooks/courier`);
  const rates = await lifetime.keep(startRates());
  gateway.webhooks.setUrl(`${config.apiUrl}/api/webhooks/razorpay`);

  return {
    env: {
      ...inbox.env,
      ...oidc.env,
      ...gateway.env,
      ...courier.env,
      ...rates.env,
      ...whatsApp.env,
    },
    ratesEnv: rates.env,
    inboxUrl: inbox.url,
    courierUrl: courier.url,
    chatsUrl: whatsApp.url,
  };
}
