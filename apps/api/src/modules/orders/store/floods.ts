import { DAY } from '@pallu/rules';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';

/** A network whose unproven buyers hold many unpaid pieces. */
interface FloodRow {
  ipHash: string;
  noticedAt: number;
  /** Set when the seller cancels its orders: until then it must pay online. */
  closedUntil: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    floods: FloodRow;
  }
}
holdsNoPersonalData('floods');

/** True once a day for each network, when the seller should be told. */
export async function noticeFlood(tx: Tx, ipHash: string): Promise<boolean> {
  const written = await tx
    .insertInto('floods')
    .values({ ipHash, noticedAt: tx.now })
    .onConflict((row) =>
      row
        .column('ipHash')
        .doUpdateSet({ noticedAt: tx.now })
        .where('floods.noticedAt', '<=', tx.now - DAY),
    )
    .returning('ipHash')
    .execute();
  return written.length > 0;
}

export function listFloods(db: Reader): Promise<FloodRow[]> {
  return db.selectFrom('floods').selectAll().orderBy('noticedAt', 'desc').limit(50).execute();
}

/** A day, and no longer, since honest shoppers may share the network. */
export async function closeNetwork(tx: Tx, ipHash: string): Promise<void> {
  await tx
    .updateTable('floods')
    .set({ closedUntil: tx.now + DAY })
    .where('ipHash', '=', ipHash)
    .execute();
}

export async function dismissFlood(tx: Tx, ipHash: string): Promise<void> {
  await tx.deleteFrom('floods').where('ipHash', '=', ipHash).execute();
}

/** Once it holds nothing and is open again, a network is forgotten. */
export async function sweepFloods(tx: Tx): Promise<void> {
  // An order that is called off keeps its network for a while, for the messages that it causes.
  await tx
    .updateTable('orders')
    .set({ ipHash: '' })
    .where('ipHash', '>', '')
    .where('status', 'in', ['cancelled', 'expired'])
    .where('createdAt', '<', tx.now - DAY)
    .execute();
  await tx
    .deleteFrom('floods')
    .where('noticedAt', '<', tx.now - DAY)
    .where((eb) => eb('closedUntil', 'is', null).or('closedUntil', '<', tx.now))
    .where(
      'ipHash',
      'not in',
      tx
        .selectFrom('orders')
        .select('ipHash')
        .where('ipHash', '>', '')
        .$castTo<{ ipHash: string }>(),
    )
    .execute();
}
