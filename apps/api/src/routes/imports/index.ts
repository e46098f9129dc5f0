import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { fileImportRoutes } from './imports';
import { importJobRoutes } from './import-jobs';
import { pastOrderRoutes } from './past-orders';

export function importRoutes(app: Api, shop: Shop): void {
  fileImportRoutes(app, shop);
  importJobRoutes(app, shop);
  pastOrderRoutes(app, shop);
}
