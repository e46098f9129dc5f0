import { sum } from '../../platform/collections';
import { selectAmong, type Reader } from '../../platform/db';
import type { OrderLineRow } from '../orders';
import type { Settings } from '../site/settings';

type Goods = Pick<OrderLineRow, 'productId' | 'variantId' | 'unit' | 'quantity'>;

/** Gives the grams of any of these goods. A variant without a weight takes its product's, then its category's, then the shop's. */
export async function readScales(
  db: Reader,
  goods: readonly Goods[],
  { weight }: Settings['parcels'],
): Promise<(line: Goods) => number> {
  const products = await selectAmong(
    goods.map(({ productId }) => productId),
    (batch) =>
      db
        .selectFrom('products')
        .leftJoin('categories', 'categories.id', 'products.categoryId')
        .select(['products.id', 'products.weight', 'categories.weight as usual'])
        .where('products.id', 'in', batch),
  );
  const variants = await selectAmong(
    goods.flatMap(({ variantId }) => variantId ?? []),
    (batch) => db.selectFrom('variants').select(['id', 'weight']).where('id', 'in', batch),
  );
  return ({ productId, variantId, unit, quantity }) => {
    const product = products.find(({ id }) => id === productId);
    const own = variants.find(({ id }) => id === variantId)?.weight ?? product?.weight;
    const usual = product?.usual ?? weight;
    if (unit === 'piece') return quantity * (own ?? usual);
    // The usual weights are of a whole piece, so a cut with no weight of its own counts as one.
    return own ? (quantity * own) / 100 : usual;
  };
}

/** In grams, with its packaging. */
export async function weighParcel(
  db: Reader,
  goods: readonly Goods[],
  parcels: Settings['parcels'],
): Promise<number> {
  return Math.ceil(sum(goods, await readScales(db, goods, parcels))) + parcels.packaging;
}
