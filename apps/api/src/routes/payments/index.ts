import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { gatewayRoutes } from './gateway';

export function paymentRoutes(app: Api, shop: Shop): void {
  gatewayRoutes(app, shop);
}
