import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';

export type Webhook = 'razorpay' | 'courier' | 'whatsapp';

type Name =
  /** Tells this shop's backups from another's. */
  | 'shop-id'
  /** Tells this database from one that was restored from it elsewhere. */
  | 'installation'
  /** Begins each of the event feed's cursors, and changes at a restore. */
  | 'feed-era'
  /** No staff role counts without a passkey. */
  | 'passkeys-required'
  | 'daily-backup'
  | 'manual-backup'
  /** The bucket was last known to hold all that the shop had. */
  | 'offsite-backup'
  /** Since when that has failed, and why it last did. */
  | 'offsite-failing'
  | 'offsite-warned'
  | 'offsite-thinned'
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
