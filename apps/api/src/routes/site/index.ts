import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { contentRoutes } from './content';
import { healthRoutes } from './health';
import { referenceRoutes } from './reference';
import { settingsRoutes } from './settings';

export function siteRoutes(app: Api, shop: Shop): void {
  referenceRoutes(app);
  healthRoutes(app, shop);
  settingsRoutes(app, shop);
  contentRoutes(app, shop);
}
