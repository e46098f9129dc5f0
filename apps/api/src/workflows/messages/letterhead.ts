import { basename } from 'node:path';
import { feedPicture, paperAccentOf } from '@pallu/rules';
import type { Shop } from '../../context';
import { readLook } from '../../modules/site/look';
import { toPublicUrl } from '../../modules/site/media';
import { readSettings } from '../../modules/site/settings';

/** For mail. The logo is a JPEG on white, since not every mail program shows WebP. */
export async function readLetterhead({
  db,
  config,
}: Shop): Promise<{ accent: string; logoUrl: string }> {
  const [{ shop }, { theme, accent }] = [await readSettings(db), await readLook(db)];
  return {
    accent: paperAccentOf(theme, accent),
    logoUrl: feedPicture(toPublicUrl(shop.logo, config.apiUrl)),
  };
}

/** For a PDF. Only a logo that the shop keeps itself is printed, and a damaged one never stops an invoice. */
export async function readPrintedLetterhead(
  shop: Shop,
): Promise<{ accent: string; logo?: Buffer }> {
  const { accent, logoUrl } = await readLetterhead(shop);
  const name = basename(logoUrl);
  const version = name.endsWith('.feed.jpg') ? shop.media.versions.read(name) : undefined;
  return { accent, logo: await version?.catch(() => undefined) };
}
