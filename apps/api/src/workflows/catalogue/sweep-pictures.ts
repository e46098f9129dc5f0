import type { Shop } from '../../context';
import { noteUnused, noteUsed, stemIn } from '../../modules/catalogue/media';
import { unique } from '../../platform/collections';

/** `mentioned` is from a backup that has just been made, which has its own copies of what it needs. */
export async function sweepPictures({ db, media }: Shop, mentioned: Set<string>): Promise<void> {
  const { here, inBucket } = await media.list();
  const unused = unique([...here, ...inBucket]).filter((name) => !mentioned.has(stemIn(name)));
  for (const name of await db.transact((tx) => noteUnused(tx, unused))) {
    await media.remove(name);
    await db.transact((tx) => noteUsed(tx, [name]));
  }
}
