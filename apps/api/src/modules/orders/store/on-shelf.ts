import { sql } from 'kysely';
import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { UNSENT_STATUSES } from '../merging';
import { quantityIn } from '../parcels/contents';
import { withParts } from './records';

/** By variant: how much is ordered, and was still on the shelf at that time. */
export async function orderedOnShelf(
  db: Reader,
  productIds: string[],
  at: number,
): Promise<Map<string, number>> {
  const rows = await selectAmong(productIds, (batch) =>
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
      if (!variantId || addOnId) continue;
      ordered.set(variantId, (ordered.get(variantId) ?? 0) + quantity - quantityIn(gone, id));
    }
  }
  return ordered;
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
