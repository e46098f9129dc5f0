import type { Connection } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';

export const connectionsQuery = queryOptions({
  queryKey: ['connections'],
  queryFn: () => api.connections.list(),
  // It has the secrets that the shop suggests.
  gcTime: 0,
});

/** It calls outside services, so it runs only when the page opens or the owner asks. */
export const checksQuery = queryOptions({
  queryKey: ['checks'],
  queryFn: () => api.connections.check(),
  gcTime: 0,
  staleTime: 'static',
});

/** Without values, it is disconnected. Gives what to tell her. */
export async function changeConnection(
  { name, version }: Connection,
  password: string,
  values?: Record<string, string>,
): Promise<string> {
  const change = values
    ? api.connections.connect(name, { password, version, values })
    : api.connections.disconnect(name, { password, version });
  const { message } = await writing(change, 'connections', 'settings', 'orders', 'whatsapp');
  void queryClient.resetQueries({ queryKey: checksQuery.queryKey });
  return message;
}

export async function sendTestMail(): Promise<string> {
  return (await api.connections.sendTestMail()).message;
}

/** By a link, so that the browser writes it to disk as it comes, however large it is. */
export async function downloadBackup(password: string): Promise<void> {
  const { ticket } = await api.connections.askForBackup({ password });
  location.assign(api.connections.backupUrl(ticket));
}
