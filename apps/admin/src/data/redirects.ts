import type { Body, MissedLink, Page, Query, Redirect } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export function redirectsQuery(query: Query<'listRedirects'>): UseQueryOptions<Page<Redirect>> {
  return {
    queryKey: ['redirects', 'list', query],
    queryFn: () => api.redirects.list(query),
    placeholderData: keepPreviousData,
  };
}

export const missedLinksQuery: UseQueryOptions<Page<MissedLink>> = {
  queryKey: ['redirects', 'missed'],
  queryFn: () => api.redirects.missed({ limit: 10 }),
};

export function saveRedirect(redirect: Body<'saveRedirect'>): Promise<Redirect> {
  return writing(
    editing((keep) => api.redirects.save({ ...redirect, keep })),
    'redirects',
  );
}

export async function deleteRedirect(from: string): Promise<void> {
  await writing(api.redirects.delete(from), 'redirects');
}

export async function forgetMissedLink(path: string): Promise<void> {
  await writing(api.redirects.forgetMissed(path), 'redirects');
}
