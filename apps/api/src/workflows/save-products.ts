import { removeProductFromCarts } from '../modules/cart';
import {
  insertProducts,
  lockCategories,
  planProduct,
  rewriteProduct,
  type CatalogContext,
  type ProductChanges,
  type ProductPlan,
  type ProductRecord,
} from '../modules/catalog';
import { openStock, setStock, type Cause } from '../modules/inventory';
import { wasEverOrdered } from '../modules/orders';
import { recordPrices } from '../modules/sales';
import { readSettings } from '../modules/settings';
import type { Tx } from '../platform/db';
import { invalid } from '../platform/errors';

/** Who is editing the catalogue and why, with what each edit has to know about the shop. */
export interface Editor extends CatalogContext {
  cause: Cause;
}

/** Call it before locking any product: locks are always taken in that order. */
export async function openEditor(
  tx: Tx,
  apiUrl: string,
  actorId: string,
  reason: 'edit' | 'import' = 'edit',
): Promise<Editor> {
  const categories = await lockCategories(tx);
  const { maxExtraImages } = (await readSettings(tx)).catalog;
  return { apiUrl, categories, maxExtraImages, cause: { reason, actorId } };
}

export async function createProducts(tx: Tx, editor: Editor, plans: ProductPlan[]): Promise<void> {
  await insertProducts(tx, plans);
  const variants = plans.flatMap((plan) => plan.variants.map(({ after }) => after));
  await openStock(tx, variants, editor.cause);
  await recordPrices(tx, variants);
}

/** `saved` must come from `lockProducts`. A refusal is thrown before anything is written. */
export async function updateProduct(
  tx: Tx,
  editor: Editor,
  saved: ProductRecord,
  changes: ProductChanges,
): Promise<void> {
  const plan = planProduct(changes, editor, saved);
  if (plan.columns.unit !== saved.unit) {
    // Its orders count in the old unit, and a cancelled one would put the wrong amount back.
    if (await wasEverOrdered(tx, saved.id)) {
      throw invalid(
        'unit',
        'A product that has been ordered cannot change between pieces and metres. Duplicate it instead.',
      );
    }
    await removeProductFromCarts(tx, saved.id);
  }
  await rewriteProduct(tx, saved, plan);
  const repriced = plan.variants.filter(({ before, after }) => before?.price !== after.price);
  await recordPrices(
    tx,
    repriced.map(({ after }) => after),
  );
  await openStock(
    tx,
    plan.variants.filter(({ before }) => !before).map(({ after }) => after),
    editor.cause,
  );
  for (const { before, after } of plan.variants) {
    if (before) await setStock(tx, after.id, { from: before.stock, to: after.stock }, editor.cause);
  }
}
