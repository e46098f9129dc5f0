export {
  CATEGORIES_CHANGED,
  createCategory,
  findCategory,
  listCategories,
  lockCategories,
} from './categories';
export type { CatalogContext } from './columns';
export { insertProducts, planProduct, rewriteProduct, type ProductPlan } from './products';
export {
  allProductIds,
  lockProduct,
  lockProducts,
  PRODUCTS_CHANGED,
  readCollections,
  readProducts,
  type ProductRecord,
  type VariantRecord,
} from './records';
export {
  productSchema,
  type NewProduct,
  type Product,
  type ProductChanges,
  type Variant,
} from './schemas';
export { ownerOfSlug } from './slugs';
export type { CategoryRow } from './tables';
export { shownStock } from './variant-plan';
