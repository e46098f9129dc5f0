import { fromJson, toJson, type Tx } from '../../../platform/db';
import { listAddOns } from './store';

/** Makes each of these products carry exactly the add-ons given for it, besides its category's. */
export async function attachAddOns(
  tx: Tx,
  addOnIdsByProduct: Map<string, string[]>,
): Promise<void> {
  if (addOnIdsByProduct.size === 0) return;
  for (const { id, productIds } of await listAddOns(tx)) {
    const attached = new Set(fromJson(productIds));
    for (const [productId, addOnIds] of addOnIdsByProduct) {
      if (addOnIds.includes(id)) attached.add(productId);
      else attached.delete(productId);
    }
    const after = toJson([...attached]);
    if (after !== productIds)
      await tx.updateTable('addOns').set({ productIds: after }).where('id', '=', id).execute();
  }
}

export async function copyAddOns(
  tx: Tx,
  fromProductId: string,
  toProductId: string,
): Promise<void> {
  const own = (await listAddOns(tx)).filter(({ productIds }) =>
    fromJson(productIds).includes(fromProductId),
  );
  await attachAddOns(tx, new Map([[toProductId, own.map(({ id }) => id)]]));
}
