import { groupBy, unique } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import { idsBySourceKey, readSkuOwners } from '../../catalogue/products';
import type { Listing } from './reading';

interface Candidates {
  ids: string[];
  /** A SKU or code of the listing that several products have. */
  shared: string | undefined;
}

/** By SKU or code, in capitals: the products that have it. */
async function idsByReference(db: Reader, references: string[]): Promise<Map<string, string[]>> {
  const bySku = (await readSkuOwners(db, references)).map(({ id, sku }) => ({
    id,
    reference: sku,
  }));
  const byCode = await selectAmong(
    references.map((each) => each.toUpperCase()),
    (batch) =>
      db
        .selectFrom('products')
        .select(['id', 'code as reference'])
        .where('status', '<>', 'archived')
        .where('code', 'in', batch),
  );
  const owners = groupBy([...bySku, ...byCode], ({ reference }) => reference.toUpperCase());
  return new Map(
    [...owners].map(([reference, rows]) => [reference, unique(rows.map(({ id }) => id))]),
  );
}

/**
 * For each listing, the ids that it may have in the shop, the surest first: its own, the one that its
 * source's key was given, and the one that its SKUs or codes agree on. Never by name.
 */
export async function findCandidates(db: Reader, listings: Listing[]): Promise<Candidates[]> {
  const imported = await idsBySourceKey(
    db,
    listings.flatMap(({ sourceKey }) => sourceKey ?? []),
  );
  const referenced = await idsByReference(
    db,
    listings.flatMap(({ references }) => references ?? []),
  );
  const ownersOf = (reference: string): string[] => referenced.get(reference.toUpperCase()) ?? [];
  return listings.map(({ id, sourceKey = '', references = [] }) => {
    const agreed = unique(references.map(ownersOf).flatMap((ids) => (ids.length === 1 ? ids : [])));
    return {
      ids: [id ?? [], imported.get(sourceKey) ?? [], agreed.length === 1 ? agreed : []].flat(),
      shared: references.find((each) => ownersOf(each).length > 1),
    };
  });
}
