export { priorPrice, readPriceHistory, recordPrices, type PricePoint } from './price-history';
export { discountAt, salePrice, salesFor, type SaleRow } from './prices';
export { listSales, SALES_CHANGED } from './store';
