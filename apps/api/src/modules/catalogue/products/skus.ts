import { msg } from '@pallu/messages';
import { groupBy } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import { invalid, type ShopError } from '../../../platform/errors';
import type { ProductPlan } from './products';
import type { ProductRecord } from './records';

interface SkuOwner {
  sku: string;
  id: string;
  name: string;
  code: string;
}

/** A row for each variant that has one of these SKUs. A deleted product has given its own up. */
export function readSkuOwners(db: Reader, skus: string[]): Promise<SkuOwner[]> {
  return selectAmong(skus.filter(Boolean), (batch) =>
    db
      .selectFrom('variants')
      .innerJoin('products', 'products.id', 'variants.productId')
      .select(['sku', 'products.id', 'name', 'code'])
      .where('sku', 'in', batch)
      .where('removedAt', 'is', null)
      .where('status', '<>', 'archived'),
  );
}

/** Release 2 let products share a SKU, so only one that is new to a product is checked. */
export function isNewSku(sku: string, saved: ProductRecord | undefined): boolean {
  return !saved || saved.status === 'archived' || !saved.variants.some((each) => each.sku === sku);
}

/** The refusal, if one of these products would take another's SKU. Its own variants may share one. */
export async function findSkuClash(
  db: Reader,
  products: { plan: ProductPlan; saved?: ProductRecord }[],
): Promise<ShopError | undefined> {
  const wanted = products
    .filter(({ plan }) => plan.columns.status !== 'archived')
    .flatMap(({ plan, saved }) =>
      plan.variants.flatMap(({ after }) => (isNewSku(after.sku, saved) ? after : [])),
    );
  const skus = wanted.map(({ sku }) => sku);
  const owners = groupBy(await readSkuOwners(db, skus), ({ sku }) => sku);
  for (const { sku, position } of wanted) {
    const [owner] = owners.get(sku) ?? [];
    if (owner)
      return invalid(
        `variants.${position}.sku`,
        msg('"{name}" ({code}) already has the SKU {sku}. Two products cannot share one.', {
          name: owner.name,
          code: owner.code,
          sku,
        }),
      );
  }
  return undefined;
}
