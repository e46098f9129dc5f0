import './tables';

export { bulkEditSchema, changesForOne, type BulkChanges } from './bulk';
export { CODE_PATTERN, takenCodes } from './codes';
export type { CatalogContext } from './columns';
export {
  archiveProduct,
  insertProducts,
  planProduct,
  releaseDrafts,
  rewriteProducts,
  setPictures,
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
  newProductSchema,
  productChangesSchema,
  productSchema,
  type NewProduct,
  type Product,
  type ProductChanges,
  type Variant,
  type VariantInput,
} from './schemas';
export { titleOf } from './options';
export { findSkuClash, isNewSku, readSkuOwners } from './skus';
export { archivedNamesakes, ownerOfSlug, vacateSlugs } from './slugs';
export { sharedCost, shownStock } from './variant-plan';
export { setCosts } from './costs';
