import './tables';

export { categorySchema, newCategorySchema, type Category } from './schemas';
export {
  CATEGORIES_CHANGED,
  createCategory,
  deleteCategory,
  FALLBACK_CATEGORY,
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
