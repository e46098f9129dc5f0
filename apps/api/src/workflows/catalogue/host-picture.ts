import type { Shop } from '../../context';
import { readColours, saveColours } from '../../modules/catalogue/colours';
import { mediaNamesIn, noteUsed, type Picture } from '../../modules/site/media';
import { makeVersionsSoon } from './versions-ahead';

/** Stores a prepared picture and notes its colours, for whichever product comes to show it. */
export async function hostPicture(
  shop: Shop,
  picture: Picture,
): Promise<{ url: string; colours: string[] }> {
  const [url, colours] = await Promise.all([
    shop.pictureHost.savePicture(picture),
    readColours(picture.content),
  ]);
  await shop.db.transact(async (tx) => {
    await saveColours(tx, url, colours);
    await noteUsed(tx, mediaNamesIn(url));
    for (const name of mediaNamesIn(url)) await makeVersionsSoon(shop, tx, name);
  });
  return { url, colours };
}
