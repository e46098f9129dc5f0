import { may, toRupees, type Powers } from '@pallu/rules';
import { selectAmong, type Reader } from '../../../platform/db';
import { sharedCost, type Product } from '../products';

/** Costs never lie on the shelf, which answers shoppers. They are added to a copy, for those who may see them. */
export async function withCosts(
  db: Reader,
  role: Powers | undefined,
  products: readonly Product[],
): Promise<readonly Product[]> {
  if (!may(role, 'reports')) return products;
  const rows = await selectAmong(
    products.map(({ _id }) => _id),
    (batch) => db.selectFrom('variants').select(['id', 'cost']).where('productId', 'in', batch),
  );
  const costs = new Map(rows.map(({ id, cost }) => [id, cost && toRupees(cost)]));
  return products.map((product) => {
    // Without a cost, staff's scripts get the very product that a shopper does.
    if (product.variants.every(({ _id }) => typeof costs.get(_id) !== 'number')) return product;
    const variants = product.variants.map((each) => ({
      ...each,
      cost: costs.get(each._id) ?? null,
    }));
    return { ...product, variants, cost: sharedCost(variants.map(({ cost }) => cost)) };
  });
}

export async function withCost(
  db: Reader,
  role: Powers | undefined,
  product: Product,
): Promise<Product> {
  return (await withCosts(db, role, [product]))[0] ?? product;
}
