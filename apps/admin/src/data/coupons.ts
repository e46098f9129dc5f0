import type { Coupon, NewCoupon } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const couponsQuery = queryOptions({
  queryKey: ['coupons'],
  queryFn: () => api.coupons.list(),
});

export function saveCoupon(coupon: NewCoupon, seen?: Coupon): Promise<Coupon> {
  return writing(
    seen
      ? editing((keep) => api.coupons.update(seen._id, { ...coupon, seen, keep }))
      : api.coupons.create(coupon),
    'coupons',
  );
}

export async function deleteCoupon(id: string): Promise<void> {
  await writing(api.coupons.delete(id), 'coupons');
}
