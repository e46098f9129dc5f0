import { isSameValue } from '@pallu/rules';
import {
  fromJson,
  holdsPersonalData,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { AddOnChoice } from '../../catalogue/add-ons';
import type { Selection } from './selection';

export interface CartLineRow {
  id: string;
  userId: string;
  productId: string;
  variantId: string;
  addOns: Json<Required<AddOnChoice>[]>;
  quantity: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    cartLines: CartLineRow;
  }
}
holdsPersonalData('cartLines', { by: { userId: ['userIds'] } });

export function readCartLines(db: Reader, userId: string): Promise<CartLineRow[]> {
  return db
    .selectFrom('cartLines')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();
}

function addOnsOf({ addOns }: Selection): CartLineRow['addOns'] {
  return toJson(addOns.map(({ addOn, measurements }) => ({ id: addOn.id, measurements })));
}

/** One line for each variant with each choice of add-ons. */
export function lineFor(selection: Selection, lines: CartLineRow[]): CartLineRow | undefined {
  const addOns = addOnsOf(selection);
  return lines.find((line) => line.variantId === selection.variant.id && line.addOns === addOns);
}

export async function insertLine(tx: Tx, userId: string, selection: Selection): Promise<void> {
  const { product, variant, quantity } = selection;
  await tx
    .insertInto('cartLines')
    .values({
      id: newId(),
      userId,
      productId: product.id,
      variantId: variant.id,
      addOns: addOnsOf(selection),
      quantity,
    })
    .execute();
}

export async function setLineQuantity(tx: Tx, id: string, quantity: number): Promise<void> {
  if (quantity > 0)
    await tx.updateTable('cartLines').set({ quantity }).where('id', '=', id).execute();
  else await tx.deleteFrom('cartLines').where('id', '=', id).execute();
}

export async function clearCart(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('cartLines').where('userId', '=', userId).execute();
}

/** Removes what an order bought, and leaves any other length, finish or piece. */
export async function removeBoughtLines(
  tx: Tx,
  userId: string,
  bought: { variantId: string | null; quantity: number; addOns: object[] }[],
): Promise<void> {
  for (const { id, variantId, quantity, addOns } of await readCartLines(tx, userId)) {
    const line = { variantId, quantity, addOns: fromJson(addOns) };
    if (bought.some((each) => isSameValue(each, line))) await setLineQuantity(tx, id, 0);
  }
}

export async function removeProductFromCarts(tx: Tx, productId: string): Promise<void> {
  await tx.deleteFrom('cartLines').where('productId', '=', productId).execute();
}

/** Gives one account's lines to another, but for the variants that it has. */
export async function moveCart(tx: Tx, fromId: string, userId: string): Promise<void> {
  await tx.lock(`cart:${userId}`);
  const own = tx.selectFrom('cartLines').select('variantId').where('userId', '=', userId);
  await tx
    .updateTable('cartLines')
    .set({ userId })
    .where('userId', '=', fromId)
    .where('variantId', 'not in', own)
    .execute();
}
