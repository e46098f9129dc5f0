export { categorySchema, newCategorySchema, type Category } from './schemas';
export {
  CATEGORIES_CHANGED,
  createCategory,
  deleteCategory,
  findCategory,
  findSimilarCategory,
  insertCategories,
  listCategories,
  lockCategories,
  planCategory,
  requireCategory,
  updateCategory,
} from './store';
export type { CategoryRow } from './tables';
