export { redeemCoupon, shipsFree, type Redeemer } from './redeem';
export { couponSchema, newCouponSchema, type NewCoupon } from './schemas';
export { deleteCoupon, listCoupons, saveCoupon } from './store';
