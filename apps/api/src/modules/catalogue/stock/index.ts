export { backOnSaleJob, noteBackOnSale } from './back-on-sale';
export {
  readMovementsOf,
  readMovementsSince,
  readStockHistory,
  readSwingsSince,
  repeatProductIds,
  stockMovementSchema,
} from './history';
export {
  markCounted,
  moveStock,
  openStock,
  setShortfall,
  setStock,
  STOCK_OF_NEW_VARIANT,
  type Cause,
  type Move,
  type StockLevel,
} from './ledger';
export { readHeirs, markNewSku, setHeir } from './heirs';
export { readAtStalls, readHolds } from './holds';
export { stockReceived } from './received';
