export { percentOf, prorate, scale } from './arithmetic';
export { gstRateFor, gstWithin, supplyOf, type GstRule } from './gst';
export {
  amountOf,
  priceCart,
  type LineFigures,
  type PricedCart,
  type Terms,
  type Totals,
} from './price-cart';
