import type { AddOn, Body, ChatSale, Reply, StaffOrder } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient } from './client';
import { isRefusal } from './errors';
import { changing } from './orders';

export const USUAL_HOLD_HOURS = 24;

export function chatQuoteQuery(
  sale: Body<'quoteChatSale'>,
): UseQueryOptions<Reply<'quoteChatSale'>> {
  return {
    queryKey: ['quote', sale],
    queryFn: () => api.orders.quoteChatSale(sale),
    placeholderData: keepPreviousData,
    gcTime: 0,
  };
}

export function productAddOnsQuery(id: string): UseQueryOptions<AddOn[]> {
  return { queryKey: ['add-ons', id], queryFn: () => api.products.addOns(id) };
}

export async function sellInChat(sale: ChatSale, idempotencyKey: string): Promise<StaffOrder> {
  try {
    return await changing(api.orders.sellInChat(sale, { idempotencyKey }));
  } catch (error) {
    // The price or the stock may be what has changed.
    if (isRefusal(error)) await queryClient.invalidateQueries({ queryKey: ['quote'] });
    throw error;
  }
}
