export { percentOf, prorate, scale } from './arithmetic';
export { ABROAD, gstRateFor, gstWithin, placeOfSupplyFor, supplyOf, type GstRule } from './gst';
export {
  amountOf,
  priceCart,
  shippingOn,
  type LineFigures,
  type PricedCart,
  type Terms,
  type Totals,
} from './price-cart';
