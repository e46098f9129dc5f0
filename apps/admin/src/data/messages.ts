import type {
  Body,
  Page,
  Query,
  Reply,
  ShopperMessage,
  ShopperReply,
  WhatsAppState,
} from '@pallu/sdk/admin';
import {
  keepPreviousData,
  queryOptions,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { api, writing } from './client';

// Under `orders`, since any change to an order may add, reword or drop a message.

export function useMessagesToSend(): UseQueryResult<Page<ShopperMessage>> {
  return useQuery({
    queryKey: ['orders', 'messages', 'queue'],
    queryFn: () => api.messages.queue({ limit: 50 }),
  });
}

export function repliesQuery(query: Query<'listReplies'>): UseQueryOptions<Page<ShopperReply>> {
  return {
    queryKey: ['orders', 'messages', 'replies', query],
    queryFn: () => api.messages.replies(query),
    placeholderData: keepPreviousData,
  };
}

export function orderMessagesQuery(id: string): UseQueryOptions<Reply<'listOrderMessages'>> {
  return { queryKey: ['orders', 'messages', 'of', id], queryFn: () => api.messages.ofOrder(id) };
}

export function markMessage(
  id: string,
  outcome: Body<'markMessage'>['outcome'],
): Promise<ShopperMessage> {
  return writing(api.messages.mark(id, { outcome }), 'orders');
}

export async function skipMessages(upTo: string): Promise<number> {
  return (await writing(api.messages.skip({ upTo }), 'orders')).skipped;
}

export function markReply(id: string, done: boolean): Promise<ShopperReply> {
  return writing(api.messages.markReply(id, { done }), 'orders');
}

export const whatsAppQuery = queryOptions({
  queryKey: ['whatsapp'],
  queryFn: () => api.whatsApp.get(),
});

export function checkWhatsApp(): Promise<WhatsAppState> {
  return writing(api.whatsApp.check(), 'whatsapp');
}
