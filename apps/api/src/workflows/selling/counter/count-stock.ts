import { msg } from '@pallu/messages';
import { fromStoredQuantity, nameOfLine, toStoredQuantity } from '@pallu/rules';
import type { Shop } from '../../../context';
import {
  lockProducts,
  readProducts,
  type ProductRecord,
} from '../../../modules/catalogue/products';
import { readSwingsSince, repeatProductIds, setStock } from '../../../modules/catalogue/stock';
import { readCommitted } from '../../../modules/orders';
import type { CountRequest, Difference } from '../../../modules/selling/counter';
import { toPublicUrl } from '../../../modules/site/media';
import { inParts, sum } from '../../../platform/collections';
import type { Reader } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';

const AT_ONCE = 200;

/**
 * A count is right if the shelf could have shown it at some moment since it began. The least is the lowest
 * that the free stock has been. The most adds whatever was ordered or at a stall, and may have been scanned.
 */
async function differencesOf(
  { config, shelf }: Shop,
  db: Reader,
  products: ProductRecord[],
  { items, category }: CountRequest,
  since: number,
): Promise<Difference[]> {
  const ids = products.map(({ id }) => id);
  const [committed, repeats] = [
    await readCommitted(db, products, since),
    await repeatProductIds(db, ids),
  ];
  const swings = await readSwingsSince(
    db,
    products.flatMap(({ variants }) => variants.map(({ id }) => id)),
    since,
  );
  // The rest of a product that has strayed from another category is on a shelf that was not counted.
  const counting = category && shelf.categoryName(category);
  const isStray = (id: string): boolean => {
    const product = shelf.get(id);
    return Boolean(counting && product && !shelf.isIn(product, counting));
  };
  return products.flatMap((product) =>
    product.variants.flatMap((variant) => {
      const { id: productId, name, code, unit, image } = product;
      const { id: variantId, title, stock } = variant;
      if (stock === null) return [];
      const isIt = (each: { variantId: string }): boolean => each.variantId === variantId;
      const scanned = Math.round(
        toStoredQuantity(
          sum(items.filter(isIt), (item) => item.quantity),
          unit,
        ),
      );
      // A second scan of a piece that exists once must not put another on sale.
      const counted = unit === 'piece' && !repeats.has(productId) ? Math.min(scanned, 1) : scanned;
      const { lowest = stock, removed = 0 } = swings.get(variantId) ?? {};
      const most = stock + removed + committed(variant, product).total;
      const change = Math.min(0, counted - lowest) + Math.max(0, counted - most);
      if (change === 0 || (change < 0 && isStray(productId))) return [];
      return {
        ...{ productId, variantId, code, unit },
        name: nameOfLine({ name, variantTitle: title }),
        image: toPublicUrl(image, config.apiUrl),
        counted: fromStoredQuantity(counted, unit),
        change: fromStoredQuantity(change, unit),
      };
    }),
  );
}

/** Puts right the differences that she has agreed to, if they still stand, and gives those that remain. */
export async function countStock(
  shop: Shop,
  request: CountRequest,
  since: number,
  actorId: string,
): Promise<Difference[]> {
  const { db, shelf } = shop;
  const { category, items, agreed } = request;
  await shelf.refresh();
  const name = category && shelf.categoryName(category);
  if (category && !name) throw invalid('category', msg('Please select a category'));
  const among = (list: { variantId: string }[]): Set<string> =>
    new Set(list.map(({ variantId }) => variantId));
  const [scanned, changing] = [among(items), among(agreed)];
  const products = shelf
    .list('all', 'newest')
    .filter(
      (product) =>
        !name || shelf.isIn(product, name) || product.variants.some(({ _id }) => scanned.has(_id)),
    );

  if (agreed.length > 0)
    await db.transact(async (tx) => {
      const named = products.filter(({ variants }) =>
        variants.some(({ _id }) => changing.has(_id)),
      );
      const locked = await lockProducts(
        tx,
        named.map(({ _id }) => _id),
      );
      const recounts = [];
      for (const { variantId, productId, change, unit } of await differencesOf(
        shop,
        tx,
        locked,
        request,
        since,
      )) {
        const said = agreed.find((each) => each.variantId === variantId);
        if (!said) continue;
        if (said.change !== change)
          throw conflict(
            'stock_changed',
            msg('The stock has changed. Please check the list again.'),
          );
        const from =
          locked.find(({ id }) => id === productId)?.variants.find(({ id }) => id === variantId)
            ?.stock ?? 0;
        recounts.push({ variantId, from, to: from + toStoredQuantity(change, unit) });
      }
      await setStock(tx, recounts, { reason: 'edit', actorId });
    });

  const differences = [];
  for await (const part of inParts(products, AT_ONCE))
    differences.push(
      ...(await differencesOf(
        shop,
        db,
        await readProducts(
          db,
          part.map(({ _id }) => _id),
        ),
        request,
        since,
      )),
    );
  return differences;
}
