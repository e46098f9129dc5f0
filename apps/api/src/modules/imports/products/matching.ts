import { groupBy, unique } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import { idsBySourceKey } from '../../catalogue/products';
import type { Listing } from './reading';

/** SKUs and codes that exactly one product has, with its id. */
async function idsByReference(db: Reader, references: string[]): Promise<Map<string, string>> {
  const present = db.selectFrom('products').where('status', '<>', 'archived');
  const bySku = await selectAmong(references, (batch) =>
    present
      .innerJoin('variants', 'variants.productId', 'products.id')
      .select(['products.id', 'sku as reference'])
      .where('sku', 'in', batch)
      .where('removedAt', 'is', null),
  );
  const byCode = await selectAmong(
    references.map((each) => each.toUpperCase()),
    (batch) => present.select(['id', 'code as reference']).where('code', 'in', batch),
  );
  const owners = groupBy([...bySku, ...byCode], ({ reference }) => reference.toUpperCase());
  return new Map(
    [...owners].flatMap(([reference, rows]) => {
      const [id, other] = unique(rows.map((row) => row.id));
      return id && !other ? [[reference, id]] : [];
    }),
  );
}

/**
 * For each listing, the ids that it may have in the shop, the surest first: its own, the one that its
 * source's key was given, and the one that its SKUs or codes agree on. Never by name.
 */
export async function candidateIds(db: Reader, listings: Listing[]): Promise<string[][]> {
  const imported = await idsBySourceKey(
    db,
    listings.flatMap(({ sourceKey }) => sourceKey ?? []),
  );
  const referenced = await idsByReference(
    db,
    listings.flatMap(({ references }) => references ?? []),
  );
  return listings.map(({ id, sourceKey = '', references = [] }) => {
    const agreed = unique(references.flatMap((each) => referenced.get(each.toUpperCase()) ?? []));
    return [id ?? [], imported.get(sourceKey) ?? [], agreed.length === 1 ? agreed : []].flat();
  });
}
