import type { Shop } from '../../../context';
import { TROUBLES, type Finding } from '../../../modules/site/host';
import { checkProxy, checkUrls } from './machine';
import { checkServices } from './services';
import { checkWebhooks } from './webhooks';

export { webhookAt } from './webhooks';

export function checkConnections(shop: Shop): Promise<Finding[]> {
  return Promise.all([
    ...checkUrls(shop),
    Promise.resolve(checkProxy(shop)),
    ...TROUBLES.map((trouble) => shop.watch.check(trouble)),
    ...checkServices(shop),
    ...checkWebhooks(shop),
  ]);
}
