import { moveCart } from '../../modules/checkout/cart';
import { addToWishlist, readWishlist } from '../../modules/checkout/wishlist';
import { isCalledOff, isResale, latestOrdersFor, moveOrders } from '../../modules/orders';
import {
  findUserByProvenPhone,
  giveProvenPhone,
  listAddresses,
  moveAddresses,
  placeOf,
  saveAddress,
  type UserRow,
} from '../../modules/people/accounts';
import { erasePerson } from '../../modules/people/erasures';
import { fromJson, type Tx } from '../../platform/db';

export const ORDERS_LOOKED_AT = 50;
const MOST_ADDRESSES = 5;

/** Anyone can order in another's name, so addresses that were delivered to come first. */
async function bringAddresses(tx: Tx, userId: string, phone: string): Promise<void> {
  const places = new Set((await listAddresses(tx, userId)).map(placeOf));
  const orders = (await latestOrdersFor(tx, phone, ORDERS_LOOKED_AT))
    .filter(
      (order) => order.confirmedAt !== null && !isCalledOff(order) && order.status !== 'refused',
    )
    .filter((order) => !isResale(order))
    .toSorted((a, b) => Number(b.deliveredAt !== null) - Number(a.deliveredAt !== null));
  for (const order of orders) {
    const address = order.address && fromJson(order.address);
    if (!address || places.has(placeOf(address)) || places.size >= MOST_ADDRESSES) continue;
    places.add(placeOf(address));
    await saveAddress(tx, userId, {
      ...address,
      // eslint-disable-next-line pallu/words -- a stored name, which labels and invoices print
      name: order.name || 'Shopper',
      phone: order.phone,
    });
  }
}

async function absorbAccount(tx: Tx, otherId: string, userId: string): Promise<void> {
  await moveOrders(tx, otherId, userId);
  await moveAddresses(tx, otherId, userId);
  await moveCart(tx, otherId, userId);
  await addToWishlist(tx, userId, await readWishlist(tx, otherId));
  await erasePerson(tx, { userIds: [otherId] });
}

/** Makes a proven phone this account's. An account that had no other way in joins it, with all that it holds. */
export async function givePhone(tx: Tx, userId: string, phone: string): Promise<UserRow> {
  await tx.lock(`phone:${phone}`);
  const holder = await findUserByProvenPhone(tx, phone);
  if (holder?.role === 'user' && holder.id !== userId && !holder.email)
    await absorbAccount(tx, holder.id, userId);
  const user = await giveProvenPhone(tx, userId, phone);
  await bringAddresses(tx, userId, phone);
  return user;
}
