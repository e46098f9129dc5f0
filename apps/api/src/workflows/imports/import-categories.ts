import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '../../context';
import {
  deleteCategory,
  findSimilarCategory,
  insertCategories,
  listCategories,
  lockCategories,
  planCategory,
  updateCategory,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import type { Change } from '../../modules/imports/jobs';
import {
  count,
  emptyOutcome,
  readEntries,
  type CategoriesFile,
  type Group,
  type Outcome,
} from '../../modules/imports/products';
import { toStoredUrl } from '../../modules/site/media';
import type { Tx } from '../../platform/db';
import { ShopError } from '../../platform/errors';
import type { Table } from '../../platform/sheets';
import type { Importer } from './importer';

type CategoryChange = Change<CategoryRow, CategoryRow>;

export function categoryImporter(
  { db, config }: Shop,
  table: Table,
  file: CategoriesFile,
): Importer {
  function plan(
    categories: CategoryRow[],
    groups: Group[],
  ): { outcome: Outcome; changes: CategoryChange[] } {
    const outcome = emptyOutcome();
    const changes = readEntries(table, groups, file.read, outcome).map(
      ({ item }): CategoryChange => {
        const image = toStoredUrl(item.image, config.apiUrl);
        const previous = findSimilarCategory(categories, item.name) ?? null;
        const result = previous
          ? { ...previous, image }
          : planCategory(categories, item.name, image);
        if (!previous) categories.push(result);
        count(outcome, previous ? 'updated' : 'created');
        return { kind: 'category', subjectId: result.id, previous, result };
      },
    );
    return { outcome, changes };
  }

  return {
    about: { kind: 'categories', format: 'sheet' },
    groups: file.groups,
    preview: async (groups) => plan(await listCategories(db), groups).outcome,
    async write(tx, groups) {
      const planned = plan(await lockCategories(tx), groups);
      for (const { previous, result } of planned.changes) {
        if (previous) await updateCategory(tx, result.id, { image: result.image });
        else await insertCategories(tx, [result]);
      }
      return planned;
    },
  };
}

/** One that has products, or a new name or picture, stays. */
export async function undoCategories(
  tx: Tx,
  categories: CategoryRow[],
  changes: Change[],
): Promise<void> {
  for (const { subjectId, previous, result } of changes as CategoryChange[]) {
    if (!categories.some((each) => isDeepStrictEqual({ ...each }, result))) continue;
    if (previous) await updateCategory(tx, subjectId, { image: previous.image });
    else
      await deleteCategory(tx, subjectId).catch((error: unknown) => {
        if (!(error instanceof ShopError)) throw error;
      });
  }
}
