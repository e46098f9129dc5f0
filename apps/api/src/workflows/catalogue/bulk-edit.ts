import { msg } from '@pallu/messages';
import { requireCategory } from '../../modules/catalogue/categories';
import {
  changesForOne,
  lockProducts,
  readCollections,
  type BulkChanges,
} from '../../modules/catalogue/products';
import type { Tx } from '../../platform/db';
import { notFound, ShopError } from '../../platform/errors';
import { planUpdate, updateProducts, type Editor } from './save-products';

/** Changes all of the products, or none and names the one that stands in the way. */
export async function bulkEdit(
  tx: Tx,
  editor: Editor,
  ids: string[],
  changes: BulkChanges,
): Promise<number> {
  const products = await lockProducts(tx, ids);
  if (products.length < new Set(ids).size) throw notFound(msg('Product not found'));
  const { categories } = editor;
  const leaveCollection =
    changes.leaveCollection && requireCategory(categories, changes.leaveCollection).name;
  const collections = await readCollections(tx, ids);

  const updates = [];
  for (const saved of products) {
    const listedIn = categories
      .filter(({ id }) => collections.get(saved.id)?.includes(id))
      .map(({ name }) => name);
    const own = changesForOne({ ...changes, leaveCollection }, saved, listedIn);
    try {
      updates.push(await planUpdate(tx, editor, saved, own));
    } catch (error) {
      if (!(error instanceof ShopError)) throw error;
      throw new ShopError(error.status, error.code, `${saved.name}: ${error.message}`, {
        productId: saved.id,
      });
    }
  }
  await updateProducts(tx, editor, updates);
  return updates.length;
}
