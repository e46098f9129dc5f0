import type { Shop } from './context';
import { credentialsIn } from './modules/people/accounts';
import { readSettings } from './modules/site/settings';
import { createServer, type Api } from './platform/http';
import { bookRoutes } from './routes/books';
import { catalogueRoutes } from './routes/catalogue';
import { checkoutRoutes } from './routes/checkout';
import { importRoutes } from './routes/imports';
import { messageRoutes } from './routes/messages';
import { orderRoutes } from './routes/orders';
import { paymentRoutes } from './routes/payments';
import { peopleRoutes } from './routes/people';
import { sellingRoutes } from './routes/selling';
import { shippingRoutes } from './routes/shipping';
import { siteRoutes } from './routes/site';

const AREAS: ((app: Api, shop: Shop) => void | Promise<void>)[] = [
  // First, because its API reference notes every route that comes after it.
  siteRoutes,
  peopleRoutes,
  messageRoutes,
  catalogueRoutes,
  importRoutes,
  checkoutRoutes,
  orderRoutes,
  paymentRoutes,
  shippingRoutes,
  sellingRoutes,
  bookRoutes,
];

export interface AppOptions {
  checkResponses?: boolean;
}

export async function buildApp(shop: Shop, options: AppOptions = {}): Promise<Api> {
  const app = await createServer({
    origins: shop.config,
    log: shop.log,
    trustProxy: shop.config.trustProxy,
    checkResponses: options.checkResponses ?? false,
    credentials: credentialsIn(shop.db),
    isStorefront: async (origin) =>
      (await readSettings(shop.db)).storefronts.origins.includes(origin),
  });
  for (const mount of AREAS) await mount(app, shop);
  // An open socket would keep close() waiting for ever.
  app.addHook('preClose', () => shop.realtime.close());
  shop.realtime.attach(app.server);
  return app;
}
