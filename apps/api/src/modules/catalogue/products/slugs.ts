import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { ID_PATTERN } from '../../../platform/ids';
import { numberedSlug, slugify } from '../../../platform/slugs';

/** These are routes below /api/products. */
const RESERVED = new Set(['search', 'import', 'export', 'bulk', 'colours']);

export async function ownerOfSlug(db: Reader, slug: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('productSlugs')
    .select('productId')
    .where('slug', '=', slug)
    .executeTakeFirst();
  return row?.productId;
}

/** One slug for each name, none of which any product has ever had. */
export async function freeSlugs(tx: Tx, names: string[]): Promise<string[]> {
  await tx.lock('slugs');
  const wanted = names.map((name) => ({ base: slugify(name, 'product'), slug: '' }));
  const given = new Set<string>();
  const triedUpTo = new Map<string, number>();

  // Each round asks about twice as many numbers, so a name used a thousand times takes ten.
  for (let spare = 1; wanted.some(({ slug }) => !slug); spare *= 2) {
    const waiting = wanted.filter(({ slug }) => !slug);
    const candidates = new Map<string, string[]>();
    for (const { base } of waiting) {
      const first = (triedUpTo.get(base) ?? 0) + 1;
      const count = candidates.has(base) ? 1 : spare;
      const more = Array.from({ length: count }, (_, index) => numberedSlug(base, first + index));
      candidates.set(base, [...(candidates.get(base) ?? []), ...more]);
      triedUpTo.set(base, first + count - 1);
    }
    const rows = await selectAmong([...candidates.values()].flat(), (batch) =>
      tx.selectFrom('productSlugs').select('slug').where('slug', 'in', batch),
    );
    for (const { slug } of rows) given.add(slug);
    for (const entry of waiting) {
      const isFree = (slug: string): boolean =>
        !given.has(slug) && !RESERVED.has(slug) && !ID_PATTERN.test(slug);
      entry.slug = candidates.get(entry.base)?.find(isFree) ?? '';
      given.add(entry.slug);
    }
  }
  return wanted.map(({ slug }) => slug);
}
