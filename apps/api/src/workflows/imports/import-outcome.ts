import { isDeepStrictEqual } from 'node:util';
import { msg } from '@pallu/messages';
import { fromStoredQuantity, toRupees } from '@pallu/rules';
import { count, type Outcome, type ProductImport } from '../../modules/imports/products';
import { toPublicUrl } from '../../modules/site/media';
import { sum } from '../../platform/collections';
import type { Accepted, BatchPlan } from './import-plan';

export function isUnchanged({ saved, plan, addOnIds }: Accepted): boolean {
  return (
    saved !== undefined &&
    !(plan.slug ?? plan.collectionIds ?? addOnIds) &&
    isDeepStrictEqual(saved, {
      ...saved,
      ...plan.columns,
      variants: plan.variants.map(({ after }) => after),
    })
  );
}

function toCard(
  { rows, saved, plan }: Accepted,
  { categories }: BatchPlan,
  apiUrl: string,
): ProductImport['products'][number] {
  const { name, categoryId, status, unit, image } = plan.columns;
  const variants = plan.variants.map(({ after }) => after);
  const { price, listPrice } = variants.reduce((best, each) =>
    each.price < best.price ? each : best,
  );
  return {
    row: rows[0].number,
    sourceKey: plan.sourceKey,
    action: saved ? 'update' : 'create',
    name,
    category: categories.find(({ id }) => id === categoryId)?.name ?? '',
    price: toRupees(price),
    listPrice: listPrice && listPrice > price ? toRupees(listPrice) : null,
    stock: variants.some(({ stock }) => stock === null)
      ? null
      : fromStoredQuantity(
          sum(variants, ({ stock }) => stock ?? 0),
          unit,
        ),
    unit,
    image: toPublicUrl(image, apiUrl),
    variants: variants.length,
    draft: status === 'draft',
  };
}

/** Adds to `outcome` what a batch of products has come to. */
export function tellOutcome(
  outcome: Outcome,
  batch: BatchPlan,
  namesInShop: Set<string>,
  apiUrl: string,
): void {
  outcome.newCategories = batch.newCategories.map(({ name }) => name);
  for (const accepted of batch.accepted) {
    const card = toCard(accepted, batch, apiUrl);
    count(outcome, isUnchanged(accepted) ? 'unchanged' : accepted.saved ? 'updated' : 'created');
    outcome.products.push(card);
    outcome.warnings.push(...accepted.warnings);
    outcome.extraImagesNeeded = Math.max(outcome.extraImagesNeeded, accepted.extraImagesWanted);
    if (!accepted.saved && namesInShop.has(card.name.toLowerCase())) {
      outcome.warnings.push({
        row: card.row,
        weight: 'guess',
        message: msg(
          'The shop already has a product of this name. Rows are matched by id and never by name, so this is a second one.',
        ),
      });
    }
  }
}
