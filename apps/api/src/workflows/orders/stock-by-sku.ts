import { msg, type Words } from '@pallu/messages';
import { fromStoredQuantity, MAX_STOCK, MINUTE, toStoredQuantity } from '@pallu/rules';
import { z } from 'zod';
import {
  lockProducts,
  readProducts,
  readSkuOwners,
  type ProductRecord,
  type VariantRecord,
} from '../../modules/catalogue/products';
import {
  markCounted,
  readMovementsSince,
  setShortfall,
  setStock,
} from '../../modules/catalogue/stock';
import { holdCountedPieces, readCommitted, recordCount } from '../../modules/orders';
import { groupBy, unique } from '../../platform/collections';
import type { Tx } from '../../platform/db';
import { invalid, ShopError } from '../../platform/errors';
import { requiredText, type Sender } from '../../platform/http';
import { RequestKey } from '../../platform/idempotency';

const CLOCKS_DIFFER = 2 * MINUTE;

export const stockItemSchema = z.object({
  sku: requiredText(100),
  onHand: z
    .number()
    .min(0)
    .max(MAX_STOCK)
    .optional()
    .describe('All that you have, with what is ordered and not yet sent'),
  adjust: z
    .number()
    .min(-MAX_STOCK)
    .max(MAX_STOCK)
    .optional()
    .describe('In place of `onHand`: how much has come or gone'),
});
type StockItem = z.output<typeof stockItemSchema>;

export const skuStockSchema = z
  .object({
    sku: z.string(),
    productId: z.string(),
    variantId: z.string(),
    onHand: z.number(),
    committed: z.number().describe('Ordered and not yet sent, or at a stall'),
    stock: z.number().describe('What is left on sale'),
  })
  .meta({ id: 'SkuStock' });

/** Quantities are as stored. */
interface Level {
  product: ProductRecord;
  variant: VariantRecord;
  committed: number;
  onHand: number;
}

/** By SKU. A product's own variants may share one. */
async function readLevels(
  tx: Tx,
  products: ProductRecord[],
  at = Number.MAX_SAFE_INTEGER,
): Promise<Map<string, Level[]>> {
  const committedOf = await readCommitted(tx, products, at);
  const levels = products.flatMap((product) =>
    product.variants.map((variant) => {
      const committed = committedOf(variant, product).total;
      const onHand = (variant.stock ?? 0) + Math.max(0, committed - variant.shortfall);
      return { product, variant, committed, onHand };
    }),
  );
  return groupBy(levels, ({ variant }) => variant.sku);
}

/** The level that an item asks for, or what is wrong with it. */
function judge(
  { sku, onHand, adjust }: StockItem,
  [level, other]: Level[] = [],
): Level | { fault: Words } {
  if (!level) return { fault: msg('No product has the SKU {sku}.', { sku }) };
  if (other) return { fault: msg('More than one variant has the SKU {sku}.', { sku }) };
  const [quantity, { unit }] = [onHand ?? adjust, level.product];
  if (quantity === undefined || (onHand !== undefined && adjust !== undefined))
    return { fault: msg('Give either onHand or adjust for {sku}.', { sku }) };
  if (onHand === undefined && level.variant.stock === null)
    return { fault: msg('The stock of {sku} is not counted. Give onHand first.', { sku }) };
  const wanted = toStoredQuantity(quantity, unit) + (onHand === undefined ? level.onHand : 0);
  const shown = fromStoredQuantity(wanted, unit);
  if (!Number.isInteger(wanted) || shown < 0 || shown > MAX_STOCK)
    return { fault: msg('The stock of {sku} cannot be {quantity}.', { sku, quantity: shown }) };
  return { ...level, onHand: wanted };
}

