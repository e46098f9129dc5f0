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
  moveStock,
  openStock,
  setShortfall,
  setStock,
  STOCK_OF_NEW_VARIANT,
  type Cause,
  type StockLevel,
} from './ledger';
export { readAtStalls, readHolds } from './holds';
export { stockReceived } from './received';
