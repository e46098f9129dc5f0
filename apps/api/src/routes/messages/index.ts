import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { broadcastRoutes } from './broadcasts';
import { deviceRoutes } from './devices';
import { failedMailRoutes } from './failed-mail';
import { eventFeedRoutes } from './feed';
import { outboxRoutes } from './messages';
import { webhookRoutes } from './webhooks';
import { whatsAppRoutes } from './whatsapp';

export function messageRoutes(app: Api, shop: Shop): void {
  failedMailRoutes(app, shop);
  outboxRoutes(app, shop);
  whatsAppRoutes(app, shop);
  broadcastRoutes(app, shop);
  deviceRoutes(app, shop);
  eventFeedRoutes(app, shop);
  webhookRoutes(app, shop);
}
