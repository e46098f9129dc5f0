import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { connectionRoutes } from './connections';
import { contentRoutes } from './content';
import { healthRoutes } from './health';
import { homeRoutes } from './home';
import { lookRoutes } from './look';
import { redirectRoutes } from './redirects';
import { referenceRoutes } from './reference';
import { settingsRoutes } from './settings';
import { translateAnswers, translationRoutes } from './translations';

export function siteRoutes(app: Api, shop: Shop): void {
  translateAnswers(app, shop);
  referenceRoutes(app, shop);
  healthRoutes(app, shop);
  connectionRoutes(app, shop);
  settingsRoutes(app, shop);
  contentRoutes(app, shop);
  lookRoutes(app, shop);
  homeRoutes(app, shop);
  redirectRoutes(app, shop);
  translationRoutes(app, shop);
}
