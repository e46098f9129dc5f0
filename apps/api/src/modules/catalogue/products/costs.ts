import type { Tx } from '../../../platform/db';
import { PRODUCTS_CHANGED, type VariantRecord } from './records';

/** For locked products. */
export async function setCosts(
  tx: Tx,
  variants: Pick<VariantRecord, 'id' | 'productId' | 'cost'>[],
): Promise<void> {
  for (const { id, cost } of variants)
    await tx.updateTable('variants').set({ cost }).where('id', '=', id).execute();
  tx.markChanged(
    PRODUCTS_CHANGED,
    variants.map(({ productId }) => productId),
  );
}
