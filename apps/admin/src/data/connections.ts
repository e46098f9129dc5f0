import { queryOptions } from '@tanstack/react-query';
import { api } from './client';

/** It calls outside services, so it runs only when the page opens or the owner asks. */
export const connectionsQuery = queryOptions({
  queryKey: ['connections'],
  queryFn: () => api.connections.check(),
  gcTime: 0,
  staleTime: 'static',
});

export async function sendTestMail(): Promise<string> {
  return (await api.connections.sendTestMail()).message;
}
