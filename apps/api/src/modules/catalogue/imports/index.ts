export { openCategoryFile } from './category-file';
export { parseRupees } from './cells/numbers';
export { exportProducts } from './export';
export { mappingSchema, type Mapping } from './formats/sheet-fields';
export { readStockStatements, saveStockStatements } from './imported-stock';
export { MAX_NEW_CATEGORIES } from './limits';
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
export { openProductFile, type ProductFile } from './product-file';
export { quoted, Refusal, type Group, type Listing } from './reading';
export { isRefusal } from './report';
export {
  categoryImportSchema,
  importOptionsSchema,
  pictureCopiesSchema,
  productImportSchema,
  type CategoryImport,
  type ImportOptions,
  type ProductImport,
} from './schemas';
export type { Row } from './sheet/grid';
export { readTable } from './sheet/read-table';
export { recogniserOf } from './sheet/table';
