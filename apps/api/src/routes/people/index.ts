import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { addressRoutes } from './addresses';
import { authRoutes } from './auth';
import { customerRoutes } from './customers';
import { deviceRoutes } from './devices';
import { failedMailRoutes } from './failed-mail';
import { messageRoutes } from './messages';
import { newsletterRoutes } from './newsletter';
import { pastOrderRoutes } from './past-orders';
import { phoneCodeRoutes } from './phone-codes';
import { recoveryRoutes } from './recovery';
import { reviewRoutes } from './reviews';
import { ssoRoutes } from './sso';
import { staffRoutes } from './staff';
import { ticketRoutes } from './tickets';
import { userRoutes } from './users';
import { whatsAppRoutes } from './whatsapp';

export function peopleRoutes(app: Api, shop: Shop): void {
  authRoutes(app, shop);
  recoveryRoutes(app, shop);
  ssoRoutes(app, shop);
  phoneCodeRoutes(app, shop);
  userRoutes(app, shop);
  staffRoutes(app, shop);
  addressRoutes(app, shop);
  customerRoutes(app, shop);
  pastOrderRoutes(app, shop);
  reviewRoutes(app, shop);
  newsletterRoutes(app, shop);
  ticketRoutes(app, shop);
  failedMailRoutes(app, shop);
  messageRoutes(app, shop);
  whatsAppRoutes(app, shop);
  deviceRoutes(app, shop);
}
