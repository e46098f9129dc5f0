import { createAdminClient } from '@pallu/sdk/admin';
import { seedLook } from './seed-look';
import { seedCustomers } from './seed-customers';
import { seedLot } from './seed-lot';
import { seedAddOns, seedCoupon, seedPromotion } from './seed-offers';
import { seedOrders } from './seed-orders';
import { seedProducts } from './seed-products';
import { seedShopfront } from './seed-shopfront';
import { readerOf, type Seeding } from './seeding';

interface SeedOptions {
  apiUrl: string;
  email: string;
  password: string;
  assetsDir: string;
  onProgress: (message: string) => void;
}

/** Stocks a shop through its API. Each step adds only what is missing, so it can be run again. */
export async function seedDemo({
  apiUrl,
  email,
  password,
  assetsDir,
  onProgress,
}: SeedOptions): Promise<void> {
  const admin = createAdminClient({ apiUrl });
  await admin.auth.login({ email, password });
  const seeding: Seeding = { admin, apiUrl, asset: readerOf(assetsDir), onProgress };
  for (const step of [
    seedShopfront,
    seedLot,
    seedProducts,
    seedLook,
    seedAddOns,
    seedPromotion,
    seedCoupon,
    seedOrders,
    seedCustomers,
  ])
    await step(seeding);
  await admin.auth.logout();
}
