import { join } from 'node:path';
import { pino, type Logger } from 'pino';
import { cloudinaryHost } from './adapters/cloudinary';
import { frankfurterRates } from './adapters/exchange-rates';
import type { ResolveHost } from './adapters/public-network';
import { razorpayGateway } from './adapters/razorpay';
import { shiprocket } from './adapters/shiprocket';
import { smtpMailer } from './adapters/smtp';
import { webPictures, type FetchPolicy } from './adapters/web-pictures';
import { webPusher } from './adapters/web-push';
import { webhookSender } from './adapters/webhook-sender';
import { whatsAppMessenger } from './adapters/whatsapp';
import type { Config } from './config';
import type { Shop } from './context';
import { openDatabase } from './maintenance/open-database';
import { openMedia } from './maintenance/pictures';
import { PictureMarks } from './modules/catalogue/matching';
import { ProductSearch } from './modules/catalogue/search';
import { Shelf } from './modules/catalogue/shelf';
import { ExchangeRates } from './modules/checkout/currencies';
import { credentialsIn } from './modules/people/accounts';
import { readLiveFeeds } from './modules/selling/lives';
import { signInGuard } from './modules/shipping';
import { cacheTranslations } from './modules/site/translations';
import type { Clock } from './platform/clock';
import { codeOf, type Database } from './platform/db';
import { messageOf } from './platform/errors';
import { RateLimiter } from './platform/http';
import { Realtime } from './platform/realtime';
import { cachePricingRules } from './workflows/checkout/pricing-rules';
import { recordEvent } from './workflows/messages/record-event';
import { serveQueues } from './workflows/selling/lives/book-claim';
import { Watch } from './workflows/site/checks/watch';

/** Never an error's other fields: a database's hold the values of the row at fault. */
function describeError(error: unknown): object {
  return {
    message: messageOf(error),
    code: codeOf(error),
    stack: error instanceof Error ? error.stack : undefined,
  };
}

export function logFor({ logLevel }: Config): Logger {
  return pino({ level: logLevel, serializers: { err: describeError } });
}

/** Lets tests keep the shop to their own servers. */
export interface Network {
  fetchPolicy?: Partial<FetchPolicy>;
  resolveWebhookHost?: ResolveHost;
}

/** Opens and migrates the database first. */
export async function openShop(config: Config, clock: Clock, network?: Network): Promise<Shop> {
  const log = logFor(config);
  return buildShop(config, await openDatabase(config, clock, log), log, network);
}

/** Everything that lives as long as the process. */
export async function buildShop(
  config: Config,
  db: Database,
  log: Logger,
  { fetchPolicy, resolveWebhookHost }: Network = {},
): Promise<Shop> {
  const { clock } = db;
  const shelf = new Shelf(db, config.apiUrl);
  const media = openMedia(config);
  const guard = signInGuard(db, async (tx) => {
    await recordEvent(shop, tx, { type: 'courier-trouble', trouble: 'refused-sign-in' });
  });
  const shop: Shop = {
    config,
    hasStarted: false,
    clock,
    log,
    db,
    shelf,
    media,
    marks: new PictureMarks(join(media.root, 'marks')),
    pictureHost: config.cloudinaryUrl ? cloudinaryHost(config.cloudinaryUrl, clock) : media,
    fetchPicture: webPictures(fetchPolicy),
    search: new ProductSearch(shelf),
    pricingRules: cachePricingRules(),
    translations: cacheTranslations(),
    serveQueues: (tx, productIds) => serveQueues(shop, tx, productIds),
    watch: new Watch(() => shop),
    limiter: new RateLimiter(db, config.rateLimits),
    realtime: new Realtime({
      db,
      log,
      origins: config,
      credentials: credentialsIn(db),
      readFeeds: (slugs) => readLiveFeeds(db, shelf, slugs),
    }),
    rates: new ExchangeRates(db, log, frankfurterRates(config.ratesApiUrl)),
    mailer: config.smtpUrl ? smtpMailer(config.smtpUrl) : undefined,
    messenger: config.whatsApp && whatsAppMessenger(config.whatsApp, clock),
    pusher: webPusher,
    webhookSender: webhookSender(config.webhookOrigins, resolveWebhookHost),
    gateway: config.razorpay && razorpayGateway(config.razorpay),
    courier: config.shiprocket && shiprocket(config.shiprocket, guard),
    identityProvider: config.oidc && (await import('./adapters/oidc')).oidcProvider(config.oidc),
  };
  return shop;
}
