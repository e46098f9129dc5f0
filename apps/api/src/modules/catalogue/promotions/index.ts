export { priorPrice, readPriceHistory, recordPrices, type PricePoint } from './price-history';
export {
  discountAt,
  promotionPrice,
  promotionsFor,
  quantityOffersAt,
  type PromotionRow,
  type QuantityOffer,
} from './prices';
export { newPromotionSchema, promotionSchema, type NewPromotion } from './schemas';
export {
  changePromotion,
  createPromotion,
  endPromotion,
  listPromotions,
  presentPromotion,
  PROMOTIONS_CHANGED,
} from './store';
