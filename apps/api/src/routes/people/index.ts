import type { Shop } from '../../context';
import type { Api } from '../../platform/http';
import { addressRoutes } from './addresses';
import { authRoutes } from './auth';
import { creditRoutes } from './credit';
import { customerRoutes } from './customers';
import { keyRoutes } from './keys';
import { newsletterRoutes } from './newsletter';
import { passkeyRoutes } from './passkeys';
import { phoneCodeRoutes } from './phone-codes';
import { recoveryRoutes } from './recovery';
import { resellerRoutes } from './resellers';
import { reviewRoutes } from './reviews';
import { ssoRoutes } from './sso';
import { staffRoutes } from './staff';
import { ticketRoutes } from './tickets';
import { userRoutes } from './users';

export function peopleRoutes(app: Api, shop: Shop): void {
  authRoutes(app, shop);
  recoveryRoutes(app, shop);
  ssoRoutes(app, shop);
  phoneCodeRoutes(app, shop);
  passkeyRoutes(app, shop);
  userRoutes(app, shop);
  staffRoutes(app, shop);
  keyRoutes(app, shop);
  addressRoutes(app, shop);
  creditRoutes(app, shop);
  customerRoutes(app, shop);
  resellerRoutes(app, shop);
  reviewRoutes(app, shop);
  newsletterRoutes(app, shop);
  ticketRoutes(app, shop);
}