/** Items that name one SKU apply in turn. */
function plan(items: StockItem[], levels: Map<string, Level[]>): Level[] {
  const planned = new Map<string, Level>();
  const fields: Record<string, Words> = {};
  for (const [at, item] of items.entries()) {
    const earlier = planned.get(item.sku);
    const result = judge(item, earlier ? [earlier] : levels.get(item.sku));
    if ('fault' in result) fields[`items.${at}`] = result.fault;
    else planned.set(item.sku, result);
  }
  const [first] = Object.values(fields);
  if (first) throw new ShopError(400, 'invalid', first, { fields });
  return [...planned.values()];
}

async function apply(
  tx: Tx,
  items: StockItem[],
  levels: Level[],
  actorId: string,
  countedAt: number,
): Promise<void> {
  const recounts = levels.map(({ variant, onHand, committed }) => ({
    variantId: variant.id,
    from: variant.stock,
    to: Math.max(0, onHand - committed),
  }));
  await setStock(tx, recounts, { reason: 'edit', actorId, countedAt });
  const named = (isIt: (item: StockItem) => boolean): Level[] =>
    levels.filter(({ variant }) => items.some((item) => item.sku === variant.sku && isIt(item)));
  await recordCount(
    tx,
    named(({ onHand }) => onHand !== undefined),
    countedAt,
  );
  await markCounted(
    tx,
    named(({ adjust }) => Boolean(adjust)).map(({ variant }) => variant.id),
    tx.now,
  );
  for (const { variant, onHand, committed } of levels) {
    const shortfall = Math.max(0, committed - onHand);
    if (shortfall !== variant.shortfall) await setShortfall(tx, variant.id, shortfall);
  }
  await holdCountedPieces(
    tx,
    levels.map(({ variant }) => variant),
  );
}

/** A figure that was set after this count is the later word, so the count may only lower it. */
async function withoutOutdated(
  tx: Tx,
  items: StockItem[],
  levels: Map<string, Level[]>,
  at: number,
): Promise<StockItem[]> {
  const since = await readMovementsSince(
    tx,
    [...levels.values()].flat().map(({ variant }) => variant.id),
    at,
  );
  return items.map((item) => {
    const [level] = levels.get(item.sku) ?? [];
    if (!level || item.onHand === undefined || !since.get(level.variant.id)?.isRecounted)
      return item;
    return {
      ...item,
      onHand: Math.min(item.onHand, fromStoredQuantity(level.onHand, level.product.unit)),
    };
  });
}

/** All of the items, or none. A repeat with the same key changes nothing, and gives the stock as it is now. */
export async function setStockBySku(
  tx: Tx,
  { items, countedAt }: { items: StockItem[]; countedAt?: string },
  { actorId, key }: Sender,
): Promise<z.output<typeof skuStockSchema>[]> {
  const reused = (): Words => msg('This Idempotency-Key was used for a different request.');
  const isRepeat = await new RequestKey({ scope: 'stock', key, request: items, reused }).claim(
    tx,
    'stock',
  );
  const skus = unique(items.map(({ sku }) => sku));
  const ids = (await readSkuOwners(tx, skus)).map(({ id }) => id);
  if (!isRepeat) {
    const at = countedAt === undefined ? undefined : Date.parse(countedAt);
    if (at && at > tx.now + CLOCKS_DIFFER)
      throw invalid('countedAt', msg('This time is in the future.'));
    const levels = await readLevels(tx, await lockProducts(tx, ids), at);
    await apply(
      tx,
      items,
      plan(at ? await withoutOutdated(tx, items, levels, at) : items, levels),
      actorId,
      Math.min(at ?? tx.now, tx.now),
    );
  }

  const levels = await readLevels(tx, await readProducts(tx, ids));
  return skus
    .flatMap((sku) => levels.get(sku) ?? [])
    .map(({ product: { id: productId, unit }, variant, onHand, committed }) => ({
      sku: variant.sku,
      productId,
      variantId: variant.id,
      onHand: fromStoredQuantity(onHand, unit),
      committed: fromStoredQuantity(committed, unit),
      stock: fromStoredQuantity(variant.stock ?? 0, unit),
    }));
}
