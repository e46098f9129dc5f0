import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { counterRoutes } from './counter';
import { livePageRoutes } from './live-pages';
import { liveRoutes } from './lives';
import { tagRoutes } from './tags';

export function sellingRoutes(app: Api, shop: Shop): void {
  liveRoutes(app, shop);
  livePageRoutes(app, shop);
  counterRoutes(app, shop);
  tagRoutes(app, shop);
}
