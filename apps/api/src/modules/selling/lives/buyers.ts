import { msg } from '@pallu/messages';
import type { Reader, Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { BuyerRow } from './tables';

type NewBuyer = Omit<BuyerRow, 'id' | 'orderId'>;

/** Every claim of hers begins here, so that she never gets two open orders at once. */
export async function lockBuyer(tx: Tx, liveId: string, id: string): Promise<BuyerRow> {
  const buyer = await tx
    .selectFrom('liveBuyers')
    .selectAll()
    .where((eb) => eb.and({ id, liveId }))
    .where('name', '<>', '')
    .forUpdate()
    .executeTakeFirst();
  if (!buyer) throw notFound(msg('Customer not found'));
  return buyer;
}

/** Her latest row in any live. */
export function findVisitor(
  db: Reader,
  keyHash: string,
  liveId?: string,
): Promise<BuyerRow | undefined> {
  return db
    .selectFrom('liveBuyers')
    .selectAll()
    .where((eb) => eb.and({ keyHash, liveId }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Staff's word is never matched with a visitor's: anyone can type a name and a phone on the page. */
async function findNamed(
  db: Reader,
  { liveId, name, phone }: NewBuyer,
): Promise<BuyerRow | undefined> {
  const alike = await db
    .selectFrom('liveBuyers')
    .selectAll()
    .where((eb) => eb.and({ liveId, phone }))
    .where('keyHash', 'is', null)
    .execute();
  return alike.find((buyer) => phone !== '' || buyer.name.toLowerCase() === name.toLowerCase());
}

/** Finds or makes her, and locks her. A visitor keeps the order that she had in an earlier live. */
export async function buyerFor(tx: Tx, wanted: NewBuyer): Promise<BuyerRow> {
  const { liveId, keyHash, name, phone } = wanted;
  await tx.lock(`live-buyer:${keyHash ?? (phone || name.toLowerCase())}`);
  const known = keyHash ? await findVisitor(tx, keyHash, liveId) : await findNamed(tx, wanted);
  if (known) return lockBuyer(tx, liveId, known.id);
  const orderId = (keyHash && (await findVisitor(tx, keyHash))?.orderId) ?? null;
  return tx
    .insertInto('liveBuyers')
    .values({ ...wanted, id: newId(), orderId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** An order that staff have given another name and phone is no longer the bill of those who booked on it. */
export async function leaveOrder(
  tx: Tx,
  { id, name, phone }: { id: string; name: string; phone: string },
): Promise<void> {
  const merged = await tx.selectFrom('orders').select('id').where('mergedInto', '=', id).execute();
  await tx
    .updateTable('liveBuyers')
    .set({ orderId: null })
    .where('orderId', 'in', [id, ...merged.map((order) => order.id)])
    .where('name', '<>', name)
    .where('phone', 'not in', ['', phone])
    .execute();
}

export async function isClaimOf(db: Reader, buyerId: string, lineId = ''): Promise<boolean> {
  const claim = await db
    .selectFrom('liveClaims')
    .select('id')
    .where('lineId', '=', lineId)
    .where('buyerId', '=', buyerId)
    .executeTakeFirst();
  return claim !== undefined;
}

export async function noteOrder(tx: Tx, buyerId: string, orderId: string): Promise<void> {
  await tx.updateTable('liveBuyers').set({ orderId }).where('id', '=', buyerId).execute();
}
