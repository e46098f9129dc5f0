import { sum } from '../../platform/collections';
import { selectAmong, type Reader } from '../../platform/db';
import type { OrderLineRow } from '../orders';
import type { Settings } from '../site/settings';

type Goods = Pick<OrderLineRow, 'productId' | 'unit' | 'quantity'>;

/** Gives the grams of any of these goods. A product without a weight takes its category's, and then the shop's. */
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
  return ({ productId, unit, quantity }) => {
    const product = products.find(({ id }) => id === productId);
    if (unit === 'piece') return quantity * (product?.weight ?? product?.usual ?? weight);
    // The usual weights are of a whole piece, so a cut with no weight of its own counts as one.
    return product?.weight ? (quantity * product.weight) / 100 : (product?.usual ?? weight);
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
