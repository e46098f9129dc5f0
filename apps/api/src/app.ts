import type { Shop } from './context';
import { findSession } from './modules/accounts';
import { addressRoutes } from './modules/accounts/address-routes';
import { authRoutes } from './modules/accounts/auth-routes';
import { recoveryRoutes } from './modules/accounts/recovery-routes';
import { ssoRoutes } from './modules/accounts/sso-routes';
import { userRoutes } from './modules/accounts/user-routes';
import { addOnRoutes } from './modules/add-ons/routes';
import { cartRoutes } from './modules/cart/routes';
import { categoryRoutes } from './modules/catalog/category-routes';
import { productRoutes } from './modules/catalog/product-routes';
import { colourRoutes } from './modules/colours/routes';
import { contentRoutes } from './modules/content/routes';
import { couponRoutes } from './modules/coupons/routes';
import { currencyRoutes } from './modules/currencies/routes';
import { feedRoutes } from './modules/feeds/routes';
import { healthRoutes } from './modules/health/routes';
import { importRoutes } from './modules/imports/routes';
import { invoiceRoutes } from './modules/invoices/routes';
import { mailRoutes } from './modules/mail/routes';
import { lotRoutes } from './modules/lots/routes';
import { mediaRoutes } from './modules/media/routes';
import { newsletterRoutes } from './modules/newsletter/routes';
import { checkoutRoutes } from './modules/orders/checkout-routes';
import { orderListRoutes } from './modules/orders/list-routes';
import { shopperOrderRoutes } from './modules/orders/shopper-routes';
import { staffOrderRoutes } from './modules/orders/staff-routes';
import { paymentRoutes } from './modules/payments/routes';
import { referenceRoutes } from './modules/reference/routes';
import { reviewRoutes } from './modules/reviews/routes';
import { saleRoutes } from './modules/sales/routes';
import { settingsRoutes } from './modules/settings/routes';
import { shelfRoutes } from './modules/shelf/routes';
import { shareRoutes } from './modules/shelf/share-routes';
import { taxRoutes } from './modules/tax/routes';
import { ticketRoutes } from './modules/tickets/routes';
import { wishlistRoutes } from './modules/wishlist/routes';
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
