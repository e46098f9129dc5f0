import './tables';

export {
  createLot,
  deleteLot,
  lockLot,
  readPhotos,
  renameLot,
  savePhoto,
  saveSheet,
} from './drafts';
export { latestOpenLot, listLots, lotUrl, presentLot, presentLotPage } from './present';
export {
  fixLot,
  lotPiecesOf,
  openLotJob,
  productIdsOf,
  productsOf,
  setOpening,
  setWaiting,
  waitingIdsOf,
} from './publishing';
export {
  lotPageSchema,
  lotSchema,
  lotSummarySchema,
  lotWordsSchema,
  photoKeySchema,
  photoSchema,
  sheetSchema,
} from './schemas';
export { lotStockSchema, presentLotStock } from './live';
