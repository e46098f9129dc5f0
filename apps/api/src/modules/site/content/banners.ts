import { msg } from '@pallu/messages';
import { z } from 'zod';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { invalid, notFound } from '../../../platform/errors';
import { linkSchema, text } from '../../../platform/http';
import { toPublicUrl, toStoredUrl } from '../media';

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

export const bannerChangesSchema = z
  .object({
    imageUrl: linkSchema,
    mobileImageUrl: linkSchema,
    heading: text(120),
    subtext: text(240),
    link: linkSchema,
  })
  .partial();

/** Whatever is left out keeps its value, so words can change without sending pictures again. */
export async function saveBanner(
  tx: Tx,
  slot: Slot,
  edit: Edit<z.output<typeof bannerChangesSchema>>,
  apiUrl: string,
): Promise<void> {
  await tx.lock('banners');
  const saved = (await listBanners(tx, apiUrl)).find(({ carouselId }) => carouselId === slot);
  const changes = saved ? mergeEdit(bannerChangesSchema, edit, saved) : edit;
  const value = (field: keyof typeof bannerChangesSchema.shape): string =>
    changes[field] ?? saved?.[field] ?? '';
  const fields = {
    image: toStoredUrl(value('imageUrl'), apiUrl),
    mobileImage: toStoredUrl(value('mobileImageUrl'), apiUrl),
    heading: value('heading'),
    subtext: value('subtext'),
    link: value('link'),
  };
  if (!fields.image)
    throw edit.seen
      ? notFound(msg('This banner has been deleted. Choose a picture to add it again.'))
      : invalid('image', msg('Please upload an image'));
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
  if (numDeletedRows === 0n) throw notFound(msg('This slot has no banner.'));
}
