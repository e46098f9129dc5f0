import { holdsNoPersonalData, type Reader, type Tx } from '../../platform/db';

/** Money that the gateway took for a link which the shop no longer has, as after a restore. */
interface StrayPayment {
  /** The gateway's. */
  id: string;
  amount: number;
  doneAt: number | null;
}

declare module '../../platform/db/tables' {
  interface Tables {
    strayPayments: StrayPayment;
  }
}
holdsNoPersonalData('strayPayments');

/** False if it was known already. */
export async function noteStrayPayment(tx: Tx, id: string, amount: number): Promise<boolean> {
  const added = await tx
    .insertInto('strayPayments')
    .values({ id, amount })
    .onConflict((row) => row.column('id').doNothing())
    .returning('id')
    .execute();
  return added.length > 0;
}

export function listStrayPayments(db: Reader): Promise<StrayPayment[]> {
  return db
    .selectFrom('strayPayments')
    .selectAll()
    .where('doneAt', 'is', null)
    .orderBy('id')
    .execute();
}

export async function closeStrayPayment(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('strayPayments').set({ doneAt: tx.now }).where('id', '=', id).execute();
}
