export { asCategories, type CategoriesFile } from './category-file';
export { splitList } from './cells/text';
export { exportProducts } from './export';
export { mappingSchema } from './formats/sheet-fields';
export { INVENTORY_WANTED } from './formats/shopify';
export { MAX_NEW_CATEGORIES } from './limits';
export { recallMapping, rememberMapping } from './mappings';
export { findCandidates } from './matching';
export { count, emptyOutcome, refuse, warnInto, type Outcome } from './outcome';
export {
  copyPicturesJob,
  nextWaitingLink,
  readCopies,
  readCopyProgress,
  requestCopies,
  settleCopy,
  type FetchPicture,
  type PictureLink,
} from './picture-copies';
export { changesFor } from './product-changes';
export { asProducts, PRODUCT_HEADINGS } from './product-file';
export {
  groupRows,
  isBlank,
  isRoundedOff,
  quoted,
  readQuantity,
  Refusal,
  type Format,
  type Group,
  type Listing,
  type Warn,
} from './reading';
export { readEntries, reportOf, sayReport, type About, type Entry, type Report } from './report';
export {
  categoryImportSchema,
  FILE_KINDS,
  importOptionsSchema,
  pictureCopiesSchema,
  productImportSchema,
  type ImportOptions,
  type ProductImport,
} from './schemas';
export { readShelves } from './shelf-count';
export { TOO_FEW } from './variant-changes';
export {
  forgetSourceHashes,
  indexSourceHashes,
  readSourceHashes,
  saveSourceHashes,
  toSourceHashesRow,
  UNDONE,
  type SourceHashesRow,
} from './source-hashes';
export { MAX_PRODUCTS } from './limits';
