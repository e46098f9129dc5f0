import { fromStoredQuantity, toStoredQuantity } from '@pallu/rules';
import { groupBy, sum, unique } from '../../../platform/collections';
import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import type { ProductRecord, VariantRecord } from '../../catalogue/products';
import { markCounted, readAtStalls, setHeir } from '../../catalogue/stock';
import { orderedOnShelf } from './on-shelf';

// A variant answers for the pieces of a removed or deleted one whose SKU it has. It is that one's heir.

/** As it is saved, or as it is about to be. */
export type StockedProduct = Pick<ProductRecord, 'id' | 'unit' | 'variants'>;

interface Former extends Pick<VariantRecord, 'id' | 'productId'>, Pick<ProductRecord, 'unit'> {
  heirIds: string[];
}

type FormerOf = (variant: VariantRecord, product: StockedProduct) => Former[];

async function readFormerVariants(
  db: Reader,
  variants: VariantRecord[],
  newSkus: string[] = [],
): Promise<{ formerOf: FormerOf; productIds: string[] }> {
  const all = db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.productId')
    .innerJoin('stockLevels', 'stockLevels.variantId', 'variants.id')
    .select(['variants.id', 'productId', 'sku', 'title', 'removedAt', 'openedAt'])
    .select(['status', 'unit', 'heirId']);
  const skus = unique([...variants.map(({ sku }) => sku), ...newSkus]).filter(Boolean);
  const rows = await selectAmong(skus, (batch) => all.where('sku', 'in', batch));
  const inherited = await selectAmong(
    variants.map(({ id }) => id),
    (batch) => all.where('heirId', 'in', batch),
  );
  const bySku = groupBy(rows, ({ sku }) => sku);
  const byHeir = groupBy(inherited, ({ heirId }) => heirId);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const formerOf: FormerOf = (variant, product) =>
    [
      ...(bySku.get(variant.sku) ?? []),
      // An heir stays one when its SKU changes.
      ...(byHeir.get(variant.id) ?? []).filter(({ sku }) => sku !== variant.sku),
    ].flatMap((former) => {
      const { id, productId, unit, title, status, removedAt } = former;
      const isOwn = productId === product.id;
      const isGone = isOwn
        ? !product.variants.some((each) => each.id === id)
        : removedAt !== null || status === 'archived';
      if (!isGone) return [];
      if (former.sku !== variant.sku) return { id, productId, unit, heirIds: [variant.id] };
      const alike = product.variants.filter(({ sku }) => sku === variant.sku);
      const namesake = alike.find((each) => each.title === title);
      // A product's variants may share a SKU, and Green is not the Red that was removed beside it.
      // One that got the SKU after Red did may be.
      const livedBeside = (each: VariantRecord): boolean => {
        const saved = byId.get(each.id);
        return (
          isOwn && title !== '' && saved?.sku === each.sku && saved.openedAt <= former.openedAt
        );
      };
      const heirs = namesake ? [namesake] : alike.filter((each) => !livedBeside(each));
      const heirIds = heirs.map((heir) => heir.id);
      return heirIds.includes(variant.id) ? { id, productId, unit, heirIds } : [];
    });
  return { formerOf, productIds: [...rows, ...inherited].map(({ productId }) => productId) };
}

/** In stored units: what was ordered and still on the shelf, and that together with what stalls hold. */
export type Committed = (
  variant: VariantRecord,
  product: StockedProduct,
) => { ordered: number; total: number };

/** For the variants of these products, and for any that is about to get one of `newSkus`. */
export async function readCommitted(
  db: Reader,
  products: StockedProduct[],
  at: number,
  newSkus: string[] = [],
): Promise<Committed> {
  const { formerOf, productIds } = await readFormerVariants(
    db,
    products.flatMap(({ variants }) => variants),
    newSkus,
  );
  const ids = [...products.map(({ id }) => id), ...productIds];
  const [orders, stalls] = [await orderedOnShelf(db, ids, at), await readAtStalls(db, ids)];
  return (variant, product) => {
    const holders = [{ id: variant.id, unit: product.unit }, ...formerOf(variant, product)];
    const among = (quantities: Map<string, number>): number =>
      sum(holders, ({ id, unit }) =>
        Math.ceil(
          toStoredQuantity(fromStoredQuantity(quantities.get(id) ?? 0, unit), product.unit),
        ),
      );
    const ordered = among(orders);
    return { ordered, total: ordered + among(stalls) };
  };
}

/**
 * For variants whose whole shelf was counted at a time. The count left out what is committed of
 * their former variants, so those pieces now make up their shortfalls.
 */
export async function recordCount(
  tx: Tx,
  counts: { variant: VariantRecord; product: StockedProduct }[],
  at: number,
): Promise<void> {
  const variants = counts.map(({ variant }) => variant);
  await markCounted(
    tx,
    variants.map(({ id }) => id),
    at,
  );
  const { formerOf } = await readFormerVariants(tx, variants);
  for (const { variant, product } of counts)
    for (const { id, heirIds } of formerOf(variant, product))
      if (heirIds.length === 1) await setHeir(tx, id, variant.id);
}
