import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { gatewayRoutes } from './gateway';
import { proofRoutes } from './proof';

export function paymentRoutes(app: Api, shop: Shop): void {
  gatewayRoutes(app, shop);
  proofRoutes(app, shop);
}
