import { selectAmong, toJson, type Reader, type Tx } from '../../../platform/db';

export async function setHeir(tx: Tx, variantId: string, heirId: string): Promise<void> {
  await tx.updateTable('stockLevels').set({ heirId }).where('variantId', '=', variantId).execute();
}

/** For a variant that gets another SKU now, by which its formers would not be found. */
export async function markNewSku(tx: Tx, variantId: string, formerIds: string[]): Promise<void> {
  await tx
    .updateTable('stockLevels')
    .set({ openedAt: tx.now, formerIds: toJson(formerIds) })
    .where('variantId', '=', variantId)
    .execute();
}

/** By removed or deleted variant: the one whose count has allowed for its pieces. */
export async function readHeirs(
  db: Reader,
  variantIds: string[],
): Promise<Map<string, { id: string; productId: string }>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db
      .selectFrom('stockLevels')
      .innerJoin('variants as former', 'former.id', 'stockLevels.variantId')
      .innerJoin('products as old', 'old.id', 'former.productId')
      .innerJoin('variants as heir', 'heir.id', 'stockLevels.heirId')
      .innerJoin('products', 'products.id', 'heir.productId')
      .select(['variantId', 'heir.id', 'heir.productId'])
      .where('variantId', 'in', batch)
      .where((eb) => eb('former.removedAt', 'is not', null).or('old.status', '=', 'archived'))
      .whereRef('products.unit', '=', 'old.unit'),
  );
  return new Map(rows.map(({ variantId, ...heir }) => [variantId, heir]));
}
