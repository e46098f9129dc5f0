import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { orderListRoutes } from './lists';
import { shopperOrderRoutes } from './shopper';
import { staffOrderRoutes } from './staff';

export function orderRoutes(app: Api, shop: Shop): void {
  shopperOrderRoutes(app, shop);
  orderListRoutes(app, shop);
  staffOrderRoutes(app, shop);
}
