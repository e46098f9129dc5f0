import { attachAddOns, listAddOns } from '../../modules/catalogue/add-ons';
import {
  archivedNamesakes,
  archiveProduct,
  findSkuClash,
  PRODUCTS_CHANGED,
  vacateSlugs,
  lockProducts,
  readCollections,
  readProducts,
  type ProductRecord,
  type ProductUpdate,
} from '../../modules/catalogue/products';
import type { Change } from '../../modules/imports/jobs';
import {
  forgetSourceHashes,
  readCopies,
  readSourceHashes,
  saveSourceHashes,
  toSourceHashesRow,
  UNDONE,
  type SourceHashesRow,
} from '../../modules/imports/products';
import { groupBy, indexById } from '../../platform/collections';
import { fromJson, selectAmong, type Reader, type Tx } from '../../platform/db';
import { newId, sha256 } from '../../platform/ids';
import { updateProducts, type Editor } from '../catalogue/save-products';
import { isUnchanged } from './import-outcome';
import type { BatchPlan } from './import-plan';

interface Previous {
  record: ProductRecord;
  collectionIds: string[];
  addOnIds: string[] | undefined;
  /** Its source hashes, under the name that stored journals have. */
  statements: SourceHashesRow[];
}

/** A product as an import left it. Pictures stand apart, since copying them changes their links. */
interface Result {
  print: string;
  pictures: string[];
}

function subjectsOf({ id, variants }: ProductRecord): string[] {
  return [id, ...variants.map((variant) => variant.id)];
}

/** Without the fields that release 2 lacked, so that its imports can still be undone. */
function asPrinted(record: Pick<ProductRecord, 'variants'>): object {
  return {
    ...record,
    optionNames: undefined,
    variants: record.variants.map((variant) => ({
      ...variant,
      optionValues: undefined,
      shortfall: variant.shortfall || undefined,
      weight: variant.weight ?? undefined,
    })),
  };
}

async function resultsOf(db: Reader, records: ProductRecord[]): Promise<Map<string, Result>> {
  const ids = records.map(({ id }) => id);
  const collections = await readCollections(db, ids);
  const orders = await selectAmong(ids, (batch) =>
    db
      .selectFrom('orderLines')
      .select(({ fn }) => ['productId', fn.countAll().as('lines')])
      .where('productId', 'in', batch)
      .groupBy('productId'),
  );
  const sales = new Map(orders.map(({ productId, lines }) => [productId, lines]));
  return new Map(
    records.map(({ image, extraImages, colours, updatedAt, ...rest }) => [
      rest.id,
      {
        print: sha256(
          JSON.stringify([asPrinted(rest), collections.get(rest.id), sales.get(rest.id)]),
        ),
        pictures: [image, ...fromJson(extraImages)],
      },
    ]),
  );
}

/** Runs `write`, and gives what undoing it will need. */
export async function journalProducts(
  tx: Tx,
  batch: BatchPlan,
  write: () => Promise<void>,
): Promise<Change[]> {
  const changed = batch.accepted.filter((each) => !isUnchanged(each));
  const collections = await readCollections(
    tx,
    changed.flatMap(({ saved }) => saved?.id ?? []),
  );
  const addOns = (await listAddOns(tx)).map(({ id, productIds }) => ({
    id,
    productIds: fromJson(productIds),
  }));
  const sourceHashes = groupBy(batch.sourceHashes, ({ subjectId }) => subjectId);
  await write();
  const results = await resultsOf(
    tx,
    await readProducts(
      tx,
      changed.map(({ plan }) => plan.id),
    ),
  );

  const products = changed.map(({ saved, plan, addOnIds }): Change<Previous> => ({
    kind: 'product',
    subjectId: plan.id,
    result: results.get(plan.id),
    previous: saved
      ? {
          record: saved,
          collectionIds: collections.get(saved.id) ?? [],
          addOnIds:
            addOnIds &&
            addOns.filter(({ productIds }) => productIds.includes(saved.id)).map(({ id }) => id),
          statements: subjectsOf(saved).flatMap((id) => sourceHashes.get(id) ?? []),
        }
      : null,
  }));
  const categories = batch.newCategories.map((category): Change => ({
    kind: 'category',
    subjectId: category.id,
    previous: null,
    result: category,
  }));
  return [...categories, ...products];
}

function restoration(
  saved: ProductRecord,
  { record, collectionIds }: Previous,
  { categories }: Editor,
): ProductUpdate | undefined {
  const { id, slug, code, sourceKey, createdAt, updatedAt, variants, ...columns } = record;
  const exists = (categoryId: string | null): boolean =>
    categories.some((each) => each.id === categoryId);
  if (columns.status !== 'archived' && !exists(columns.categoryId)) return undefined;
  const present = indexById(saved.variants);
  return {
    saved,
    plan: {
      id,
      slug,
      columns: { ...columns, categoryId: exists(columns.categoryId) ? columns.categoryId : null },
      collectionIds: collectionIds.filter(exists),
      variants: variants.map((variant) => {
        const before = present.get(variant.id);
        return { before, after: before ? variant : { ...variant, id: newId() } };
      }),
    },
  };
}

/** Archives what an import made, and puts back what it changed. Gives how many were untouched enough for that. */
export async function undoProducts(tx: Tx, editor: Editor, changes: Change[]): Promise<number> {
  const ids = changes.map(({ subjectId }) => subjectId);
  const records = indexById(await lockProducts(tx, ids));
  const results = await resultsOf(tx, [...records.values()]);
  const copyOf = await readCopies(tx, ids);
  let undone = 0;

  for (const { subjectId: id, previous, result } of changes as Change<Previous, Result>[]) {
    const [saved, now] = [records.get(id), results.get(id)];
    const isUntouched =
      now?.print === result.print &&
      now.pictures.length === result.pictures.length &&
      result.pictures.every((link, index) =>
        [link, copyOf(id, link)].includes(now.pictures[index]),
      );
    const update = saved && previous && restoration(saved, previous, editor);
    if (!saved || !isUntouched || (previous && !update)) continue;
    if (update && (await findSkuClash(tx, [update]))) continue;

    if (update) await updateProducts(tx, editor, [update]);
    else await archiveProduct(tx, saved);
    if (previous?.addOnIds) await attachAddOns(tx, new Map([[id, previous.addOnIds]]));
    await forgetSourceHashes(tx, subjectsOf(saved));
    await saveSourceHashes(
      tx,
      previous?.statements ?? [toSourceHashesRow(id, 'undo', { status: UNDONE })],
    );
    undone++;
  }
  return undone;
}

/** A corrected file's products take the links of those that an undone import made. */
export async function reclaimSlugs(tx: Tx, { accepted }: BatchPlan): Promise<void> {
  const namesakes = await archivedNamesakes(
    tx,
    accepted.flatMap(({ saved, plan }) => (saved ? [] : (plan.slug ?? plan.columns.name))),
  );
  const sourceHashes = await readSourceHashes(
    tx,
    namesakes.map(({ id }) => id),
  );
  const undone = namesakes.filter(
    ({ id }) =>
      sourceHashes.some(
        ({ subjectId, cells }) => subjectId === id && fromJson(cells).status === UNDONE,
      ) && !accepted.some(({ saved }) => saved?.id === id),
  );
  if (undone.length === 0) return;
  await vacateSlugs(tx, undone);
  tx.markChanged(
    PRODUCTS_CHANGED,
    undone.map(({ id }) => id),
  );
}
