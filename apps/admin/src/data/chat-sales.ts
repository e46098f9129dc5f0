import type { AddOn, Body, ChatSale, Quote, StaffOrder } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function chatQuoteQuery(sale: Body<'quoteChatSale'>): UseQueryOptions<Quote> {
  return {
    queryKey: ['orders', 'quote', sale],
    queryFn: () => api.orders.quoteChatSale(sale),
    placeholderData: keepPreviousData,
    gcTime: 0,
  };
}

export function productAddOnsQuery(id: string): UseQueryOptions<AddOn[]> {
  return { queryKey: ['add-ons', id], queryFn: () => api.products.addOns(id) };
}

export function sellInChat(sale: ChatSale, idempotencyKey: string): Promise<StaffOrder> {
  return writing(api.orders.sellInChat(sale, { idempotencyKey }), 'orders', 'products');
}
