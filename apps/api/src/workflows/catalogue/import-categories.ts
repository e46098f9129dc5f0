import type { Shop } from '../../context';
import {
  createCategory,
  findSimilarCategory,
  lockCategories,
  newCategorySchema,
  updateCategory,
} from '../../modules/catalogue/categories';
import {
  isRefusal,
  openCategoryFile,
  Refusal,
  type CategoryImport,
} from '../../modules/catalogue/imports';
import { toStoredUrl } from '../../modules/catalogue/media';
import { parseInput } from '../../platform/http';

export async function importCategories(
  { db, config }: Shop,
  content: Buffer,
): Promise<CategoryImport> {
  const { entries, report } = await openCategoryFile(content);
  const counts = { created: 0, updated: 0 };
  const seen = new Map<string, number>();

  for (const { row, ...entry } of entries) {
    try {
      report.refuseMalformed([row]);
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
      if (!isRefusal(error)) throw error;
      report.refuse([row], error);
    }
  }
  return { ...counts, ...report.findings() };
}
