import type { Seeding } from './seeding';

/** One for the seller's own WhatsApp, so that the demo sends nothing. */
export async function seedBroadcast({ admin }: Seeding): Promise<void> {
  const [lot] = (await admin.lots.list()).items;
  if (lot?.status !== 'open' || (await admin.broadcasts.list()).total > 0) return;
  const plan = { subject: { kind: 'lot', id: lot._id }, channel: 'list' } as const;
  if ((await admin.broadcasts.preview(plan)).count > 0)
    await admin.broadcasts.create({ ...plan, notes: { en: 'One of each, so do not wait.' } });
}
