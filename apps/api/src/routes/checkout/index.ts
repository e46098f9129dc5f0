import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { cartRoutes } from './cart';
import { couponRoutes } from './coupons';
import { currencyRoutes } from './currencies';
import { orderingRoutes } from './ordering';
import { placeRoutes } from './places';
import { promotionRoutes } from './promotions';
import { wishlistRoutes } from './wishlist';

export function checkoutRoutes(app: Api, shop: Shop): void {
  cartRoutes(app, shop);
  wishlistRoutes(app, shop);
  orderingRoutes(app, shop);
  placeRoutes(app, shop);
  couponRoutes(app, shop);
  promotionRoutes(app, shop);
  currencyRoutes(app, shop);
}
