import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pino, type Logger } from 'pino';
import { migrations } from '../migrations';
import { cloudinaryHost } from './adapters/cloudinary';
import { frankfurterRates } from './adapters/exchange-rates';
import { oidcProvider } from './adapters/oidc';
import { razorpayGateway } from './adapters/razorpay';
import { smtpMailer } from './adapters/smtp';
import { webPictures, type FetchPolicy } from './adapters/web-pictures';
import { ConfigError, type Config } from './config';
import type { Shop } from './context';
import { findSession } from './modules/accounts';
import { ExchangeRates } from './modules/currencies';
import { MediaFolder } from './modules/media';
import { ProductSearch } from './modules/search';
import { Shelf } from './modules/shelf';
import type { Clock } from './platform/clock';
import { codeOf, migrate, openPostgres, openSqlite, type Database } from './platform/db';
import { messageOf } from './platform/errors';
import { RateLimiter } from './platform/http';
import { Realtime } from './platform/realtime';

async function openDatabase(config: Config, clock: Clock, log: Logger): Promise<Database> {
  const db = config.databaseUrl
    ? openPostgres(config.databaseUrl, clock, (error) => {
        log.warn({ reason: error.message }, 'A database connection was lost');
      })
    : openSqlite(join(config.dataDir, 'pallu.sqlite'), clock);
  try {
    await db.pool?.query('select 1').catch((error: unknown) => {
      const reason = messageOf(error) || codeOf(error);
      throw new ConfigError(`DATABASE_URL does not lead to a working database: ${reason}.`);
    });
    await migrate(db, migrations);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Opens and migrates the database, and builds everything that lives as long as the process. */
export async function openShop(
  config: Config,
  clock: Clock,
  fetchPolicy?: Partial<FetchPolicy>,
): Promise<Shop> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new ConfigError(`DATA_DIR cannot be used: ${messageOf(error)}.`);
  });
  const log = pino({ level: config.logLevel });
  const db = await openDatabase(config, clock, log);
  const shelf = new Shelf(db, config.apiUrl);
  const media = new MediaFolder(join(config.dataDir, 'media'));
  return {
    config,
    clock,
    log,
    db,
    shelf,
    media,
    pictureHost: config.cloudinaryUrl ? cloudinaryHost(config.cloudinaryUrl, clock) : media,
    fetchPicture: webPictures(fetchPolicy),
    search: new ProductSearch(shelf),
    limiter: new RateLimiter(db, config.rateLimits),
    realtime: new Realtime({
      db,
      log,
      origins: config,
      findSession: (token) => findSession(db, token),
    }),
    rates: new ExchangeRates(db, log, frankfurterRates(config.ratesApiUrl)),
    mailer: config.smtpUrl ? smtpMailer(config.smtpUrl) : undefined,
    gateway: config.razorpay && razorpayGateway(config.razorpay),
    identityProvider: config.oidc && oidcProvider(config.oidc),
  };
}
