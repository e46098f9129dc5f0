import { msg, type Phrase } from '@pallu/messages';
import {
  createCategory,
  FALLBACK_CATEGORY,
  findCategory,
  lockCategories,
} from '../../modules/catalogue/categories';
import { followPictures } from '../../modules/catalogue/colours';
import { setWaiting } from '../../modules/catalogue/lots';
import {
  findSkuClash,
  insertProducts,
  planProduct,
  rewriteProducts,
  type CatalogContext,
  type ProductChanges,
  type ProductPlan,
  type ProductRecord,
  type ProductUpdate,
} from '../../modules/catalogue/products';
import { recordPrices } from '../../modules/catalogue/promotions';
import {
  openStock,
  readAtStalls,
  setShortfall,
  setStock,
  type Cause,
} from '../../modules/catalogue/stock';
import { removeProductFromCarts } from '../../modules/checkout/cart';
import { formatPaise, noteSkuChanges, wasEverOrdered } from '../../modules/orders';
import { recordActivity } from '../../modules/people/activity';
import { readSettings } from '../../modules/site/settings';
import type { Reader, Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';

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

/** For a product that is restored after its own category was deleted. It is made if need be. */
export async function fallbackCategory(tx: Tx, { categories }: Editor): Promise<string> {
  if (!findCategory(categories, FALLBACK_CATEGORY))
    categories.push(await createCategory(tx, FALLBACK_CATEGORY, ''));
  return FALLBACK_CATEGORY;
}

export async function createProducts(tx: Tx, editor: Editor, plans: ProductPlan[]): Promise<void> {
  const clash = await findSkuClash(
    tx,
    plans.map((plan) => ({ plan })),
  );
  if (clash) throw clash;
  await followPictures(
    tx,
    plans.map(({ columns }) => ({ after: columns })),
  );
  await insertProducts(tx, plans);
  const variants = plans.flatMap((plan) => plan.variants.map(({ after }) => after));
  await openStock(tx, variants, editor.cause);
  await recordPrices(tx, variants);
}

/** Checks an edit and writes nothing. To be written, `saved` must come from `lockProducts`. */
export async function planUpdate(
  db: Reader,
  context: CatalogContext,
  saved: ProductRecord,
  changes: ProductChanges,
): Promise<ProductUpdate> {
  const plan = planProduct(changes, context, saved);
  // Its orders count in the old unit, and a cancelled one would put the wrong amount back.
  if (plan.columns.unit !== saved.unit && (await wasEverOrdered(db, saved.id))) {
    throw invalid(
      'unit',
      msg(
        'A product that has been ordered cannot change between pieces and metres. Duplicate it instead.',
      ),
    );
  }
  if (plan.columns.unit !== saved.unit && (await readAtStalls(db, [saved.id])).size > 0)
    throw invalid('unit', msg('{name} is booked, or at a stall.', { name: saved.name }));
  const clash = await findSkuClash(db, [{ saved, plan }]);
  if (clash) throw clash;
  return { saved, plan };
}

function wordPriceChanges({ saved, plan }: ProductUpdate): Phrase[] {
  return plan.variants.flatMap(({ before, after }) => {
    if (!before || before.price === after.price) return [];
    const name = `${saved.name}${after.title && `, ${after.title}`} (${saved.code})`;
    return msg('Changed {name} from {before} to {after}', {
      name,
      before: formatPaise(before.price),
      after: formatPaise(after.price),
    });
  });
}

export async function updateProducts(
  tx: Tx,
  { cause }: Editor,
  updates: ProductUpdate[],
): Promise<void> {
  for (const { saved, plan } of updates) {
    if (plan.columns.unit !== saved.unit) await removeProductFromCarts(tx, saved.id);
  }
  await followPictures(
    tx,
    updates.map(({ saved, plan }) => ({ before: saved, after: plan.columns })),
  );
  const withNewSku = updates.flatMap(({ saved, plan }) => {
    const product = { ...saved, variants: plan.variants.map(({ after }) => after) };
    return plan.variants.flatMap(({ before, after }) =>
      before && before.sku !== after.sku ? { saved: before, product } : [],
    );
  });
  await noteSkuChanges(tx, withNewSku);
  await rewriteProducts(tx, updates);
  // Once she has shown or hidden a piece herself, its lot no longer decides.
  const decided = updates.filter(({ saved, plan }) => saved.status !== plan.columns.status);
  await setWaiting(
    tx,
    decided.map(({ saved }) => saved.id),
    false,
  );
  const variants = updates.flatMap(({ plan }) => plan.variants);
  await recordPrices(
    tx,
    variants.flatMap(({ before, after }) => (before?.price === after.price ? [] : after)),
  );
  await recordActivity(tx, cause.actorId, 'price', updates.flatMap(wordPriceChanges));
  await openStock(
    tx,
    variants.flatMap(({ before, after }) => (before ? [] : after)),
    cause,
  );
  const recounts = variants.flatMap(({ before, after }) =>
    before ? { variantId: after.id, from: before.stock, to: after.stock } : [],
  );
  await setStock(tx, recounts, cause);
  for (const { before, after } of variants)
    if (before && before.shortfall !== after.shortfall)
      await setShortfall(tx, after.id, after.shortfall);
}
