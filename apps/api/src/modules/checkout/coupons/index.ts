export { redeemCoupon } from './redeem';
