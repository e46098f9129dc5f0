export {
  applyFilters,
  comparisonFor,
  hasStatus,
  newestFirst,
  soldLast,
  sortSchema,
  statusFilterSchema,
} from './listing';
export { pricedAsFiltered, toCard } from './cards';
export { countFacets, facetsSchema } from './facets';
export { loadProducts } from './load';
export { buyable } from './traits';
export { cutToPrices } from './price-range';
export { sharePage } from './share-page';
export { Shelf } from './shelf';
export { withCost, withCosts } from './costs';
