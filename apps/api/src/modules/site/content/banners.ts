import { z } from 'zod';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';
import { invalid, notFound } from '../../../platform/errors';
import { toPublicUrl } from '../media';

export const slotSchema = z.enum(['carousel1', 'carousel2', 'carousel3']);
type Slot = z.output<typeof slotSchema>;

interface BannerRow {
  slot: Slot;
  image: string;
  mobileImage: string;
  heading: string;
  subtext: string;
  link: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    banners: BannerRow;
  }
}
holdsNoPersonalData('banners');

export const bannerSchema = z
  .object({
    carouselId: slotSchema,
    imageUrl: z.string(),
    mobileImageUrl: z.string().describe('Empty when phones use `imageUrl` too'),
    heading: z.string(),
    subtext: z.string(),
    link: z.string(),
  })
  .meta({ id: 'Banner' });

export async function listBanners(
  db: Reader,
  apiUrl: string,
): Promise<z.output<typeof bannerSchema>[]> {
  const rows = await db.selectFrom('banners').selectAll().orderBy('slot').execute();
  return rows.map(({ slot, image, mobileImage, ...words }) => ({
    carouselId: slot,
    imageUrl: toPublicUrl(image, apiUrl),
    mobileImageUrl: toPublicUrl(mobileImage, apiUrl),
    ...words,
  }));
}

/** Whatever is left out keeps its value, so words can change without sending pictures again. */
export async function saveBanner(tx: Tx, slot: Slot, changes: Partial<BannerRow>): Promise<void> {
  await tx.lock('banners');
  const saved = await tx
    .selectFrom('banners')
    .selectAll()
    .where('slot', '=', slot)
    .executeTakeFirst();
  const value = (field: keyof BannerRow): string => changes[field] ?? saved?.[field] ?? '';
  const fields = {
    image: value('image'),
    mobileImage: value('mobileImage'),
    heading: value('heading'),
    subtext: value('subtext'),
    link: value('link'),
  };
  if (!fields.image) throw invalid('image', 'Please upload an image');
  await tx
    .insertInto('banners')
    .values({ slot, ...fields })
    .onConflict((row) => row.column('slot').doUpdateSet(fields))
    .execute();
}

export async function deleteBanner(tx: Tx, slot: Slot): Promise<void> {
  const { numDeletedRows } = await tx
    .deleteFrom('banners')
    .where('slot', '=', slot)
    .executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound('This slot has no banner.');
}
