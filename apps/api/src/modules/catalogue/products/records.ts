import { msg } from '@pallu/messages';
import { groupBy } from '../../../platform/collections';
import { compiledOnce, selectAmong, type Reader, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { STOCK_OF_NEW_VARIANT, type StockLevel } from '../stock';
import type { ProductRow, VariantRow } from './tables';

export const PRODUCTS_CHANGED = 'products';

export interface VariantRecord extends VariantRow {
  stock: StockLevel;
  /** How much more was ordered than the last count found. Pieces that come back make it up first. */
  shortfall: number;
}

/** A product with its present variants and their stock, in stored units. */
export interface ProductRecord extends ProductRow {
  variants: VariantRecord[];
}

const selectProducts = compiledOnce((db, ids: string[]) =>
  db.selectFrom('products').selectAll().where('id', 'in', ids),
);

const selectAndLock = compiledOnce((db, ids: string[]) =>
  db.selectFrom('products').selectAll().where('id', 'in', ids).orderBy('id').forUpdate(),
);

const selectVariants = compiledOnce((db, productIds: string[]) =>
  db
    .selectFrom('variants')
    .leftJoin('stockLevels', 'stockLevels.variantId', 'variants.id')
    .selectAll('variants')
    .select(['counted', 'quantity', 'shortfall', 'movedAt'])
    .where('productId', 'in', productIds)
    .where('removedAt', 'is', null)
    .orderBy('position'),
);

async function withVariants(db: Reader, products: ProductRow[]): Promise<ProductRecord[]> {
  const rows = await selectAmong(
    products.map(({ id }) => id),
    (batch) => selectVariants(db, batch),
  );
  const byProduct = groupBy(rows, (row) => row.productId);
  return products.map((product) => {
    const own = byProduct.get(product.id) ?? [];
    return {
      ...product,
      updatedAt: Math.max(product.updatedAt, ...own.map(({ movedAt }) => movedAt ?? 0)),
      variants: own.map(({ counted, quantity, shortfall, movedAt, ...variant }) => ({
        ...variant,
        shortfall: shortfall ?? 0,
        stock: quantity === null ? STOCK_OF_NEW_VARIANT : counted ? quantity : null,
      })),
    };
  });
}

export async function readProducts(db: Reader, ids: Iterable<string>): Promise<ProductRecord[]> {
  const products = await selectAmong(ids, (batch) => selectProducts(db, batch));
  return withVariants(db, products);
}

/**
 * Holds products still until the transaction ends. Every change of price or stock begins here,
 * and takes its locks in id order, so two of them never wait for each other.
 */
export async function lockProducts(tx: Tx, ids: Iterable<string>): Promise<ProductRecord[]> {
  const products = await selectAmong(ids, (batch) => selectAndLock(tx, batch));
  tx.markChanged(
    PRODUCTS_CHANGED,
    products.map(({ id }) => id),
  );
  return withVariants(tx, products);
}

export async function lockProduct(tx: Tx, id: string): Promise<ProductRecord> {
  const [product] = await lockProducts(tx, [id]);
  if (!product) throw notFound(msg('Product not found'));
  return product;
}

/** Source key to product id, for those that an earlier import brought in. */
export async function idsBySourceKey(
  db: Reader,
  keys: string[],
): Promise<Map<string | null, string>> {
  const rows = await selectAmong(keys, (batch) =>
    db.selectFrom('products').select(['id', 'sourceKey']).where('sourceKey', 'in', batch),
  );
  return new Map(rows.map(({ id, sourceKey }) => [sourceKey, id]));
}

export async function allProductIds(db: Reader): Promise<string[]> {
  return (await db.selectFrom('products').select('id').execute()).map(({ id }) => id);
}

/** Product id to the ids of the other categories that list it. */
export async function readCollections(
  db: Reader,
  productIds: string[],
): Promise<Map<string, string[]>> {
  const rows = await selectAmong(productIds, (batch) =>
    db
      .selectFrom('productCollections')
      .selectAll()
      .where('productId', 'in', batch)
      .orderBy('categoryId'),
  );
  const groups = [...groupBy(rows, (row) => row.productId)];
  return new Map(groups.map(([id, group]) => [id, group.map((row) => row.categoryId)]));
}
