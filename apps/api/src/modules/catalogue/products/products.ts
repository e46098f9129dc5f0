import { followRenames } from '@pallu/rules';
import { sql } from 'kysely';
import { chunks, unique } from '../../../platform/collections';
import {
  fromJson,
  insertAll,
  selectAmong,
  toJson,
  type Tables,
  type Tx,
} from '../../../platform/db';
import { newId } from '../../../platform/ids';
import { slugify } from '../../../platform/slugs';
import { requireCategory } from '../categories';
import { noteBackOnSale } from '../stock';
import { freeCodes } from './codes';
import { columnsAfter, type CatalogContext } from './columns';
import { PRODUCTS_CHANGED, type ProductRecord, type VariantRecord } from './records';
import type { NewProduct, ProductChanges } from './schemas';
import { freeSlugs, ownerOfSlug } from './slugs';
import type { ProductRow, VariantRow } from './tables';
import { planVariants, type PlannedVariant } from './variant-plan';

/** A product that has passed every check and only waits to be written. */
export interface ProductPlan {
  id: string;
  columns: ReturnType<typeof columnsAfter>;
  slug: string | undefined;
  collectionIds: string[] | undefined;
  variants: PlannedVariant[];
  sourceKey?: string;
  /** Taken if it is free. */
  code?: string;
}

export interface ProductUpdate {
  saved: ProductRecord;
  plan: ProductPlan;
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
  const { variants, optionColumns } = planVariants(changes, { id, ...columns }, saved);
  const optionPictures = followRenames(
    fromJson(columns.optionPictures),
    variants.map(({ before, after }) => ({
      before: before ? fromJson(before.optionValues) : [],
      after: fromJson(after.optionValues),
    })),
  );
  return {
    id,
    columns: { ...columns, ...optionColumns, optionPictures: toJson(optionPictures) },
    slug: changes.slug === '' ? undefined : changes.slug,
    collectionIds:
      collectionIds && unique(collectionIds).filter((each) => each !== columns.categoryId),
    variants,
  };
}

function variantRow({ stock, shortfall, ...row }: VariantRecord): VariantRow {
  return row;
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
  const codes = await freeCodes(
    tx,
    plans.map(({ code }) => code),
  );
  const rows = plans.map(({ id, columns, sourceKey = null }, index): ProductRow => ({
    ...columns,
    id,
    slug: slugs[index] ?? id,
    code: codes[index] ?? id,
    sourceKey,
    createdAt: tx.now,
    updatedAt: tx.now,
  }));
  await insertAll(tx, 'products', rows);
  for (const { id, status } of rows) tx.announce('product.created', { productId: id, status });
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

function announceEdit(tx: Tx, productId: string, status: ProductRow['status']): void {
  tx.announce(status === 'archived' ? 'product.deleted' : 'product.updated', { productId, status });
}

async function slugAfter(tx: Tx, saved: ProductRecord, wanted = saved.slug): Promise<string> {
  if (wanted === saved.slug) return wanted;
  const tidy = slugify(wanted, 'product');
  if ((await ownerOfSlug(tx, tidy)) === saved.id) return tidy;
  const [slug = saved.slug] = await freeSlugs(tx, [tidy]);
  await tx.insertInto('productSlugs').values({ slug, productId: saved.id }).execute();
  return slug;
}

/** Inserts rows, or overwrites those that exist: one statement, however many are edited. */
async function overwrite<Table extends 'products' | 'variants'>(
  tx: Tx,
  table: Table,
  rows: Tables[Table][],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'id');
  const fromNewRow = Object.fromEntries(
    columns.map((column) => [column, sql.ref(`excluded.${column}`)]),
  );
  for (const batch of chunks<ProductRow | VariantRow>(rows, 500)) {
    await tx
      .insertInto<'products' | 'variants'>(table)
      .values(batch)
      .onConflict((row) => row.column('id').doUpdateSet(fromNewRow))
      .execute();
  }
}

export async function rewriteProducts(tx: Tx, updates: ProductUpdate[]): Promise<void> {
  const products: ProductRow[] = [];
  const variants: VariantRow[] = [];
  for (const { saved, plan } of updates) {
    const { variants: before, ...row } = saved;
    products.push({
      ...row,
      ...plan.columns,
      slug: await slugAfter(tx, saved, plan.slug),
      updatedAt: tx.now,
    });
    // Orders and the ledger still refer to a removed variant, so its row stays.
    const removed = before.filter(({ id }) => !plan.variants.some(({ after }) => after.id === id));
    variants.push(
      ...plan.variants.map(({ after }) => variantRow(after)),
      ...removed.map((variant) => ({ ...variantRow(variant), removedAt: tx.now })),
    );
  }
  await overwrite(tx, 'products', products);
  await overwrite(tx, 'variants', variants);
  for (const { id, status } of products) announceEdit(tx, id, status);
  // A draft made live, or a shorter least cut, puts on sale what no stock movement did.
  if (products.some(({ status }) => status === 'live')) await noteBackOnSale(tx);

  const refiled = updates.map(({ plan }) => plan).filter(({ collectionIds }) => collectionIds);
  await selectAmong(
    refiled.map(({ id }) => id),
    (batch) => tx.deleteFrom('productCollections').where('productId', 'in', batch),
  );
  await insertAll(tx, 'productCollections', refiled.flatMap(collectionRows));
}

/** Changes a locked product's pictures and colours, and nothing else. */
export async function setPictures(
  tx: Tx,
  { id, status }: ProductRecord,
  pictures: Pick<ProductRow, 'image' | 'extraImages' | 'colours'>,
): Promise<void> {
  await tx.updateTable('products').set(pictures).where('id', '=', id).execute();
  announceEdit(tx, id, status);
}

/** Takes a locked product out of the shop. Its orders, ledger and slugs stay. */
export async function archiveProduct(tx: Tx, { id }: ProductRecord): Promise<void> {
  await tx
    .updateTable('products')
    .set({ status: 'archived', updatedAt: tx.now })
    .where('id', '=', id)
    .execute();
  announceEdit(tx, id, 'archived');
}

/** Puts on sale those of these locked products that are drafts and have their prices. */
export async function releaseDrafts(tx: Tx, products: ProductRecord[]): Promise<void> {
  const ready = products.filter(
    ({ status, variants }) => status === 'draft' && variants.every(({ price }) => price > 0),
  );
  await selectAmong(
    ready.map(({ id }) => id),
    (batch) =>
      tx
        .updateTable('products')
        .set({ status: 'live', updatedAt: tx.now })
        .where('id', 'in', batch),
  );
  for (const { id } of ready) announceEdit(tx, id, 'live');
}
