import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { ID_PATTERN } from '../../../platform/ids';
import { numberedSlug, slugify } from '../../../platform/slugs';

/** The routes below /api/products. A test fails on one that is missing here. */
const RESERVED = new Set(['search', 'facets', 'import', 'export', 'bulk']);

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

/** The archived products that have the slugs which new ones of these names would get first. */
export async function archivedNamesakes(
  db: Reader,
  names: string[],
): Promise<{ id: string; slug: string }[]> {
  const uses = new Map<string, number>();
  const slugs = names.map((name) => {
    const base = slugify(name, 'product');
    const number = (uses.get(base) ?? 0) + 1;
    uses.set(base, number);
    return numberedSlug(base, number);
  });
  return selectAmong(slugs, (batch) =>
    db
      .selectFrom('products')
      .select(['id', 'slug'])
      .where('slug', 'in', batch)
      .where('status', '=', 'archived'),
  );
}

/** Gives these products other slugs, and leaves theirs free to be taken. */
export async function vacateSlugs(tx: Tx, products: { id: string; slug: string }[]): Promise<void> {
  const others = await freeSlugs(
    tx,
    products.map(({ slug }) => `old-${slug}`),
  );
  for (const [index, { id, slug: former }] of products.entries()) {
    const slug = others[index] ?? id;
    await tx.updateTable('productSlugs').set({ slug }).where('slug', '=', former).execute();
    await tx.updateTable('products').set({ slug }).where('id', '=', id).execute();
  }
}
