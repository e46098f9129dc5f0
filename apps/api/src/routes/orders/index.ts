import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { cashOnDeliveryRoutes } from './cash-on-delivery';
import { orderChangeRoutes } from './changes';
import { followingUpRoutes } from './following-up';
import { orderListRoutes } from './lists';
import { mergingRoutes } from './merging';
import { orderMoneyRoutes } from './money';
import { proofRoutes } from './proof';
import { shopperOrderRoutes } from './shopper';
import { staffOrderRoutes } from './staff';

export function orderRoutes(app: Api, shop: Shop): void {
  shopperOrderRoutes(app, shop);
  orderListRoutes(app, shop);
  staffOrderRoutes(app, shop);
  orderChangeRoutes(app, shop);
  mergingRoutes(app, shop);
  orderMoneyRoutes(app, shop);
  cashOnDeliveryRoutes(app, shop);
  followingUpRoutes(app, shop);
  proofRoutes(app, shop);
}
