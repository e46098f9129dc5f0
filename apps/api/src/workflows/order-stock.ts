import { lockProducts, type ProductRecord } from '../modules/catalog';
import { moveStock, type Cause } from '../modules/inventory';
import type { OrderChange, OrderLineRow } from '../modules/orders';
import { compareText, groupBy, sum } from '../platform/collections';
import { conflict } from '../platform/errors';

function inVariantOrder(lines: OrderLineRow[]): (OrderLineRow & { variantId: string })[] {
  return lines
    .filter((line): line is OrderLineRow & { variantId: string } => line.variantId !== null)
    .sort((left, right) => compareText(left.variantId, right.variantId));
}

/** `products` must come from `lockProducts`. */
export async function takeStock(
  { tx, order, actorId }: OrderChange,
  products: ProductRecord[],
): Promise<void> {
  const counted = products
    .flatMap(({ variants }) => variants)
    .filter(({ stock }) => stock !== null);
  for (const line of inVariantOrder(order.lines)) {
    if (!counted.some(({ id }) => id === line.variantId)) continue;
    if (
      !(await moveStock(tx, line.variantId, -line.quantity, {
        reason: 'order',
        orderId: order.id,
        actorId,
      }))
    ) {
      throw conflict('out_of_stock', 'Out of Stock!');
    }
    line.stockTaken = line.quantity;
  }
}

/** For a lapsed order. False, with nothing taken, unless every piece is still on sale. */
export async function retakeStock(change: OrderChange): Promise<boolean> {
  const lines = inVariantOrder(change.order.lines);
  const products = await lockProducts(
    change.tx,
    lines.map(({ productId }) => productId),
  );
  const onSale = products
    .filter(({ status }) => status === 'live')
    .flatMap(({ variants }) => variants);
  const free = [...groupBy(lines, (line) => line.variantId)].every(([variantId, wanted]) =>
    onSale.some(
      ({ id, stock }) =>
        id === variantId && (stock ?? Infinity) >= sum(wanted, (line) => line.quantity),
    ),
  );
  if (free) await takeStock(change, products);
  return free;
}

export interface Release {
  line: OrderLineRow;
  quantity: number;
  restock: boolean;
}

/** A line gives back only what it took and still has, so nothing is ever restocked twice. */
export async function releaseStock(
  { tx, order, actorId }: OrderChange,
  releases: Release[],
  reason: Cause['reason'],
): Promise<void> {
  await lockProducts(
    tx,
    releases.map(({ line }) => line.productId),
  );
  for (const { line, quantity, restock } of releases) {
    const released = Math.min(quantity, line.stockTaken);
    line.stockTaken -= released;
    if (restock && released > 0 && line.variantId)
      await moveStock(tx, line.variantId, released, { reason, orderId: order.id, actorId });
  }
}
