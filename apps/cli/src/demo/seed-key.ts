import type { Seeding } from './seeding';

/** Nobody is given its secret. It only shows how a key is listed. */
export async function seedKey({ admin }: Seeding): Promise<void> {
  if ((await admin.keys.list()).length > 0) return;
  await admin.keys.create({ name: 'Demo order sync', permissions: ['orders'] });
}
