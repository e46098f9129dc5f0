import { fromStoredQuantity } from '@pallu/rules';
import { sql } from 'kysely';
import { groupBy, sum } from '../../../platform/collections';
import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { UNSENT_STATUSES } from '../merging';
import { quantityIn } from '../parcels/contents';
import { withParts } from './records';

/** Removed or deleted ones whose SKU a variant of these products now has. What was ordered of them is on its shelf. */
async function formerVariants(
  db: Reader,
  productIds: string[],
): Promise<Record<'id' | 'productId' | 'heirId', string>[]> {
  const pairs = await selectAmong(productIds, (batch) =>
    db
      .selectFrom('variants as heir')
      .innerJoin('variants as former', 'former.sku', 'heir.sku')
      .innerJoin('products', 'products.id', 'former.productId')
      .select(['former.id', 'former.productId', 'former.title'])
      .select(['heir.id as heirId', 'heir.productId as heirsProduct', 'heir.title as heirsTitle'])
      .where('heir.productId', 'in', batch)
      .where('heir.sku', '<>', '')
      .where('former.sku', '<>', '')
      .where('heir.removedAt', 'is', null)
      .where(
        sql<boolean>`(former.removed_at is not null or (products.status = 'archived' and products.id <> heir.product_id))`,
      ),
  );
  // A product's variants may share a SKU, and Green is not the Red that was removed beside it.
  return [...groupBy(pairs, ({ id }) => id).values()].flatMap((heirs) =>
    heirs.filter(
      ({ title, heirsTitle, productId, heirsProduct }) =>
        title === heirsTitle || (heirs.length === 1 && (!title || productId !== heirsProduct)),
    ),
  );
}

/** By variant: how much is ordered, and was still on the shelf at that time. */
export async function orderedOnShelf(
  db: Reader,
  productIds: string[],
  at: number,
): Promise<Map<string, number>> {
  const former = await formerVariants(db, productIds);
  const heirs = new Map(former.map(({ id, heirId }) => [id, heirId]));
  const rows = await selectAmong(
    [...productIds, ...former.map(({ productId }) => productId)],
    (batch) =>
      db
        .selectFrom('orders')
        .selectAll()
        .where(
          'id',
          'in',
          db.selectFrom('orderLines').select('orderId').where('productId', 'in', batch),
        )
        .where('status', 'not in', ['cancelled', 'expired'])
        .where(
          sql<boolean>`(status in ('pending', 'processing') or exists (
          select 1 from amendments where order_id = orders.id and amendments.status = 'awaiting') or exists (
          select 1 from shipments where order_id = orders.id
            and (shipments.status = 'packed' or coalesce(dispatched_at, shipments.delivered_at) > ${at})))`,
        ),
  );
  const ordered = new Map<string, number>();
  for (const order of await withParts(db, [
    ...new Map(rows.map((row) => [row.id, row])).values(),
  ])) {
    const gone = order.parcels.filter(
      (parcel) =>
        parcel.status !== 'packed' && (parcel.dispatchedAt ?? parcel.deliveredAt ?? 0) <= at,
    );
    for (const { id, variantId, addOnId, quantity } of order.lines) {
      const holder = variantId && !addOnId && (heirs.get(variantId) ?? variantId);
      if (holder) ordered.set(holder, (ordered.get(holder) ?? 0) + quantity - quantityIn(gone, id));
    }
  }
  return ordered;
}

/** By SKU, in pieces or metres: the same for removed or deleted variants, whose pieces a new one may count. */
export async function orderedUnderFormerSkus(
  db: Reader,
  skus: string[],
  at: number,
): Promise<Map<string, number>> {
  const former = await selectAmong(skus, (batch) =>
    db
      .selectFrom('variants')
      .innerJoin('products', 'products.id', 'variants.productId')
      .select(['variants.id', 'productId', 'sku', 'unit'])
      .where('sku', 'in', batch)
      .where((eb) => eb('removedAt', 'is not', null).or('status', '=', 'archived')),
  );
  const ordered = await orderedOnShelf(
    db,
    former.map(({ productId }) => productId),
    at,
  );
  return new Map(
    [...groupBy(former, ({ sku }) => sku)].map(([sku, variants]) => [
      sku,
      sum(variants, ({ id, unit }) => fromStoredQuantity(ordered.get(id) ?? 0, unit)),
    ]),
  );
}

/**
 * For variants whose shelf has just been counted. Lines that were ordered while nobody counted took no
 * stock, but the count leaves their pieces out, so from now on they give them back as others do.
 */
export async function holdCountedPieces(
  tx: Tx,
  variants: { id: string; productId: string }[],
): Promise<void> {
  const out = sql<number>`quantity - returned`;
  const counted = new Set<string | null>(variants.map(({ id }) => id));
  const unheld = await selectAmong(
    variants.map(({ productId }) => productId),
    (batch) =>
      tx
        .selectFrom('orderLines')
        .select(['id', 'orderId', 'variantId'])
        .where('productId', 'in', batch)
        .where('addOnId', 'is', null)
        .where('stockTaken', '<', out),
  );
  const lines = unheld.filter(({ variantId }) => counted.has(variantId));
  const standing = await selectAmong(
    lines.map(({ orderId }) => orderId),
    (batch) =>
      tx
        .selectFrom('orders')
        .select('id')
        .where('id', 'in', batch)
        .where('status', 'not in', ['cancelled', 'expired'])
        .orderBy('id')
        .forUpdate(),
  );
  const orderIds = new Set(standing.map(({ id }) => id));
  await selectAmong(
    lines.flatMap(({ id, orderId }) => (orderIds.has(orderId) ? id : [])),
    (batch) => tx.updateTable('orderLines').set({ stockTaken: out }).where('id', 'in', batch),
  );
}

/** The other orders that still wait for one of these variants. */
export async function unsentNumbersWith(
  db: Reader,
  variantIds: string[],
  besides: string,
): Promise<number[]> {
  const rows = await db
    .selectFrom('orders')
    .select('number')
    .where('status', 'in', UNSENT_STATUSES)
    .where('id', '<>', besides)
    .where(
      'id',
      'in',
      db
        .selectFrom('orderLines')
        .select('orderId')
        .where('variantId', 'in', variantIds)
        .where('quantity', '>', 0),
    )
    .orderBy('number')
    .execute();
  return rows.map(({ number }) => number);
}
