import type { NewSale, Sale } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const promotionsQuery = queryOptions({
  queryKey: ['promotions'],
  queryFn: () => api.sales.list(),
});

export function savePromotion(promotion: NewSale, seen?: Sale): Promise<Sale> {
  return writing(
    seen
      ? editing((keep) => api.sales.replace(seen._id, { ...promotion, seen, keep }))
      : api.sales.create(promotion),
    'promotions',
    'products',
  );
}

export async function endPromotion(id: string): Promise<void> {
  await writing(api.sales.end(id), 'promotions', 'products');
}
