import { unique } from '../../platform/collections';
import { insertAll, nextNumber, type Tables, type Tx } from '../../platform/db';
import { newId } from '../../platform/ids';
import { requireCategory } from './categories';
import { columnsAfter, type CatalogContext } from './columns';
import { PRODUCTS_CHANGED, type ProductRecord, type VariantRecord } from './records';
import type { NewProduct, ProductChanges } from './schemas';
import { freeSlugs, ownerOfSlug, slugify } from './slugs';
import type { ProductRow, VariantRow } from './tables';
import { planVariants, type PlannedVariant } from './variant-plan';

const FIRST_CODE = 1000;

/** A product that has passed every check and only waits to be written. */
export interface ProductPlan {
  id: string;
  columns: ReturnType<typeof columnsAfter>;
  slug: string | undefined;
  collectionIds: string[] | undefined;
  variants: PlannedVariant[];
  sourceKey?: string;
}

/** Throws the refusal that writing would meet, so a preview can use it too. */
export function planProduct(
  changes: ProductChanges | NewProduct,
  context: CatalogContext,
  saved?: ProductRecord,
): ProductPlan {
  const id = saved?.id ?? newId();
  const columns = columnsAfter(changes, context, saved);
  const collectionIds = changes.collections?.map(
    (name) => requireCategory(context.categories, name).id,
  );
  return {
    id,
    columns,
    slug: changes.slug === '' ? undefined : changes.slug,
    collectionIds:
      collectionIds && unique(collectionIds).filter((each) => each !== columns.categoryId),
    variants: planVariants(changes, { id, ...columns }, saved),
  };
}

function variantRow({
  id,
  productId,
  position,
  title,
  sku,
  price,
  listPrice,
}: VariantRecord): VariantRow {
  return { id, productId, position, title, sku, price, listPrice, removedAt: null };
}

function collectionRows({ id, collectionIds = [] }: ProductPlan): Tables['productCollections'][] {
  return collectionIds.map((categoryId) => ({ productId: id, categoryId }));
}

/** Writes any number of new products with a fixed handful of statements. */
export async function insertProducts(tx: Tx, plans: ProductPlan[]): Promise<void> {
  if (plans.length === 0) return;
  const slugs = await freeSlugs(
    tx,
    plans.map(({ slug, columns }) => slug ?? columns.name),
  );
  const firstCode =
    FIRST_CODE + (await nextNumber(tx, 'product-code', plans.length)) - plans.length + 1;
  const rows = plans.map(({ id, columns, sourceKey = null }, index): ProductRow => ({
    ...columns,
    id,
    slug: slugs[index] ?? id,
    code: `P${firstCode + index}`,
    sourceKey,
    createdAt: tx.now,
    updatedAt: tx.now,
  }));
  await insertAll(tx, 'products', rows);
  await insertAll(
    tx,
    'productSlugs',
    rows.map(({ id, slug }) => ({ slug, productId: id })),
  );
  await insertAll(tx, 'productCollections', plans.flatMap(collectionRows));
  await insertAll(
    tx,
    'variants',
    plans.flatMap(({ variants }) => variants.map(({ after }) => variantRow(after))),
  );
  tx.markChanged(
    PRODUCTS_CHANGED,
    rows.map(({ id }) => id),
  );
}

async function slugAfter(tx: Tx, saved: ProductRecord, wanted = saved.slug): Promise<string> {
  if (wanted === saved.slug) return wanted;
  const tidy = slugify(wanted, 'product');
  if ((await ownerOfSlug(tx, tidy)) === saved.id) return tidy;
  const [slug = saved.slug] = await freeSlugs(tx, [tidy]);
  await tx.insertInto('productSlugs').values({ slug, productId: saved.id }).execute();
  return slug;
}

async function writeVariants(tx: Tx, saved: ProductRecord, plan: PlannedVariant[]): Promise<void> {
  for (const { before, after } of plan) {
    const row = variantRow(after);
    if (!before) await tx.insertInto('variants').values(row).execute();
    else if (JSON.stringify(row) !== JSON.stringify(variantRow(before))) {
      await tx.updateTable('variants').set(row).where('id', '=', row.id).execute();
    }
  }
  // Orders and the ledger still refer to a removed variant, so its row stays.
  const removed = saved.variants.filter(({ id }) => !plan.some(({ after }) => after.id === id));
  for (const { id } of removed) {
    await tx.updateTable('variants').set({ removedAt: tx.now }).where('id', '=', id).execute();
  }
}

/** `saved` must come from `lockProducts`. */
export async function rewriteProduct(
  tx: Tx,
  saved: ProductRecord,
  plan: ProductPlan,
): Promise<void> {
  const slug = await slugAfter(tx, saved, plan.slug);
  await tx
    .updateTable('products')
    .set({ ...plan.columns, slug, updatedAt: tx.now })
    .where('id', '=', saved.id)
    .execute();
  if (plan.collectionIds) {
    await tx.deleteFrom('productCollections').where('productId', '=', saved.id).execute();
    await insertAll(tx, 'productCollections', collectionRows(plan));
  }
  await writeVariants(tx, saved, plan.variants);
}

/** Takes a locked product out of the shop. Its orders, ledger and slugs stay. */
export async function archiveProduct(tx: Tx, { id }: ProductRecord): Promise<void> {
  await tx
    .updateTable('products')
    .set({ status: 'archived', updatedAt: tx.now })
    .where('id', '=', id)
    .execute();
}
