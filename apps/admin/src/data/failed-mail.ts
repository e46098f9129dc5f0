import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

const WATCH_INTERVAL = 3000;

export const failedMailQuery = queryOptions({
  queryKey: ['failed-mail'],
  queryFn: () => api.failedMail.list(),
});

/** Mail is sent in the background, so a list that is being looked at asks again. */
export const watchedFailedMailQuery = queryOptions({
  ...failedMailQuery,
  refetchInterval: WATCH_INTERVAL,
});

export async function retryMail(id: string): Promise<string> {
  return (await writing(api.failedMail.retry(id), 'failed-mail')).message;
}

export async function dropMail(id: string): Promise<string> {
  return (await writing(api.failedMail.delete(id), 'failed-mail')).message;
}
