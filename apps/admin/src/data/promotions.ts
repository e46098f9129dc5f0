import type { NewSale, Sale } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export const promotionsQuery = queryOptions({
  queryKey: ['promotions'],
  queryFn: () => api.sales.list(),
});

export function savePromotion(promotion: NewSale, id?: string): Promise<Sale> {
  return writing(
    id ? api.sales.replace(id, promotion) : api.sales.create(promotion),
    'promotions',
    'products',
  );
}

export async function endPromotion(id: string): Promise<void> {
  await writing(api.sales.end(id), 'promotions', 'products');
}
