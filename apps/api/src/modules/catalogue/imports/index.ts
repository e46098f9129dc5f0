export { openCategoryFile } from './category-file';
export type { Mapping } from './formats/sheet-fields';
export { readStockStatements, saveStockStatements } from './imported-stock';
export { MAX_NEW_CATEGORIES } from './limits';
export {
  copyPicturesJob,
  nextWaitingLink,
  readCopies,
  requestCopies,
  settleCopy,
  type FetchPicture,
  type PictureLink,
} from './picture-copies';
export { changesFor } from './product-changes';
export { openProductFile, type ProductFile } from './product-file';
export { quoted, Refusal, type Group, type Listing } from './reading';
export { isRefusal } from './report';
export type { CategoryImport, ImportOptions, ProductImport } from './schemas';
export type { Row } from './sheet/grid';
