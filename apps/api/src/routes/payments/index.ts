import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { gatewayRoutes } from './gateway';

export async function paymentRoutes(app: Api, shop: Shop): Promise<void> {
  await gatewayRoutes(app, shop);
}
