import { sql } from 'kysely';
import { selectAmong, type Reader } from '../../../platform/db';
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
    for (const { id, variantId, addOnId, quantity } of order.lines)
      if (variantId && !addOnId)
        ordered.set(variantId, (ordered.get(variantId) ?? 0) + quantity - quantityIn(gone, id));
  }
  return ordered;
}
