import type { Shop } from '../../context';
import { surveyShop } from '../../maintenance/backup';
import {
  isNotedUnused,
  mediaNamesIn,
  noteUnused,
  noteUsed,
  stemIn,
} from '../../modules/site/media';

/** A file that is sent again has a new month in which to be put to use. */
export async function spareUpload({ db }: Shop, stored: string): Promise<string> {
  await db.transact((tx) => noteUsed(tx, mediaNamesIn(stored)));
  return stored;
}

function unmentioned(names: string[], mentioned: Set<string>): string[] {
  return names.filter((name) => !mentioned.has(stemIn(name)));
}

/** `mentioned` is from a backup that has just been made, which has its own copies of what it needs. */
export async function sweepPictures(
  { db, config, media }: Shop,
  mentioned: Set<string>,
): Promise<void> {
  const { here, inBucket } = await media.list();
  const findDue = (stems: Set<string>): Promise<string[]> =>
    db.transact((tx) => noteUnused(tx, unmentioned(here, stems), unmentioned(inBucket, stems)));
  if ((await findDue(mentioned)).length === 0) return;
  // The backup may have taken minutes, in which one of them was put to use again.
  for (const name of await findDue((await surveyShop(db, config)).mentioned)) {
    // A bucket deletes slowly, and meanwhile the same file may have been uploaded again.
    if (!(await isNotedUnused(db, name))) continue;
    await media.remove(name);
    await db.transact((tx) => noteUsed(tx, [name]));
  }
}

/** An erased customer's go at once. Files are named by their content, so one may be a product's too. */
export async function erasePictures({ db, config, media }: Shop, stems: string[]): Promise<void> {
  const { mentioned } = await surveyShop(db, config);
  const { here, inBucket } = await media.list();
  for (const name of unmentioned([...here, ...inBucket], mentioned))
    if (stems.includes(stemIn(name))) await media.remove(name);
}
