import type { Logger } from 'pino';
import type { Config } from './config';
import type { PictureMarks } from './modules/catalogue/matching';
import type { ProductSearch } from './modules/catalogue/search';
import type { Shelf } from './modules/catalogue/shelf';
import type { ExchangeRates } from './modules/checkout/currencies';
import type { FetchPicture } from './modules/imports/products';
import type { Mailer, Messenger, Pusher, WebhookSender } from './modules/messages';
import type { Gateway } from './modules/payments';
import type { IdentityProvider } from './modules/people/accounts';
import type { CourierService } from './modules/shipping';
import type { MediaFolder, PictureHost } from './modules/site/media';
import type { Translations } from './modules/site/translations';
import type { Clock } from './platform/clock';
import type { Database, CachedRead, Tx } from './platform/db';
import type { RateLimiter } from './platform/http';
import type { Realtime } from './platform/realtime';
import type { PricingRules } from './workflows/checkout/pricing-rules';
import type { Watch } from './workflows/site/checks/watch';

/** The running shop, as routes and workflows receive it. An absent adapter is not configured. */
export interface Shop {
  config: Config;
  /** False until the owner, or the link that makes one, is there. */
  hasStarted: boolean;
  clock: Clock;
  log: Logger;
  db: Database;
  realtime: Realtime;
  limiter: RateLimiter;
  watch: Watch;
  shelf: Shelf;
  search: ProductSearch;
  pricingRules: CachedRead<PricingRules>;
  translations: CachedRead<Translations>;
  /** Gives a live's queues what an order has let go. It is handed in, since it changes orders itself. */
  serveQueues: (tx: Tx, productIds: string[]) => Promise<void>;
  media: MediaFolder;
  marks: PictureMarks;
  pictureHost: PictureHost;
  fetchPicture: FetchPicture;
  rates: ExchangeRates;
  pusher: Pusher;
  webhookSender: WebhookSender;
  mailer?: Mailer;
  messenger?: Messenger;
  gateway?: Gateway;
  courier?: CourierService;
  identityProvider?: IdentityProvider;
}
