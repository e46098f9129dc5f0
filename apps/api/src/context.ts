import type { Logger } from 'pino';
import type { Config } from './config';
import type { IdentityProvider } from './modules/accounts';
import type { ExchangeRates } from './modules/currencies';
import type { FetchPicture } from './modules/imports';
import type { Mailer } from './modules/mail';
import type { MediaFolder, PictureHost } from './modules/media';
import type { Gateway } from './modules/payments';
import type { ProductSearch } from './modules/search';
import type { Shelf } from './modules/shelf';
import type { Clock } from './platform/clock';
import type { Database, Kept } from './platform/db';
import type { RateLimiter } from './platform/http';
import type { Realtime } from './platform/realtime';
import type { Tariff } from './workflows/tariff';

/** The running shop, as routes and workflows receive it. An absent adapter is not configured. */
export interface Shop {
  config: Config;
  clock: Clock;
  log: Logger;
  db: Database;
  realtime: Realtime;
  limiter: RateLimiter;
  shelf: Shelf;
  search: ProductSearch;
  tariff: Kept<Tariff>;
  media: MediaFolder;
  pictureHost: PictureHost;
  fetchPicture: FetchPicture;
  rates: ExchangeRates;
  mailer?: Mailer;
  gateway?: Gateway;
  identityProvider?: IdentityProvider;
}
