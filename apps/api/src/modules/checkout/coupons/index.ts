export { redeemCoupon } from './redeem';
export { couponSchema, newCouponSchema } from './schemas';
export { deleteCoupon, listCoupons, saveCoupon } from './store';
