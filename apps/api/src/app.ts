import type { Shop } from './context';
import { findSession } from './modules/people/accounts';
import { addressRoutes } from './routes/people/addresses';
import { authRoutes } from './routes/people/auth';
import { recoveryRoutes } from './routes/people/recovery';
import { ssoRoutes } from './routes/people/sso';
import { userRoutes } from './routes/people/users';
import { addOnRoutes } from './routes/catalogue/add-ons';
import { cartRoutes } from './routes/checkout/cart';
import { categoryRoutes } from './routes/catalogue/categories';
import { productRoutes } from './routes/catalogue/products';
import { colourRoutes } from './routes/catalogue/colours';
import { contentRoutes } from './routes/site/content';
import { couponRoutes } from './routes/checkout/coupons';
import { currencyRoutes } from './routes/checkout/currencies';
import { feedRoutes } from './routes/catalogue/feeds';
import { healthRoutes } from './routes/site/health';
import { importRoutes } from './routes/catalogue/imports';
import { invoiceRoutes } from './routes/books/documents';
import { mailRoutes } from './routes/people/failed-mail';
import { lotRoutes } from './routes/catalogue/lots';
import { mediaRoutes } from './routes/catalogue/media';
import { newsletterRoutes } from './routes/people/newsletter';
import { checkoutRoutes } from './routes/checkout/ordering';
import { orderListRoutes } from './routes/orders/lists';
import { shopperOrderRoutes } from './routes/orders/shopper';
import { staffOrderRoutes } from './routes/orders/staff';
import { paymentRoutes } from './routes/payments/gateway';
import { referenceRoutes } from './routes/site/reference';
import { reviewRoutes } from './routes/people/reviews';
import { saleRoutes } from './routes/checkout/promotions';
import { settingsRoutes } from './routes/site/settings';
import { shelfRoutes } from './routes/catalogue/browsing';
import { shareRoutes } from './routes/catalogue/sharing';
import { taxRoutes } from './routes/books/tax-rates';
import { ticketRoutes } from './routes/people/tickets';
import { wishlistRoutes } from './routes/checkout/wishlist';
import { createServer, type Api } from './platform/http';

const ROUTES: ((app: Api, shop: Shop) => void | Promise<void>)[] = [
  referenceRoutes,
  healthRoutes,
  authRoutes,
  recoveryRoutes,
  ssoRoutes,
  userRoutes,
  addressRoutes,
  settingsRoutes,
  shelfRoutes,
  shareRoutes,
  productRoutes,
  categoryRoutes,
  addOnRoutes,
  mediaRoutes,
  colourRoutes,
  importRoutes,
  lotRoutes,
  feedRoutes,
  cartRoutes,
  wishlistRoutes,
  checkoutRoutes,
  shopperOrderRoutes,
  orderListRoutes,
  staffOrderRoutes,
  paymentRoutes,
  invoiceRoutes,
  couponRoutes,
  saleRoutes,
  taxRoutes,
  mailRoutes,
  reviewRoutes,
  contentRoutes,
  newsletterRoutes,
  ticketRoutes,
  currencyRoutes,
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
    findSession: (token) => findSession(shop.db, token),
  });
  for (const mount of ROUTES) await mount(app, shop);
  // An open socket would keep close() waiting for ever.
  app.addHook('preClose', () => shop.realtime.close());
  shop.realtime.attach(app.server);
  return app;
}
