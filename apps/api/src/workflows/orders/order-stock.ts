import { msg } from '@pallu/messages';
import { writeOff } from '../../modules/books/earnings';
import { lockProducts, type ProductRecord } from '../../modules/catalogue/products';
import {
  moveStock,
  readHeirs,
  setShortfall,
  type Cause,
  type Move,
} from '../../modules/catalogue/stock';
import {
  readCommitted,
  type OrderChange,
  type OrderLineRow,
  type ReturnedLine,
} from '../../modules/orders';
import { groupBy, sum } from '../../platform/collections';
import type { Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';

/** The lines that stand and are not add-ons. */
function stockLinesOf(lines: readonly OrderLineRow[]): (OrderLineRow & { variantId: string })[] {
  return lines.filter(
    (line): line is OrderLineRow & { variantId: string } =>
      line.variantId !== null && line.quantity > 0,
  );
}

/** `products` must come from `lockProducts`. */
export async function takeStock(
  change: OrderChange,
  products: ProductRecord[],
  wanted: readonly OrderLineRow[] = change.order.lines,
): Promise<void> {
  const { tx, order, actorId } = change;
  const counted = products
    .flatMap(({ variants }) => variants)
    .filter(({ stock }) => stock !== null);
  const lines = stockLinesOf(wanted).filter((line) =>
    counted.some(({ id }) => id === line.variantId),
  );
  const moves = lines.map(({ variantId, quantity }) => ({ variantId, change: -quantity }));
  if (!(await moveStock(tx, moves, { reason: 'order', orderId: order.id, actorId })))
    throw conflict('out_of_stock', msg('Out of Stock!'));
  for (const line of lines) change.goods.holdStock(line.id, line.quantity);
}

/** For a lapsed order. False, with nothing taken, unless every piece is still on sale. */
export async function retakeStock(change: OrderChange): Promise<boolean> {
  const lines = stockLinesOf(change.order.lines);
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

/** The same moves, with those of a former variant given to its heir, whose product joins the locked ones. */
export async function toHeirs(
  tx: Tx,
  locked: ProductRecord[],
  moves: Move[],
): Promise<{ products: ProductRecord[]; moves: Move[] }> {
  const heirs = await readHeirs(
    tx,
    moves.map(({ variantId }) => variantId),
  );
  const others = [...heirs.values()]
    .map(({ productId }) => productId)
    .filter((id) => !locked.some((product) => product.id === id));
  return {
    products: [...locked, ...(await lockProducts(tx, others))],
    moves: moves.map(({ variantId, change }) => ({
      variantId: heirs.get(variantId)?.id ?? variantId,
      change,
    })),
  };
}

/**
 * What comes back goes first to the orders that the shelf has too few for. Gives the rest. A former
 * variant's piece never goes on sale as its heir, which may be another saree or have counted it already.
 */
export async function coverShortfalls(
  tx: Tx,
  locked: ProductRecord[],
  returning: Move[],
): Promise<Move[]> {
  const { products, moves } = await toHeirs(tx, locked, returning);
  const short = products.flatMap((product) =>
    product.variants.flatMap((variant) => (variant.shortfall > 0 ? { variant, product } : [])),
  );
  const committed = await readCommitted(
    tx,
    short.map(({ product }) => product),
    tx.now,
  );
  let rest = returning;
  for (const { variant, product } of short) {
    const { id, shortfall } = variant;
    const [back = 0, own = 0] = [moves, returning].map((some) =>
      sum(some, ({ variantId, change }) => (variantId === id ? change : 0)),
    );
    // A piece that has been sent since the count was found after all.
    const lacking = Math.min(shortfall, committed(variant, product).ordered);
    await setShortfall(tx, id, Math.max(0, lacking - back));
    rest = rest.filter(({ variantId }) => variantId !== id);
    const spare = Math.min(own, back - lacking);
    if (spare > 0) rest.push({ variantId: id, change: spare });
  }
  return rest;
}

/** A line gives back only what it took and still has, so nothing is ever restocked twice. Quantities are as stored. */
export async function releaseStock(
  change: OrderChange,
  releases: ReturnedLine[],
  reason: Cause['reason'],
): Promise<void> {
  const { tx, order, actorId } = change;
  const lines = order.lines.filter(
    ({ id, stockTaken }) => stockTaken > 0 && releases.some(({ lineId }) => lineId === id),
  );
  const products = await lockProducts(
    tx,
    lines.map(({ productId }) => productId),
  );
  const moves = releases.flatMap(({ lineId, quantity, restock }) => {
    const line = lines.find(({ id }) => id === lineId);
    if (!line?.variantId) return [];
    const released = Math.min(quantity, line.stockTaken);
    change.goods.holdStock(lineId, line.stockTaken - released);
    return restock && released > 0 ? { variantId: line.variantId, change: released } : [];
  });
  await moveStock(tx, await coverShortfalls(tx, products, moves), {
    reason,
    orderId: order.id,
    actorId,
  });
  await writeOff(
    tx,
    order.id,
    releases.filter(({ restock }) => !restock),
  );
}
