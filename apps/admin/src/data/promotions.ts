import type { NewSale, Sale } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export const salesQuery = queryOptions({ queryKey: ['sales'], queryFn: () => api.sales.list() });

export function saveSale(sale: NewSale, id?: string): Promise<Sale> {
  return writing(id ? api.sales.replace(id, sale) : api.sales.create(sale), 'sales', 'products');
}

export async function endSale(id: string): Promise<void> {
  await writing(api.sales.end(id), 'sales', 'products');
}
