export {
  applyFilters,
  comparisonFor,
  hasStatus,
  isInCategory,
  newestFirst,
  soldLast,
  sortSchema,
  statusFilterSchema,
} from './listing';
export { cutToPrices } from './price-range';
export { sharePage } from './share-page';
export { Shelf } from './shelf';
