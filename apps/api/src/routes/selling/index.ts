import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { livePageRoutes } from './live-pages';
import { liveRoutes } from './lives';

export function sellingRoutes(app: Api, shop: Shop): void {
  liveRoutes(app, shop);
  livePageRoutes(app, shop);
}
