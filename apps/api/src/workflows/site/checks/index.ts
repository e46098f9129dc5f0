import type { Shop } from '../../../context';
import type { Finding } from '../../../modules/site/host';
import { checkBackups, checkDisk, checkProxy, checkUrls } from './machine';
import { checkServices } from './services';
import { checkWebhooks } from './webhooks';

export { tryConnection } from './services';
export { webhookAt } from './webhooks';

export function checkConnections(shop: Shop): Promise<Finding[]> {
  return Promise.all([
    ...checkUrls(shop),
    Promise.resolve(checkProxy(shop)),
    checkDisk(shop),
    checkBackups(shop),
    ...checkServices(shop),
    ...checkWebhooks(shop),
  ]);
}
