import type { Body, Page, Query, Reply, WebhookDelivery } from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export const keysQuery = queryOptions({ queryKey: ['keys'], queryFn: () => api.keys.list() });

export function createKey(body: Body<'createKey'>): Promise<Reply<'createKey'>> {
  return writing(api.keys.create(body), 'keys', 'activity');
}

export async function revokeKey(id: string): Promise<void> {
  await writing(api.keys.revoke(id), 'keys', 'activity');
}

export const webhooksQuery = queryOptions({
  queryKey: ['webhooks'],
  queryFn: () => api.webhooks.list(),
});

export function addWebhook(body: Body<'addWebhookEndpoint'>): Promise<Reply<'addWebhookEndpoint'>> {
  return writing(api.webhooks.add(body), 'webhooks', 'activity');
}

export async function removeWebhook(id: string): Promise<void> {
  await writing(api.webhooks.remove(id), 'webhooks', 'activity');
}

export function rotateWebhookSecret(id: string): Promise<Reply<'rotateWebhookSecret'>> {
  return writing(api.webhooks.rotateSecret(id), 'activity');
}

export async function resumeWebhook(id: string): Promise<void> {
  await writing(api.webhooks.resume(id), 'webhooks');
}

export function deliveriesQuery(
  id: string,
  query: Query<'listWebhookDeliveries'>,
): UseQueryOptions<Page<WebhookDelivery>> {
  return {
    queryKey: ['webhooks', id, query],
    queryFn: () => api.webhooks.deliveries(id, query),
    placeholderData: keepPreviousData,
    refetchInterval: 2000,
  };
}

export async function replayDelivery(id: string, deliveryId: string): Promise<void> {
  await writing(api.webhooks.replay(id, deliveryId), 'webhooks');
}
