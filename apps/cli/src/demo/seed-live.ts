import type { Seeding } from './seeding';

/** With no claim yet, so that it waits for whoever tries the demo. */
export async function seedLive({ admin }: Seeding): Promise<void> {
  const [lot] = (await admin.lots.list()).items;
  if (lot && (await admin.lives.list()).total === 0)
    await admin.lives.start({ lotId: lot._id, title: 'Demo live' });
}
