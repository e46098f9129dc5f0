import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { bookingRoutes } from './bookings';
import { courierCashRoutes } from './courier-cash';
import { todayRoutes } from './today';

export function shippingRoutes(app: Api, shop: Shop): void {
  todayRoutes(app, shop);
  bookingRoutes(app, shop);
  courierCashRoutes(app, shop);
}
