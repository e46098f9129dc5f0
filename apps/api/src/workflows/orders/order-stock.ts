import { lockProducts, type ProductRecord } from '../../modules/catalogue/products';
import { moveStock, type Cause } from '../../modules/catalogue/stock';
import type { OrderChange, OrderLineRow } from '../../modules/orders';
import { groupBy, sum } from '../../platform/collections';
import { conflict } from '../../platform/errors';

/** The lines that are not add-ons. */
function goodsOf(lines: OrderLineRow[]): (OrderLineRow & { variantId: string })[] {
  return lines.filter(
    (line): line is OrderLineRow & { variantId: string } => line.variantId !== null,
  );
}

/** `products` must come from `lockProducts`. */
export async function takeStock(
  { tx, order, actorId }: OrderChange,
  products: ProductRecord[],
): Promise<void> {
  const counted = products
    .flatMap(({ variants }) => variants)
    .filter(({ stock }) => stock !== null);
  const lines = goodsOf(order.lines).filter((line) =>
    counted.some(({ id }) => id === line.variantId),
  );
  const moves = lines.map(({ variantId, quantity }) => ({ variantId, change: -quantity }));
  if (!(await moveStock(tx, moves, { reason: 'order', orderId: order.id, actorId })))
    throw conflict('out_of_stock', 'Out of Stock!');
  for (const line of lines) line.stockTaken = line.quantity;
}

/** For a lapsed order. False, with nothing taken, unless every piece is still on sale. */
export async function retakeStock(change: OrderChange): Promise<boolean> {
  const lines = goodsOf(change.order.lines);
  const products = await lockProducts(
    change.tx,
    lines.map(({ productId }) => productId),
  );
  const buyable = products
    .filter(({ status }) => status === 'live')
    .flatMap(({ variants }) => variants);
  const free = [...groupBy(lines, (line) => line.variantId)].every(([variantId, wanted]) =>
    buyable.some(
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
  const moves = releases.flatMap(({ line, quantity, restock }) => {
    const released = Math.min(quantity, line.stockTaken);
    line.stockTaken -= released;
    return restock && released > 0 && line.variantId
      ? { variantId: line.variantId, change: released }
      : [];
  });
  await moveStock(tx, moves, { reason, orderId: order.id, actorId });
}
