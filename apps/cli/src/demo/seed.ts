import { createAdminClient } from '@pallu/sdk/admin';
import { seedBroadcast } from './seed-broadcast';
import { seedLook } from './seed-look';
import { seedCustomers } from './seed-customers';
import { seedHistory } from './seed-history';
import { seedKey } from './seed-key';
import { seedLanguages } from './seed-languages';
import { seedLive } from './seed-live';
import { seedLot } from './seed-lot';
import { seedMove } from './seed-move';
import { seedAddOns, seedCoupon, seedPromotion } from './seed-offers';
import { seedOrders } from './seed-orders';
import { FIRST_LISTED, seedProducts } from './seed-products';
import { seedReseller } from './seed-reseller';
import { seedShopfront } from './seed-shopfront';
import { seedTrade } from './seed-trade';
import { readerOf, type Seeding } from './seeding';

/** What the shop had done before today. Nobody is to be told of it. */
export const PAST = [seedShopfront, seedLot, seedProducts, seedHistory];

export const PRESENT = [
  seedLook,
  seedAddOns,
  seedPromotion,
  seedCoupon,
  seedOrders,
  seedCustomers,
  seedTrade,
  seedReseller,
  seedMove,
  seedLanguages,
  seedBroadcast,
  seedLive,
  seedKey,
];

interface SeedOptions extends Pick<Seeding, 'apiUrl' | 'goBack' | 'onProgress'> {
  email: string;
  password: string;
  assetsDir: string;
}

/** Stocks a shop through its API. Each step adds only what is missing, so it can be run again. */
export async function seedDemo(
  steps: ((seeding: Seeding) => Promise<void>)[],
  { email, password, assetsDir, ...options }: SeedOptions,
): Promise<void> {
  const admin = createAdminClient({ apiUrl: options.apiUrl });
  await admin.auth.login({ email, password });
  options.goBack(FIRST_LISTED);
  for (const step of steps) await step({ ...options, admin, asset: readerOf(assetsDir) });
  await admin.auth.logout();
}
