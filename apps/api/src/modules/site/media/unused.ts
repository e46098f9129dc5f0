import { DAY } from '@pallu/rules';
import {
  holdsNoPersonalData,
  insertAll,
  selectAmong,
  type Reader,
  type Tx,
} from '../../../platform/db';
import type { Job } from '../../../platform/jobs';

/** Time for a form that was left open, and for a change of mind. */
const GRACE = 30 * DAY;

declare module '../../../platform/db/tables' {
  interface Tables {
    unusedPictures: { name: string; since: number };
  }
}
holdsNoPersonalData('unusedPictures');

export async function noteUsed(tx: Tx, names: string[]): Promise<void> {
  await selectAmong(names, (batch) => tx.deleteFrom('unusedPictures').where('name', 'in', batch));
}

export async function isNotedUnused(db: Reader, name: string): Promise<boolean> {
  const noted = db.selectFrom('unusedPictures').select('name').where('name', '=', name);
  return (await noted.executeTakeFirst()) !== undefined;
}

/**
 * Takes the files that nothing uses now, and gives those that nothing has used for a month. The month
 * starts only on a machine that has the file: one that is merely in the bucket may be another shop's.
 */
export async function noteUnused(tx: Tx, here: string[], inBucket: string[]): Promise<string[]> {
  await tx.lock('unused-pictures');
  const unused = new Set([...here, ...inBucket]);
  const noted = await tx.selectFrom('unusedPictures').selectAll().execute();
  const known = new Set(noted.map(({ name }) => name));
  await noteUsed(
    tx,
    [...known].filter((name) => !unused.has(name)),
  );
  await insertAll(
    tx,
    'unusedPictures',
    here.flatMap((name) => (known.has(name) ? [] : { name, since: tx.now })),
  );
  return noted.flatMap(({ name, since }) =>
    unused.has(name) && since <= tx.now - GRACE ? name : [],
  );
}

export const erasePicturesJob: Job<{ stems: string[] }> = {
  kind: 'erase-pictures',
  maxAttempts: Infinity,
};
