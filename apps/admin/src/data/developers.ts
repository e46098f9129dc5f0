import type { Body, Reply } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export const keysQuery = queryOptions({ queryKey: ['keys'], queryFn: () => api.keys.list() });

export function createKey(body: Body<'createKey'>): Promise<Reply<'createKey'>> {
  return writing(api.keys.create(body), 'keys', 'activity');
}

export async function revokeKey(id: string): Promise<void> {
  await writing(api.keys.revoke(id), 'keys', 'activity');
}
