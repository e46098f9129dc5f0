import { fromStoredQuantity, toStoredQuantity } from '@pallu/rules';
import { groupBy, sum, unique } from '../../../platform/collections';
import { fromJson, selectAmong, type Reader, type Tx } from '../../../platform/db';
import type { ProductRecord, VariantRecord } from '../../catalogue/products';
import { markCounted, markNewSku, readAtStalls, setHeir } from '../../catalogue/stock';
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
    .select(['status', 'unit', 'formerIds']);
  const skus = unique([...variants.map(({ sku }) => sku), ...newSkus]).filter(Boolean);
  const rows = await selectAmong(skus, (batch) => all.where('sku', 'in', batch));
  const withIds = (ids: string[]): Promise<typeof rows> =>
    selectAmong(unique(ids), (batch) => all.where('variants.id', 'in', batch));
  const withoutSku = await withIds(variants.flatMap(({ id, sku }) => (sku ? [] : id)));
  const inherited = await withIds(
    [...rows, ...withoutSku].flatMap(({ formerIds }) => fromJson(formerIds)),
  );
  const bySku = groupBy(rows, ({ sku }) => sku);
  const byId = new Map([...rows, ...withoutSku, ...inherited].map((row) => [row.id, row]));
  type Row = (typeof rows)[number];

  const isGone = ({ id, productId, removedAt, status }: Row, product: StockedProduct): boolean =>
    productId === product.id
      ? !product.variants.some((each) => each.id === id)
      : removedAt !== null || status === 'archived';

  /** Of the product's variants that have its SKU, or are about to have or lose it. */
  function heirsOf(former: Row, product: StockedProduct): string[] {
    const { sku, title, productId, openedAt } = former;
    const alike = product.variants.filter((each) =>
      [each.sku, byId.get(each.id)?.sku].includes(sku),
    );
    const namesake = alike.find((each) => each.title === title);
    // A product's variants may share a SKU, and Green is not the Red that was removed beside it.
    // One that got the SKU after Red did may be.
    const livedBeside = ({ id }: VariantRecord): boolean => {
      const saved = byId.get(id);
      const isSibling = productId === product.id && title !== '';
      return isSibling && saved?.sku === sku && saved.openedAt <= openedAt;
    };
    return (namesake ? [namesake] : alike.filter((each) => !livedBeside(each))).map(({ id }) => id);
  }

  const formerOf: FormerOf = (variant, product) => {
    const formers = new Map<string, Former>();
    for (const sku of unique([variant.sku, byId.get(variant.id)?.sku ?? '']))
      for (const row of (bySku.get(sku) ?? []).filter((each) => isGone(each, product))) {
        const heirIds = heirsOf(row, product);
        if (heirIds.includes(variant.id)) formers.set(row.id, { ...row, heirIds });
      }
    // An heir stays one when its SKU changes, and passes on what it inherited.
    for (const { id, heirIds } of [
      { id: variant.id, heirIds: [variant.id] },
      ...formers.values(),
    ]) {
      const { formerIds } = byId.get(id) ?? {};
      for (const row of (formerIds ? fromJson(formerIds) : []).flatMap(
        (each) => byId.get(each) ?? [],
      ))
        if (isGone(row, product) && !formers.has(row.id)) formers.set(row.id, { ...row, heirIds });
    }
    return [...formers.values()];
  };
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

/** For variants that are about to be saved with another SKU. */
export async function noteSkuChanges(
  tx: Tx,
  changing: { saved: VariantRecord; product: StockedProduct }[],
): Promise<void> {
  const { formerOf } = await readFormerVariants(
    tx,
    changing.map(({ saved }) => saved),
  );
  for (const { saved, product } of changing)
    await markNewSku(
      tx,
      saved.id,
      formerOf(saved, product).map(({ id }) => id),
    );
}
