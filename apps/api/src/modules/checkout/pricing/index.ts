export { ABROAD, gstRateFor, gstWithin, placeOfSupplyFor, supplyOf } from './gst';
export {
  amountOf,
  priceCart,
  shippingOn,
  type LineFigures,
  type PricedCart,
  type Terms,
  type Totals,
} from './price-cart';
export { nearestOffer, offerDiscounts, offersEarned } from './quantity-offers';
