import { DAY } from '@pallu/rules';
import { sql, type Insertable } from 'kysely';
import { holdsPersonalData, selectAmong, type Reader, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';

/** Someone who asked to be told once, of a piece or of a lot. */
export interface WaiterRow {
  id: string;
  productId: string | null;
  /** Without one, any variant of the product will do. */
  variantId: string | null;
  lotId: string | null;
  /** The most exact of those three. */
  subject: string;
  /** A phone in E.164, else an email. */
  key: string;
  email: string;
  locale: string;
  /** The network that asked. */
  ipHash: string | null;
  toldAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    waiters: WaiterRow;
  }
}
holdsPersonalData('waiters', {
  by: { key: ['phones', 'emails'], email: ['emails'] },
  withheld: ['ipHash'],
});

type NewWaiter = Pick<WaiterRow, 'key' | 'email' | 'locale' | 'ipHash'> &
  ({ productId: string; variantId?: string } | { lotId: string });

/** Asking again adds nothing. */
async function insertWaiter(tx: Tx, waiter: Insertable<WaiterRow>): Promise<void> {
  await tx
    .insertInto('waiters')
    .values(waiter)
    .onConflict((row) => row.columns(['subject', 'key']).where('toldAt', 'is', null).doNothing())
    .execute();
}

export function addWaiter(tx: Tx, waiter: NewWaiter): Promise<void> {
  const subject = 'lotId' in waiter ? waiter.lotId : (waiter.variantId ?? waiter.productId);
  return insertWaiter(tx, { ...waiter, subject, id: newId(), createdAt: tx.now });
}

/** In the same place in the line. The row is written anew, since the waiter may have asked again. */
export async function waitAgain(tx: Tx, id: string): Promise<void> {
  const waiter = await tx
    .deleteFrom('waiters')
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (waiter) await insertWaiter(tx, { ...waiter, toldAt: null });
}

const HAS_HAPPENED = sql<boolean>`(
  exists (select 1 from lots where lots.id = waiters.lot_id and opened_at is not null)
  or exists (
    select 1 from products
    join variants on variants.product_id = products.id
    join stock_levels on stock_levels.variant_id = variants.id
    where products.id = waiters.product_id and products.status = 'live' and removed_at is null
      and variants.id = coalesce(waiters.variant_id, variants.id)
      and (counted = 0 or quantity >= coalesce(min_length, 1))))`;

/** Those whose piece can be bought, or whose lot has opened. Whoever asked first comes first. */
export async function readDueWaiters(tx: Tx, limit: number): Promise<WaiterRow[]> {
  await tx.lock('waiters');
  return tx
    .selectFrom('waiters')
    .selectAll()
    .where('toldAt', 'is', null)
    .where(HAS_HAPPENED)
    .orderBy('id')
    .limit(limit)
    .execute();
}

/** Those of these waiters whose piece cannot be bought now. */
export function waitersWithoutPiece(db: Reader, ids: string[]): Promise<{ id: string }[]> {
  return selectAmong(ids, (batch) =>
    db
      .selectFrom('waiters')
      .select('id')
      .where('id', 'in', batch)
      .where((eb) => eb.not(HAS_HAPPENED))
      .orderBy('id'),
  );
}

export async function markTold(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('waiters').set({ toldAt: tx.now }).where('id', '=', id).execute();
}

export async function forgetWaiter(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('waiters').where('id', '=', id).execute();
}

export async function sweepWaiters(tx: Tx): Promise<void> {
  await tx
    .deleteFrom('waiters')
    .where((eb) => eb('toldAt', '<', tx.now - 30 * DAY).or('createdAt', '<', tx.now - 365 * DAY))
    .execute();
}
