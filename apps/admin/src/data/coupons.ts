import type { Coupon, NewCoupon } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export const couponsQuery = queryOptions({
  queryKey: ['coupons'],
  queryFn: () => api.coupons.list(),
});

export function saveCoupon(coupon: NewCoupon, id?: string): Promise<Coupon> {
  return writing(id ? api.coupons.update(id, coupon) : api.coupons.create(coupon), 'coupons');
}

export async function deleteCoupon(id: string): Promise<void> {
  await writing(api.coupons.delete(id), 'coupons');
}
