import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { documentRoutes } from './documents';
import { earningsRoutes } from './earnings';
import { moneyRoutes } from './money';
import { reportRoutes } from './reports';
import { taxRateRoutes } from './tax-rates';

export function bookRoutes(app: Api, shop: Shop): void {
  documentRoutes(app, shop);
  earningsRoutes(app, shop);
  moneyRoutes(app, shop);
  reportRoutes(app, shop);
  taxRateRoutes(app, shop);
}
