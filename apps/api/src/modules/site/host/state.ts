import { holdsNoPersonalData, type Database, type Reader, type Tx } from '../../../platform/db';

export type Webhook = 'razorpay' | 'courier' | 'whatsapp';

type Name =
  /** Tells this shop's backups from another's. */
  | 'shop-id'
  /** Tells this database from one that was restored from it elsewhere. */
  | 'installation'
  /** Begins each of the event feed's cursors, and changes at a restore. */
  | 'feed-era'
  | 'daily-backup'
  | 'manual-backup'
  /** The bucket was last known to hold all that the shop had. */
  | 'offsite-backup'
  /** Since when that has failed, and why it last did. */
  | 'offsite-failing'
  | 'offsite-thinned'
  | 'failed-sales'
  | 'write-tried'
  /** Somebody has been told of a trouble that still lasts. */
  | `told-${string}`
  | `${Webhook}-webhook`
  | `${Webhook}-webhook-refused`;

interface StateRow {
  name: Name;
  value: string;
  setAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    hostState: StateRow;
  }
}
holdsNoPersonalData('hostState');

export function readHostState(db: Reader, name: Name): Promise<StateRow | undefined> {
  return db.selectFrom('hostState').selectAll().where('name', '=', name).executeTakeFirst();
}

export async function setHostState(tx: Tx, name: Name, value = '', setAt = tx.now): Promise<void> {
  await tx
    .insertInto('hostState')
    .values({ name, value, setAt })
    .onConflict((row) => row.column('name').doUpdateSet({ value, setAt }))
    .execute();
}

export async function clearHostState(tx: Tx, ...names: Name[]): Promise<void> {
  await tx.deleteFrom('hostState').where('name', 'in', names).execute();
}

/** False if it was marked already. */
export async function markTold(tx: Tx, mark: string): Promise<boolean> {
  const added = await tx
    .insertInto('hostState')
    .values({ name: `told-${mark}`, value: '', setAt: tx.now })
    .onConflict((row) => row.column('name').doNothing())
    .returning('name')
    .executeTakeFirst();
  return added !== undefined;
}

/** Those whose marks start so. */
export async function forgetTold(db: Database, start: string): Promise<void> {
  const told = db.selectFrom('hostState').select('name').where('name', 'like', `told-${start}%`);
  const names = (await told.execute()).map(({ name }) => name);
  if (names.length > 0) await db.transact((tx) => clearHostState(tx, ...names));
}
