import { msg } from '@pallu/messages';
import { MAX_CART_LINES, toStoredQuantity } from '@pallu/rules';
import { indexById, sum } from '../../../platform/collections';
import { fromJson, type Tx } from '../../../platform/db';
import { conflict, invalid, notFound, ShopError } from '../../../platform/errors';
import { listAddOns } from '../../catalogue/add-ons';
import { readProducts, type ProductRecord } from '../../catalogue/products';
import { readHolds } from '../../catalogue/stock';
import { insertLine, lineFor, readCartLines, setLineQuantity, type CartLineRow } from './lines';
import type { CartItem } from './schemas';
import { availableOf, checkCut, longestCut, select, shortageOf, type Selection } from './selection';

/** Two tabs may edit one cart at once. Lines whose variant is no longer sold are dropped here. */
async function lockCart(tx: Tx, userId: string): Promise<CartLineRow[]> {
  await tx.lock(`cart:${userId}`);
  const lines = await readCartLines(tx, userId);
  const products = await readProducts(
    tx,
    lines.map(({ productId }) => productId),
  );
  const kept = products
    .filter(({ status }) => status !== 'archived')
    .flatMap(({ variants }) => variants);
  const isSold = (line: CartLineRow): boolean => kept.some(({ id }) => id === line.variantId);
  for (const line of lines) if (!isSold(line)) await setLineQuantity(tx, line.id, 0);
  return lines.filter(isSold);
}

/** What the user's own unpaid checkout holds is still theirs to change. */
async function productsFor(tx: Tx, userId: string, ids: string[]): Promise<ProductRecord[]> {
  const [products, holds] = [await readProducts(tx, ids), await readHolds(tx, ids, userId)];
  for (const variant of products.flatMap(({ variants }) => variants))
    if (variant.stock !== null) variant.stock += holds.get(variant.id) ?? 0;
  return products;
}

async function selectItem(tx: Tx, userId: string, item: CartItem): Promise<Selection> {
  const [product] = await productsFor(tx, userId, [item.id]);
  if (!product) throw notFound(msg('Product not found'));
  return select(item, product, item.addOns?.length ? await listAddOns(tx) : []);
}

/** What the cart's other lines of the same variant leave for this one. */
function roomFor(selection: Selection, lines: CartLineRow[], own: CartLineRow | undefined): number {
  const others = lines.filter((line) => line !== own && line.variantId === selection.variant.id);
  return availableOf(selection) - sum(others, (line) => line.quantity);
}

async function putLine(
  tx: Tx,
  userId: string,
  selection: Selection,
  lines: CartLineRow[],
  line?: CartLineRow,
): Promise<void> {
  const room = roomFor(selection, lines, line);
  // Asking for less is always allowed, even while the line is still above what is left.
  if (selection.quantity > Math.max(room, line?.quantity ?? 0)) {
    const message =
      availableOf(selection) === 0 ? msg('Out of Stock!') : msg('Cannot exceed stock!');
    throw conflict('out_of_stock', message, { lines: [shortageOf(selection)] });
  }
  if (selection.quantity <= room) checkCut(selection, room);
  if (line) await setLineQuantity(tx, line.id, selection.quantity);
  else if (lines.length < MAX_CART_LINES) await insertLine(tx, userId, selection);
  else
    throw conflict(
      'too_many',
      msg('A cart can hold up to {maxCartLines} different items.', {
        maxCartLines: MAX_CART_LINES,
      }),
    );
}

export async function addToCart(tx: Tx, userId: string, item: CartItem): Promise<void> {
  const lines = await lockCart(tx, userId);
  const selection = await selectItem(tx, userId, item);
  const line = lineFor(selection, lines);
  await putLine(
    tx,
    userId,
    { ...selection, quantity: selection.quantity + (line?.quantity ?? 0) },
    lines,
    line,
  );
}

/** `id` is a line's or a product's. A product's must not leave any doubt which line is meant. */
function findLine(
  lines: CartLineRow[],
  { id, variantId, addOns }: CartItem,
): CartLineRow | undefined {
  const byLineId = lines.find((line) => line.id === id);
  if (byLineId) return byLineId;
  const wanted = addOns
    ?.map((addOn) => addOn.id)
    .sort()
    .join();
  const matches = lines.filter(
    (line) =>
      line.productId === id &&
      line.variantId === (variantId ?? line.variantId) &&
      (wanted === undefined ||
        wanted ===
          fromJson(line.addOns)
            .map((addOn) => addOn.id)
            .join()),
  );
  if (matches.length > 1) {
    throw invalid(
      'productId',
      msg('This product is in the cart as several lines. Name one by its lineId.'),
    );
  }
  return matches[0];
}

/** Sets a line's quantity, adding the line if it is missing. Zero or less removes it. */
export async function setInCart(tx: Tx, userId: string, item: CartItem): Promise<void> {
  const lines = await lockCart(tx, userId);
  const line = findLine(lines, item);
  if (item.quantity <= 0) {
    if (line) await setLineQuantity(tx, line.id, 0);
    return;
  }
  const target = line
    ? { id: line.productId, variantId: line.variantId, addOns: fromJson(line.addOns) }
    : item;
  await putLine(
    tx,
    userId,
    await selectItem(tx, userId, { ...target, quantity: item.quantity }),
    lines,
    line,
  );
}

/** Shrinks the given lines of the same variant, the oldest first, until `short` is made up. */
async function giveWay(
  tx: Tx,
  rivals: CartLineRow[],
  selection: Selection,
  short: number,
): Promise<void> {
  for (const { id, quantity } of rivals) {
    if (short <= 0) return;
    const kept = longestCut(selection, Math.max(quantity - short, 0), quantity);
    await setLineQuantity(tx, id, kept);
    short -= quantity - kept;
  }
}

/**
 * Takes the larger quantity of each line, capped at stock, so merging twice changes nothing. Where
 * stock cannot cover both ways of finishing a piece, the one brought in is the later choice, and wins.
 */
export async function mergeIntoCart(tx: Tx, userId: string, items: CartItem[]): Promise<void> {
  let lines = await lockCart(tx, userId);
  const products = indexById(
    await productsFor(
      tx,
      userId,
      items.map(({ id }) => id),
    ),
  );
  const addOns = await listAddOns(tx);
  const brought = new Set<string | undefined>();
  for (const item of items) {
    try {
      const selection = select(item, products.get(item.id), addOns);
      const line = lineFor(selection, lines);
      const wanted = toStoredQuantity(item.quantity, selection.product.unit);
      const rivals = lines.filter(
        (each) => each !== line && each.variantId === selection.variant.id && !brought.has(each.id),
      );
      if (rivals.length > 0) {
        await giveWay(tx, rivals, selection, wanted - roomFor(selection, lines, line));
        lines = (await readCartLines(tx, userId)).map((each) =>
          each.id === line?.id ? line : each,
        );
      }
      brought.add(line?.id);
      const quantity = longestCut(selection, wanted, roomFor(selection, lines, line));
      if (quantity <= (line?.quantity ?? 0)) continue;
      await putLine(tx, userId, { ...selection, quantity }, lines, line);
      lines = await readCartLines(tx, userId);
      brought.add(lineFor(selection, lines)?.id);
    } catch (error) {
      // A guest's cart may name what is no longer sold; that must not stop the rest.
      if (!(error instanceof ShopError)) throw error;
    }
  }
}
