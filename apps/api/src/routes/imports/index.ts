import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { fileImportRoutes } from './imports';
import { moveRoutes } from './moves';
import { pastOrderRoutes } from './past-orders';

export function importRoutes(app: Api, shop: Shop): void {
  fileImportRoutes(app, shop);
  moveRoutes(app, shop);
  pastOrderRoutes(app, shop);
}
