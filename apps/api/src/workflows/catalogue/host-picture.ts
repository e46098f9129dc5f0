import type { Shop } from '../../context';
import { readColours, saveColours } from '../../modules/catalogue/colours';
import type { Picture } from '../../modules/catalogue/media';

/** Stores a prepared picture and notes its colours, for whichever product comes to show it. */
export async function hostPicture(
  { db, pictureHost }: Shop,
  picture: Picture,
): Promise<{ url: string; colours: string[] }> {
  const [url, colours] = await Promise.all([
    pictureHost.savePicture(picture),
    readColours(picture.content),
  ]);
  await db.transact((tx) => saveColours(tx, url, colours));
  return { url, colours };
}
