export { priorPrice, readPriceHistory, recordPrices, type PricePoint } from './price-history';
export { discountAt, salePrice, salesFor, type SaleRow } from './prices';
export { newSaleSchema, saleSchema } from './schemas';
export { createSale, endSale, listSales, presentSale, SALES_CHANGED } from './store';
