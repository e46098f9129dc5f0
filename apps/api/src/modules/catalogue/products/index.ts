export { changesForOne, type BulkChanges } from './bulk';
export {
  CATEGORIES_CHANGED,
  createCategory,
  findCategory,
  findSimilarCategory,
  insertCategories,
  listCategories,
  lockCategories,
  planCategory,
  requireCategory,
  updateCategory,
} from '../categories/store';
export { CODE_PATTERN, takenCodes } from './codes';
export type { CatalogContext } from './columns';
export {
  insertProducts,
  planProduct,
  releaseDrafts,
  rewriteProducts,
  setLook,
  type ProductPlan,
  type ProductUpdate,
} from './products';
export {
  allProductIds,
  idsBySourceKey,
  lockProduct,
  lockProducts,
  PRODUCTS_CHANGED,
  readCollections,
  readProducts,
  type ProductRecord,
  type VariantRecord,
} from './records';
export {
  detailsSchema,
  newCategorySchema,
  productChangesSchema,
  productSchema,
  type NewProduct,
  type Product,
  type ProductChanges,
  type Variant,
  type VariantInput,
} from './schemas';
export { numberedSlug, ownerOfSlug, slugify } from './slugs';
export type { CategoryRow } from './tables';
export { shownStock } from './variant-plan';
