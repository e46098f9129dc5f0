export { redeemCoupon, type Redeemer } from './redeem';
export { couponSchema, newCouponSchema } from './schemas';
export { deleteCoupon, listCoupons, saveCoupon } from './store';
