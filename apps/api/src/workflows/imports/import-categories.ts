import type { Shop } from '../../context';
import {
  createCategory,
  findSimilarCategory,
  lockCategories,
  newCategorySchema,
  updateCategory,
} from '../../modules/catalogue/categories';
import { openCategoryFile, Refusal, refuse, type Findings } from '../../modules/imports/products';
import { toStoredUrl } from '../../modules/site/media';
import { parseInput } from '../../platform/http';

export async function importCategories({ db, config }: Shop, content: Buffer): Promise<Findings> {
  const { entries, outcome: counts, findings } = await openCategoryFile(content);
  const seen = new Map<string, number>();

  for (const { rows, item: entry } of entries) {
    const [row] = rows;
    try {
      const { name, image: link } = parseInput(newCategorySchema, entry);
      const image = toStoredUrl(link, config.apiUrl);
      const { id, outcome } = await db.transact(async (tx) => {
        const known = findSimilarCategory(await lockCategories(tx), name);
        if (!known)
          return { ...(await createCategory(tx, name, image)), outcome: 'created' as const };
        const earlier = seen.get(known.id);
        if (earlier) throw new Refusal(row, `Row ${earlier} is the same category.`);
        return { ...(await updateCategory(tx, known.id, { image })), outcome: 'updated' as const };
      });
      seen.set(id, row.number);
      counts[outcome]++;
    } catch (error) {
      refuse(counts, rows, error);
    }
  }
  return findings();
}
