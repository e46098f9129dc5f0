import { msg } from '@pallu/messages';
import { fromJson, toFlag, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { Address } from '../../site/places';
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
  if (id && !saved.some(({ _id }) => _id === id)) throw notFound(msg('Address not found'));
  if (!id && saved.length >= MAX_ADDRESSES) {
    throw conflict(
      'too_many',
      msg('You can save up to {maxAddresses} addresses. Please remove one.', {
        maxAddresses: MAX_ADDRESSES,
      }),
    );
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
  if (numDeletedRows === 0n) throw notFound(msg('Address not found'));
}

/** The same for two spellings of one address. */
export function placeOf({ line1, pincode }: Pick<Address, 'line1' | 'pincode'>): string {
  return `${line1.toLowerCase()} ${pincode}`;
}

/** Gives one account's addresses to another, but for those that it has. Its own default stays. */
export async function moveAddresses(tx: Tx, fromId: string, userId: string): Promise<void> {
  await tx.lock(`addresses:${userId}`);
  const saved = await listAddresses(tx, userId);
  const places = new Set(saved.map(placeOf));
  const moved = (await listAddresses(tx, fromId)).filter((each) => !places.has(placeOf(each)));
  const first = saved[0] ?? moved[0];
  for (const { _id } of [...saved, ...moved])
    await tx
      .updateTable('addresses')
      .set({ userId, isDefault: toFlag(_id === first?._id) })
      .where('id', '=', _id)
      .execute();
}

/** What a stranger may have left in an account, for its owner's next order to go there. */
export async function forgetUnusedAddresses(tx: Tx, userId: string): Promise<void> {
  const delivered = await tx
    .selectFrom('orders')
    .select('address')
    .where('userId', '=', userId)
    .where('deliveredAt', 'is not', null)
    .execute();
  const used = delivered.flatMap(({ address }) => (address ? placeOf(fromJson(address)) : []));
  for (const address of await listAddresses(tx, userId))
    if (!used.includes(placeOf(address))) await deleteAddress(tx, userId, address._id);
}
