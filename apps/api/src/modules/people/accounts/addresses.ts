import { toFlag, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { NewAddress, SavedAddress } from './schemas';

const MAX_ADDRESSES = 30;

/** The default comes first. Until one is chosen, that is the oldest. */
export async function listAddresses(db: Reader, userId: string): Promise<SavedAddress[]> {
  const rows = await db
    .selectFrom('addresses')
    .select(['id', 'name', 'phone', 'line1', 'line2', 'city', 'state', 'pincode', 'country'])
    .where('userId', '=', userId)
    .orderBy('isDefault', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(({ id, country, ...address }, index) => ({
    _id: id,
    ...address,
    ...(country !== 'IN' && { country }),
    isDefault: index === 0,
  }));
}

/** Adds an address, or with `id` replaces one. */
export async function saveAddress(
  tx: Tx,
  userId: string,
  { isDefault = false, line2 = '', country = 'IN', ...address }: NewAddress,
  id?: string,
): Promise<void> {
  await tx.lock(`addresses:${userId}`);
  const saved = await listAddresses(tx, userId);
  if (id && !saved.some(({ _id }) => _id === id)) throw notFound('Address not found');
  if (!id && saved.length >= MAX_ADDRESSES) {
    throw conflict('too_many', `You can save up to ${MAX_ADDRESSES} addresses. Please remove one.`);
  }
  if (isDefault) {
    await tx.updateTable('addresses').set({ isDefault: 0 }).where('userId', '=', userId).execute();
  }
  const fields = { ...address, line2, country, isDefault: toFlag(isDefault) };
  if (id) await tx.updateTable('addresses').set(fields).where('id', '=', id).execute();
  else
    await tx
      .insertInto('addresses')
      .values({ ...fields, id: newId(), userId, createdAt: tx.now })
      .execute();
}

export async function deleteAddress(tx: Tx, userId: string, id: string): Promise<void> {
  const { numDeletedRows } = await tx
    .deleteFrom('addresses')
    .where('id', '=', id)
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound('Address not found');
}
